"""Routes, stored so that any move and any position can be had at once."""
