"""Files to documents: formats, markup and offsets."""
