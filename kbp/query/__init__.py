"""Questions to a stored knowledge base. `kbp.KB` is their public face."""
