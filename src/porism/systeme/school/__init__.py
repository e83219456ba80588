"""From a school proof to a System E script: the problem as a theorem, the lemmas it needs, and its proof."""
