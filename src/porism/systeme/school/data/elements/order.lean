-- Whether an angle is acute, right or obtuse, from the order of points, and the other way round.

theorem along_line : ∀ (a o b x : Point) (L : Line),
    distinctPointsOnLine a o L ∧ b.onLine L ∧ b ≠ o ∧ x ≠ o →
    (between a o b → ∠ a:o:x + ∠ b:o:x = ∟ + ∟) ∧ (¬(between a o b) → ∠ a:o:x = ∠ b:o:x) := by
  euclid_intros
  euclid_apply line_from_points o x as M
  have := adjacent_angles a o b x
  euclid_finish

theorem beside_right_angle : ∀ (a o b x : Point) (L : Line),
    distinctPointsOnLine o b L ∧ a ≠ o ∧ x ≠ o ∧ ∠ a:o:b = ∟ →
    ¬(a.onLine L) ∧ (x.onLine L → ∠ a:o:x = ∟) ∧ (x.sameSide a L → ∠ a:o:x < ∟) ∧
    (x.opposingSides a L → ∟ < ∠ a:o:x) := by
  euclid_intros
  euclid_apply line_from_points o a as M
  euclid_apply line_from_points o x as N
  euclid_assert ¬(a.onLine L)
  euclid_apply extend_point L b o as c
  euclid_apply extend_point M a o as d
  euclid_apply adjacent_angles b o c a
  euclid_apply adjacent_angles a o d b
  euclid_apply adjacent_angles a o d c
  euclid_apply adjacent_angles a o d x
  have : x.onLine L → ∠ a:o:x = ∟ := by
    euclid_intros
    euclid_finish
  have : x.sameSide a L → ∠ a:o:x < ∟ := by
    euclid_intros
    euclid_finish
  have : x.opposingSides a L → ∠ d:o:x < ∟ := by
    euclid_intros
    euclid_finish
  euclid_finish

theorem acute_base : ∀ (a b c : Point), b ≠ c ∧ |(a─b)| = |(a─c)| → a ≠ b ∧ a ≠ c ∧ ∠ a:b:c < ∟ := by
  euclid_intros
  euclid_assert a ≠ b ∧ a ≠ c
  euclid_apply equal_legs a b c
  euclid_apply corners a b c
  euclid_finish

theorem toward_foot : ∀ (a b c f : Point) (L : Line),
    distinctPointsOnLine a b L ∧ f.onLine L ∧ c ≠ a ∧
    (a ≠ f ∧ c ≠ f → ∠ a:f:c = ∟) ∧ (b ≠ f ∧ c ≠ f → ∠ b:f:c = ∟) →
    (f = a → ∠ b:a:c = ∟) ∧ (between b a f → ∟ < ∠ b:a:c) ∧ (f ≠ a ∧ ¬(between b a f) → ∠ b:a:c < ∟) := by
  euclid_intros
  have := along_line b a f c L
  have := corners a f c
  euclid_finish

-- C and D are on a perpendicular to AB, so they are on one side of the perpendicular at A.
theorem on_perpendicular : ∀ (a b c d : Point) (L M : Line),
    distinctPointsOnLine a b L ∧ distinctPointsOnLine c d M ∧
    (∃ foot : Point, foot.onLine L ∧ foot.onLine M ∧
      (a ≠ foot ∧ c ≠ foot → ∠ a:foot:c = ∟) ∧ (a ≠ foot ∧ d ≠ foot → ∠ a:foot:d = ∟) ∧
      (b ≠ foot ∧ c ≠ foot → ∠ b:foot:c = ∟) ∧ (b ≠ foot ∧ d ≠ foot → ∠ b:foot:d = ∟)) →
    L.intersectsLine M ∧ L ≠ M ∧
    (a.onLine M → (c ≠ a → ∠ b:a:c = ∟) ∧ (d ≠ a → ∠ b:a:d = ∟)) ∧
    (¬(a.onLine M) → ∠ b:a:c < ∟ ∧ ∠ b:a:d < ∟ ∨ ∟ < ∠ b:a:c ∧ ∟ < ∠ b:a:d) := by
  euclid_intros
  obtain ⟨f, h_foot⟩ : ∃ f : Point, f.onLine L ∧ f.onLine M ∧
      (a ≠ f ∧ c ≠ f → ∠ a:f:c = ∟) ∧ (a ≠ f ∧ d ≠ f → ∠ a:f:d = ∟) ∧
      (b ≠ f ∧ c ≠ f → ∠ b:f:c = ∟) ∧ (b ≠ f ∧ d ≠ f → ∠ b:f:d = ∟) := by assumption
  euclid_assert L ≠ M
  have := toward_foot a b c f L
  have := toward_foot a b d f L
  euclid_finish

theorem on_one_chord : ∀ (a b c d : Point) (L : Line),
    distinctPointsOnLine a b L ∧ c ≠ a ∧ c ≠ b ∧ d ≠ a ∧ d ≠ b ∧
    (∃ o : Point, |(o─a)| = |(o─b)| ∧ |(o─a)| = |(o─c)| ∧ |(o─a)| = |(o─d)|) →
    c.sameSide d L ∧ ∠ a:c:b = ∠ a:d:b ∨ c.opposingSides d L ∧ ∠ a:c:b + ∠ a:d:b = ∟ + ∟ := by
  euclid_intros
  obtain ⟨o, h_centre⟩ : ∃ o : Point, |(o─a)| = |(o─b)| ∧ |(o─a)| = |(o─c)| ∧ |(o─a)| = |(o─d)| := by assumption
  euclid_apply three_on_circle o a b c L
  euclid_apply three_on_circle o a b d L
  euclid_apply inscribed o a b c L
  euclid_apply inscribed o a b d L
  euclid_finish
