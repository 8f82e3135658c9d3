"""Settings, the position editor, and the maker's screens for the wiring."""
