"""When two names can be the same thing. Coreference and clustering both rely on it."""
