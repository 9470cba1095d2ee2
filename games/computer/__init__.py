"""Computer players. Each gets one seat's view and what anyone could know of the deck, and nothing else."""
