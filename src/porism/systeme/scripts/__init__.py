"""The checker of proof scripts: tactics, proof states, imports and namespaces."""
