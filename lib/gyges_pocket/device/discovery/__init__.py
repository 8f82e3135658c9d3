"""Finds out how this handheld is wired. It is in memory only while it does so."""
