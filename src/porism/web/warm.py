"""Imported by the process that every worker is forked from, so that none pays for loading the grammars and tables."""

import highspy

from porism.web import work

work.warm_up()
highspy.Highs.resetGlobalScheduler(True)  # its threads would not survive a fork
