"""How an operation is put to the model."""
