"""What a teacher does around a proof: finding the facts of a figure that are worth proving."""
