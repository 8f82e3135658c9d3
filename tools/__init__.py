"""What measures, trains and checks the game. Run each as `python -m tools.JOB.NAME`."""

import gyges_desktop  # noqa: F401  It keeps __pycache__ out of the folders that go onto the board.
