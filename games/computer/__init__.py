"""Computer players. Each is given one seat's view and what anyone could know of the deck, and nothing else."""
