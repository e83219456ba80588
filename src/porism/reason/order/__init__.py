"""Order facts: what a picture shows, derived from the givens by reasoning about signs."""
