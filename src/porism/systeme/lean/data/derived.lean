-- The engine's derived rules, proved without them.

theorem right_angle_pos : 0 < ∟ := by
  euclid_apply arbitrary_point as a
  euclid_apply distinct_points a as b
  euclid_apply line_from_points a b as L
  euclid_apply extend_point L a b as c
  euclid_apply flat_angle_onlyif a b c
  euclid_apply angle_range a b c
  have := degenerated_angle_onlyif b a c L
  euclid_finish

theorem lines_intersect_meet : ∀ (a b c d : Point) (L M N : Line),
    a.onLine L ∧ b.onLine L ∧ b.onLine M ∧ c.onLine M ∧ c.onLine N ∧ d.onLine N ∧ b ≠ c ∧ a.sameSide d M ∧
    ∠ a:b:c + ∠ b:c:d < ∟ + ∟ → L.intersectsLine N := by
  euclid_intros
  euclid_apply lines_intersect a b c d L M N as e
  euclid_finish

theorem lines_intersect_side : ∀ (a b c d e : Point) (L M N : Line),
    a.onLine L ∧ b.onLine L ∧ b.onLine M ∧ c.onLine M ∧ c.onLine N ∧ d.onLine N ∧ b ≠ c ∧ a.sameSide d M ∧
    ∠ a:b:c + ∠ b:c:d < ∟ + ∟ ∧ e.onLine L ∧ e.onLine N → e.sameSide a M := by
  euclid_intros
  euclid_apply lines_intersect a b c d L M N as f
  euclid_finish
