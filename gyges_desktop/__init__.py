"""The PC side: the simulator, deploy, records and the command line."""

import os
import sys
from pathlib import Path

_ABOVE = Path(__file__).resolve().parent.parent
CHECKOUT = _ABOVE if (_ABOVE / "lib" / "gyges_pocket").is_dir() else None  # None once installed

# In a checkout, Python would leave __pycache__ in the folders that a maker copies to the board,
# which would then not fit. So this process and its children keep their caches under build/.
if CHECKOUT and not sys.pycache_prefix:
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(CHECKOUT / "build" / "pycache")
