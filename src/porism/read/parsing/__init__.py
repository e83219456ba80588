"""From clean text to trees: the tokens, the chart parser, and what the grammars build with it."""
