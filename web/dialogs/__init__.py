"""The dialogs, each in a folder of its own. `review/` is a good one to read first.

A folder has three parts:

- `content.py` works out what the dialog shows. It does not use the browser, so it is tested with
  plain pytest. A large dialog has more such modules beside it, and a dialog with nothing to work
  out, such as the menu, has none.
- `markup.html` holds the templates, with the fixed text and a `data-slot` for each value.
- `binding.py` fills the slots and connects the controls. It is the only Python file in the folder
  that uses the browser.

`registry.py` says which class shows which dialog, `stack.py` opens and closes them, and `modal.py`
has their base class. How to play is not here: it is in index.html, as it works without Python.
"""
