"""Draws the pictures of the board in colour."""
