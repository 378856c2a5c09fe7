"""Migration: reads files and storages of formats 1 and 2, and converts them to format 3."""
