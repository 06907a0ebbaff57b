"""Whole runs: they update the store and write the output files."""
