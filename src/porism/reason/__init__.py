"""From facts to the shortest proof in named steps: Clingo, linear tables and order facts."""
