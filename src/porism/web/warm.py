"""Imported by the process that every worker is forked from, so that none pays for loading the grammars and tables."""

from porism.web import work

work.warm_up()
