"""The PC side: the simulator, deploy, records and the command line."""

import os
import sys
from pathlib import Path

# In a checkout, Python would leave __pycache__ in the folders that a maker copies to the board,
# which would then not fit. So this process and its children keep their caches under build/.
_ROOT = Path(__file__).resolve().parent.parent
if (_ROOT / "lib" / "gyges_pocket").is_dir() and not sys.pycache_prefix:
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(_ROOT / "build" / "pycache")
