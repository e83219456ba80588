-- Centres and chords.

-- III.1: the perpendicular bisector of a chord goes through the centre.
theorem through_centre : ∀ (o a b : Point) (L : Line), distinctPointsOnLine a b L ∧ |(o─a)| = |(o─b)| →
    ∃ (m q : Point) (M : Line), between a m b ∧ |(a─m)| = |(m─b)| ∧ distinctPointsOnLine m q M ∧ o.onLine M ∧
    ∠ a:m:q = ∟ := by
  euclid_intros
  by_cases o.onLine L
  · euclid_apply point_off_line a b L as p
    euclid_apply raised a o p L as q
    euclid_apply line_from_points o q as M
    use o, q, M
    euclid_finish
  · euclid_apply halved a b as m
    euclid_apply line_from_points m o as M
    euclid_apply three_sides a m o b m o
    euclid_apply adjacent_angles a m b o
    use m, o, M
    euclid_finish

-- III.10
theorem same_centre : ∀ (o p a b c : Point),
    a ≠ b ∧ a ≠ c ∧ b ≠ c ∧ |(o─a)| = |(o─b)| ∧ |(o─a)| = |(o─c)| ∧ |(p─a)| = |(p─b)| ∧ |(p─a)| = |(p─c)| →
    o = p := by
  euclid_intros
  euclid_apply line_from_points a b as AB
  euclid_apply three_on_circle o a b c AB
  euclid_apply three_on_circle p a b c AB
  euclid_apply inscribed o a b c AB
  euclid_apply inscribed p a b c AB
  euclid_apply one_centre o p a b AB
  euclid_finish

-- III.26 and III.29
theorem chords_of_angles : ∀ (o a b p c d q : Point),
    a ≠ b ∧ a ≠ p ∧ b ≠ p ∧ c ≠ d ∧ c ≠ q ∧ d ≠ q ∧ |(o─a)| = |(o─b)| ∧ |(o─a)| = |(o─p)| ∧ |(o─a)| = |(o─c)| ∧
    |(o─a)| = |(o─d)| ∧ |(o─a)| = |(o─q)| ∧ ∠ a:p:b = ∠ c:q:d → |(a─b)| = |(c─d)| := by
  euclid_intros
  euclid_apply line_from_points a b as AB
  euclid_apply line_from_points c d as CD
  euclid_apply three_on_circle o a b p AB
  euclid_apply three_on_circle o c d q CD
  euclid_apply inscribed o a b p AB
  euclid_apply inscribed o c d q CD
  euclid_assert ∠ a:o:b = ∠ c:o:d
  euclid_apply school_equal_central_angles a b c d o
  euclid_finish

theorem second_meeting : ∀ (o a p : Point) (L : Line), distinctPointsOnLine a p L ∧ o ≠ a ∧ ∠ o:a:p ≠ ∟ →
    ∃ x : Point, x.onLine L ∧ x ≠ a ∧ |(o─x)| = |(o─a)| := by
  euclid_intros
  euclid_apply upright_through a p o L as (m, u, q, M)
  have : m ≠ a := by
    euclid_intros
    euclid_apply right_angles u q p o m L M
    euclid_finish
  euclid_apply doubled a m as x
  euclid_apply right_angles u q a q m L M
  euclid_apply on_mediator a x m q o M
  use x
  euclid_finish

theorem arc_midpoint : ∀ (o b c p : Point) (BC : Line),
    distinctPointsOnLine b c BC ∧ |(o─b)| = |(o─c)| ∧ ¬(p.onLine BC) →
    ∃ x : Point, x.opposingSides p BC ∧ |(o─x)| = |(o─b)| ∧ |(x─b)| = |(x─c)| := by
  euclid_intros
  euclid_apply mediator b c p BC as (m, e, M)
  euclid_apply circle_from_points o b as α
  euclid_assert c.onCircle α
  euclid_apply intersection_circle_line_extending_points α M m e as x
  euclid_apply on_mediator b c m e x M
  use x
  euclid_finish
