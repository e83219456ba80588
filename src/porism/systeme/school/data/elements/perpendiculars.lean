-- Perpendicular lines L and M are given by their common point x and a right angle p:x:q, with p on L and q on M.

theorem one_upright : ∀ (a b o p : Point) (M : Line),
    distinctPointsOnLine o a M ∧ p ≠ o ∧ b ≠ o ∧ ∠ p:o:a = ∟ ∧ ∠ p:o:b = ∟ → b.onLine M := by
  euclid_intros
  euclid_apply line_from_points o p as L
  euclid_apply line_from_points o b as N
  euclid_assert ¬(a.onLine L) ∧ ¬(b.onLine L)
  euclid_apply point_on_line_same_side L M b as c
  euclid_apply right_angles p a p c o L M
  euclid_finish

theorem uprights_parallel : ∀ (x p q y u v : Point) (L M N : Line),
    distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ ∧
    distinctPointsOnLine y u L ∧ distinctPointsOnLine y v N ∧ ∠ u:y:v = ∟ ∧ M ≠ N → ¬(M.intersectsLine N) := by
  euclid_intros
  by_cases x = y
  · euclid_apply right_angles u v p v y L N
    euclid_apply one_upright q v x p M
    euclid_finish
  · euclid_apply intersection_lines M N as z
    euclid_assert ¬(q.onLine L) ∧ ¬(v.onLine L)
    euclid_apply right_angles p q y z x L M
    euclid_apply right_angles u v x z y L N
    euclid_apply two_angles x z y L
    euclid_finish

-- I.11 and I.12 in one
theorem upright_through : ∀ (a b c : Point) (L : Line), distinctPointsOnLine a b L →
    ∃ (x p q : Point) (M : Line), c.onLine M ∧ distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧
    ∠ p:x:q = ∟ := by
  euclid_intros
  by_cases c.onLine L
  · euclid_apply exists_distincts_points_on_line L c as p
    euclid_apply point_off_line a b L as r
    euclid_apply raised p c r L as q
    euclid_apply line_from_points c q as M
    use c, p, q, M
    euclid_finish
  · euclid_apply dropped a b c L as (x, p)
    euclid_apply line_from_points c x as M
    use x, p, c, M
    euclid_finish

-- The four right angles, in the words that the tables' statements use for two perpendicular lines.
theorem crossing_upright : ∀ (a b c d x p q : Point) (L M : Line),
    a.onLine L ∧ b.onLine L ∧ c.onLine M ∧ d.onLine M ∧
    distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ →
    (a ≠ x ∧ c ≠ x → ∠ a:x:c = ∟) ∧ (a ≠ x ∧ d ≠ x → ∠ a:x:d = ∟) ∧
    (b ≠ x ∧ c ≠ x → ∠ b:x:c = ∟) ∧ (b ≠ x ∧ d ≠ x → ∠ b:x:d = ∟) := by
  euclid_intros
  have := right_angles p q a c x L M
  have := right_angles p q a d x L M
  have := right_angles p q b c x L M
  have := right_angles p q b d x L M
  euclid_finish

theorem upright_at_foot : ∀ (a b c d x : Point) (L M : Line),
    distinctPointsOnLine a b L ∧ distinctPointsOnLine c d M ∧ x.onLine L ∧ x.onLine M ∧
    (a ≠ x ∧ c ≠ x → ∠ a:x:c = ∟) ∧ (a ≠ x ∧ d ≠ x → ∠ a:x:d = ∟) ∧
    (b ≠ x ∧ c ≠ x → ∠ b:x:c = ∟) ∧ (b ≠ x ∧ d ≠ x → ∠ b:x:d = ∟) →
    ∃ p q : Point, distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ := by
  euclid_intros
  euclid_finish

theorem upright_to_parallel : ∀ (x p q : Point) (L M N : Line),
    distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ ∧ (M = N ∨ ¬(M.intersectsLine N)) →
    ∃ y u v : Point, distinctPointsOnLine y u L ∧ distinctPointsOnLine y v N ∧ ∠ u:y:v = ∟ := by
  euclid_intros
  by_cases M = N
  · use x, p, q
    euclid_finish
  · euclid_assert ¬(q.onLine L) ∧ ¬(x.onLine N)
    have : L.intersectsLine N := by
      by_contra
      euclid_apply parallel_line_unique x N L M
      euclid_finish
    euclid_apply intersection_lines L N as y
    euclid_apply point_on_line_same_side L N q as v
    euclid_apply right_angles p q y q x L M
    euclid_apply interior_angles x q y v M N L
    use y, x, v
    euclid_finish
