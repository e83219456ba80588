"""A drawing as a GeoGebra file, constructed so that its givens stay true when it is dragged."""
