"""The one way in and out for text: files, encodings and the noise around a puzzle's data."""
