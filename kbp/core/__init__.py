"""What both phases share: records, the schema, settings, errors and files."""
