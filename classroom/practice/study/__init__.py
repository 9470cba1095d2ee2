"""Studying a list before its test: one path, on which the help fades as the student succeeds."""
