"""The school route, from a reading to its result.

`parts` takes a problem part by part, and `pictures` supplies what its words leave to a picture. For each reading,
`prover` has `deciding` find the verdict, and `reporting` put it into words.
"""
