"""A session's life: its lobby, seating, presence, the teacher's controls, and games played alone."""
