"""Game records and saves on a PC."""
