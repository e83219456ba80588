"""Tokens, and the chart parser that runs a grammar over them. It knows no geometry."""
