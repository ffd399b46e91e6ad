"""The Ladder tab."""
