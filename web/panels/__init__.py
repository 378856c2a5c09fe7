"""A module for each dialog. Each is imported when it is first opened, through its `show`."""
