"""Finds the mentions of one document."""
