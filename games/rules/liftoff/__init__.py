"""Lift-off: a crew spells together to fly its rocket."""
