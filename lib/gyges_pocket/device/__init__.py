"""The parts: display, buttons, buzzer, clock and wiring. Nothing here knows the game."""
