"""PyScript runs this file. Everything else arrives as bytecode in game.zip."""

import gc
import sys

sys.path.insert(0, "/home/pyodide/game.zip")

from web.app import App

App().start()

gc.freeze()  # later collections skip what start-up made, so they fit inside a frame
gc.enable()
