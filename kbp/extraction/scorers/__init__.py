"""Scorers, which vote on claims."""
