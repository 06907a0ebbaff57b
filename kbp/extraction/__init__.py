"""The first phase: a pure function of one document, a language, a schema and a model."""
