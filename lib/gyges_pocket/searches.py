"""Every search, for `Screen.search`. They are listed in searches.pyi, just as the screens are."""


def __getattr__(name: str) -> str:
    if name[0].islower():
        return name
    raise AttributeError(name)
