"""What the two graph puzzles share: laying graphs out, and writing them as files."""
