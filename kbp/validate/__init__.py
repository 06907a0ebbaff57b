"""Validators, which score candidates, and their combination."""
