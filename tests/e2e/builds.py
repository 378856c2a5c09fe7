"""Copies of the project to build, and what a build wrote."""

import re
import shutil

from tests.e2e.server import ROOT


def copy_project(copy, own_package="pyodide"):
    """Copy the source. The packages and the build's cache are linked, except for `own_package`."""
    for folder in ("blackjack", "web"):
        shutil.copytree(ROOT / folder, copy / folder)
    for file in (
        "index.html",
        "pyscript.toml",
        "package.json",
        "package-lock.json",
        ".browserslistrc",
    ):
        shutil.copy(ROOT / file, copy)
    (copy / "node_modules").mkdir()
    for package in filter(lambda path: path.is_dir(), (ROOT / "node_modules").iterdir()):
        place = copy / "node_modules" / package.name
        if package.name == own_package or not _links(place, package):
            shutil.copytree(package, place)
    return copy


def _links(place, folder):
    try:
        place.symlink_to(folder, target_is_directory=True)
    except OSError:  # on Windows, only an administrator may create a link
        return False
    return True


def preview_tags(site):
    page = (site / "index.html").read_text("utf-8")
    return dict(re.findall(r'<meta \w+="((?:og|twitter):.+?)" content="(.*?)"', page))
