"""Drawing, and entering a move. Nothing here knows which screen is open."""
