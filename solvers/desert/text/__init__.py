"""Maps, moves and reports as text."""
