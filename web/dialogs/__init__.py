"""The dialogs, one to a folder.

In each, `content.py` says what it shows and needs no browser, `markup.html` has its templates, and
`binding.py` puts the one into the other. `stack.py` opens them.
"""
