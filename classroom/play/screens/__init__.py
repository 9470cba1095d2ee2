"""What each live screen shows, as named regions that are built up from what its viewer may know."""
