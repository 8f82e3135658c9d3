"""The parts of the rules that position.py is built from."""
