"""Language models as proposers. Nothing that one says counts until a checker has accepted it."""
