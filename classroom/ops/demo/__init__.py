"""`hearhere demo`: a sample class on throwaway data. The real site imports none of this."""
