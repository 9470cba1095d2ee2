"""Audio made on the server with Piper, when the `speech` extra and a voice are installed."""
