"""What the words mean: one builder that both languages share. Each module here adds its words to the lexicon."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
