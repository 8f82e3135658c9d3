"""The opponent's machinery: floods, evaluation, search and levels."""
