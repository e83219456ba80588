"""From a System E script to a file that Lean's kernel checks, with no Mathlib and no solver."""
