"""The neural model at run time."""
