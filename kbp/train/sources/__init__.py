"""Labelled text from every source, in one form."""
