"""Every screen. They are listed in __init__.pyi, which gives mypy and editors the real classes.

When the game runs, `screens.Title` is only that name, so that to mention a screen loads nothing.
The loader looks the name up in the same list, once the screen before it has been freed.
"""


def __getattr__(name: str) -> str:
    if name[0].isupper():
        return name
    raise AttributeError(name)
