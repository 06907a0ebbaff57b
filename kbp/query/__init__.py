"""Questions to a stored knowledge base. `kbp.api.KB` is their public face."""
