"""Finds System E scripts. A figure proposes the steps, the engine tries them, and nothing here is trusted."""
