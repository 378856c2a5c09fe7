"""The converter. It reads formats 1 and 2, as files and as storage, into format 3."""
