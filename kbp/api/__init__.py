"""The Python interface. docs/api.md has examples."""
