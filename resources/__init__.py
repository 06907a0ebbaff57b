"""The slot table, patterns, gazetteers and trained models."""
