"""Rebuilds resources/gazetteers/ from openly licensed packages and the lists in lists/."""
