"""Keeping open screens up to date, over a socket or by polling."""
