"""The olympiad prover: a closure over directed angles, ratios and sums, and the proof that it leaves behind."""
