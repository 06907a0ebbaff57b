"""One module for each command of `kbp`, with its `add_arguments` and `run`."""
