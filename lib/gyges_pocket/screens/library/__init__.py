"""Stored games: the list, their reviews, the rating, and restoring a backup."""
