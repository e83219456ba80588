theorem part : ∀ (a b c : Point), between a b c → |(a─b)| < |(a─c)| := by
  euclid_intros
  euclid_finish
