# For mypy: Blinka's stand-in for this module has no types.
from typing import TypeVar

T = TypeVar("T")

def const(value: T) -> T: ...
