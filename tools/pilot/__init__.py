"""Plays the game by its buttons, and reads its panel."""
