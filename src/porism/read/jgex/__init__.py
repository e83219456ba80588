"""The format of AlphaGeometry, Newclid and HAGeo, which comes from JGEX: constructions, then a goal."""
