"""A language model as the intuition: the paper's Mixture-of-Thought, and its three baselines."""
