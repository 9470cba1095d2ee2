"""One table: its moves, its lock, and how it is loaded and saved."""
