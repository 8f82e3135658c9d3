"""Takes games and saves off a handheld, and puts saves back."""
