"""Tests: the same words for everyone, one try, and no feedback until the teacher releases it."""
