"""Elements as plain data, `[tag, attributes, *children]`, which draw.js turns into the DOM."""

from typing import TypeAlias

Element: TypeAlias = list[object]


def el(tag: str, *children: "Element | str | None", **attributes: object) -> Element:
    """Empty children are left out. Write `class_` for `class`, and `data_net` for `data-net`."""
    named = {name.rstrip("_").replace("_", "-"): str(value) for name, value in attributes.items()}
    return [tag, named, *(child for child in children if child)]
