"""The map editor: its state, tools and panel."""
