"""Writes the generated parts of the manual: `python -m docs.generate`, from the root of the checkout."""
