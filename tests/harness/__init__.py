"""A real Kubernetes API server, with stand-ins for the node and the training operator around it."""
