"""The model-driven search, as a workflow of the durable runner."""
