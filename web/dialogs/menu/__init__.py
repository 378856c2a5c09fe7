"""The menu, which opens the other dialogs and holds the settings."""
