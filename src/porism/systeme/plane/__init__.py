"""System E said in Porism's own terms, where there are only points."""
