"""The knowledge base in the formats of other tools. Each module has a `write(source, folder)`."""
