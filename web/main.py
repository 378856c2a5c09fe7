"""PyScript runs this file. Everything else arrives as bytecode in game.zip."""

import gc
import sys
from zipimport import zipimporter

GAME = "/home/pyodide/game.zip"
sys.path.insert(0, GAME)

from web.boot.patches import precompiled  # noqa: E402

precompiled.use(zipimporter(GAME).get_data("precompiled"))

from web.app import App  # noqa: E402

App().start()

gc.freeze()  # later collections skip what start-up made, so they fit inside a frame
gc.enable()
