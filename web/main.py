"""PyScript runs this file. Everything else arrives as bytecode in game.zip."""

import gc

from web.app import App

App().start()

gc.freeze()  # later collections skip what start-up made, so they fit inside a frame
gc.enable()
