"""The rules of Gygès, the opponent and the coach. docs/api.md shows what is public."""

try:
    import __future__  # noqa: F401
except ImportError:
    # MicroPython never evaluates an annotation, but lacks the module by which ours ask for that.
    import sys

    annotations = True
    sys.modules["__future__"] = sys.modules[__name__]
