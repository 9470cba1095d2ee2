"""A placement check: dictionary words that adapt, to find where each student starts."""
