"""A module for each dialog, with its markup beside it. They load when the first is opened."""
