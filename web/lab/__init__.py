"""The lab's Python. It runs in a worker, has no access to the DOM, and replies with plain data."""
