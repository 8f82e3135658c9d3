"""Puts the game on a board."""
