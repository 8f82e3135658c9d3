"""Finds, rates, writes and proves the puzzles."""
