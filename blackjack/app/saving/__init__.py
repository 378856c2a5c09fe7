"""The record in a storage or a file: formats, migration and damage."""
