"""Training data and the training of every model."""
