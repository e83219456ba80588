"""GeoGebra files: a construction becomes a statement, and its drawing the figure."""
