"""PyScript runs this file. Everything else arrives as bytecode in game.zip."""

import sys

sys.path.insert(0, "/home/pyodide/game.zip")

from web.app import App

App().start()
