"""The Desert tab."""
