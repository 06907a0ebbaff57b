"""The SQLite file of an output folder: each document's cached result, and the knowledge base made of them."""
