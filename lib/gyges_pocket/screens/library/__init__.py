"""Stored games: the list, their reviews, and the rating."""
