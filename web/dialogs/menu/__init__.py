"""The menu: the way to everything else, and the settings."""
