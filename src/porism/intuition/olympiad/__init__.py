"""The search for the auxiliary points of an olympiad problem."""
