"""Lessons, puzzles and what to try next, apart from their screens."""
