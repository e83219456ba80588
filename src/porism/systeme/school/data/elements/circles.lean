-- Centres and chords.

theorem three_on_circle : ∀ (o a b c : Point) (L : Line),
    distinctPointsOnLine a b L ∧ c ≠ a ∧ c ≠ b ∧ |(o─a)| = |(o─b)| ∧ |(o─a)| = |(o─c)| →
    ¬(c.onLine L) ∧ o ≠ a ∧ o ≠ b ∧ o ≠ c := by
  euclid_intros
  euclid_assert o ≠ a ∧ o ≠ b ∧ o ≠ c
  euclid_apply circle_from_points o a as α
  euclid_assert b.onCircle α ∧ c.onCircle α
  euclid_finish

-- A radius is at an acute angle to a chord, so it cannot lie beyond both sides of an inscribed angle.
theorem radius_at_corner : ∀ (a b c o : Point) (AB AC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine a c AC ∧ ¬(c.onLine AB) ∧ o ≠ a ∧
    ∠ b:a:o < ∟ ∧ ∠ c:a:o < ∟ →
    (o.opposingSides c AB → ∠ b:a:c + ∠ b:a:o = ∠ c:a:o ∧ ¬(o.opposingSides b AC)) ∧
    (o.opposingSides b AC → ∠ b:a:c + ∠ c:a:o = ∠ b:a:o) ∧
    (¬(o.opposingSides c AB) ∧ ¬(o.opposingSides b AC) → ∠ b:a:c = ∠ b:a:o + ∠ c:a:o) := by
  euclid_intros
  euclid_assert ¬(b.onLine AC) ∧ b ≠ a ∧ c ≠ a
  euclid_assert 0 < ∠ b:a:c ∧ ∠ b:a:c ≤ ∟ + ∟ ∧ ∠ c:a:b = ∠ b:a:c ∧ ∠ o:a:b = ∠ b:a:o ∧ ∠ o:a:c = ∠ c:a:o
  euclid_apply angles_from_a_ray a b c o AB AC
  euclid_apply angles_from_a_ray a c b o AC AB
  euclid_finish

theorem base_of_radii : ∀ (o a b : Point), a ≠ b ∧ o ≠ a ∧ o ≠ b ∧ |(o─a)| = |(o─b)| →
    ∠ a:b:o = ∠ b:a:o ∧ ∠ a:o:b + 2 * (∠ b:a:o) = ∟ + ∟ ∧ ∠ b:a:o < ∟ := by
  euclid_intros
  euclid_apply equal_legs o a b
  euclid_apply three_angles o a b
  euclid_apply line_from_points o a as OA
  euclid_assert ∠ a:o:b ≠ 0
  euclid_finish

-- III.20 and III.31
theorem inscribed : ∀ (o a b c : Point) (AB : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ |(o─a)| = |(o─b)| ∧ |(o─a)| = |(o─c)| →
    (o.sameSide c AB → ∠ a:o:b = 2 * (∠ a:c:b)) ∧ (¬(o.sameSide c AB) → ∠ a:o:b + 2 * (∠ a:c:b) = 4 * ∟) := by
  euclid_intros
  euclid_assert a ≠ c ∧ b ≠ c ∧ o ≠ a ∧ o ≠ b ∧ o ≠ c
  euclid_apply base_of_radii o a b
  euclid_apply base_of_radii o a c
  euclid_apply base_of_radii o b c
  euclid_apply three_angles a b c
  euclid_apply line_from_points a c as AC
  euclid_apply line_from_points b c as BC
  euclid_apply off_side a b c AB AC
  euclid_apply radius_at_corner a b c o AB AC
  euclid_apply radius_at_corner b a c o AB BC
  euclid_apply radius_at_corner c a b o AC BC
  by_cases o.opposingSides c AB
  · euclid_assert ¬(o.opposingSides b AC) ∧ ¬(o.opposingSides a BC)
    euclid_assert ∠ b:a:c + ∠ b:a:o = ∠ c:a:o ∧ ∠ a:b:c + ∠ a:b:o = ∠ c:b:o ∧ ∠ a:c:b = ∠ a:c:o + ∠ b:c:o
    euclid_assert ∠ a:o:b + 2 * (∠ a:c:b) = 4 * ∟
    euclid_finish
  · have : ∠ a:c:b + ∠ b:a:o = ∟ := by
      by_cases o.opposingSides b AC
      · euclid_assert ¬(o.opposingSides a BC)
        euclid_assert ∠ b:a:c + ∠ c:a:o = ∠ b:a:o ∧ ∠ a:b:c = ∠ a:b:o + ∠ c:b:o ∧ ∠ a:c:b + ∠ a:c:o = ∠ b:c:o
        euclid_finish
      · by_cases o.opposingSides a BC
        · euclid_assert ∠ b:a:c = ∠ b:a:o + ∠ c:a:o ∧ ∠ a:b:c + ∠ c:b:o = ∠ a:b:o ∧ ∠ a:c:b + ∠ b:c:o = ∠ a:c:o
          euclid_finish
        · euclid_assert ∠ b:a:c = ∠ b:a:o + ∠ c:a:o ∧ ∠ a:b:c = ∠ a:b:o + ∠ c:b:o ∧ ∠ a:c:b = ∠ a:c:o + ∠ b:c:o
          euclid_finish
    have : o.onLine AB → ∠ b:a:o = 0 := by
      euclid_intros
      euclid_assert ¬(between b a o)
      euclid_finish
    euclid_finish

-- The perpendicular bisector, by a second point of it.
theorem mediator : ∀ (a b p : Point) (L : Line), distinctPointsOnLine a b L ∧ ¬(p.onLine L) →
    ∃ (m e : Point) (M : Line), between a m b ∧ |(a─m)| = |(m─b)| ∧ m.onLine M ∧ e.onLine M ∧ e.sameSide p L ∧
    ∠ a:m:e = ∟ := by
  euclid_intros
  euclid_apply halved a b as m
  euclid_apply raised a m p L as e
  euclid_apply line_from_points m e as M
  use m, e, M

theorem on_mediator : ∀ (a b m e o : Point) (M : Line),
    between a m b ∧ |(a─m)| = |(m─b)| ∧ distinctPointsOnLine m e M ∧ ∠ a:m:e = ∟ ∧ o.onLine M →
    |(o─a)| = |(o─b)| := by
  euclid_intros
  by_cases o = m
  · euclid_finish
  · euclid_apply line_from_points a b as L
    euclid_apply right_angles a e a o m L M
    euclid_apply adjacent_angles a m b o
    euclid_apply two_sides a m o b m o
    euclid_finish

-- IV.5
theorem circumscribed : ∀ (a b c : Point) (AB : Line), distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) →
    ∃ o : Point, |(o─a)| = |(o─b)| ∧ |(o─a)| = |(o─c)| := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  euclid_apply mediator a b c AB as (m, e, M)
  euclid_apply mediator a c b AC as (n, f, N)
  have : M.intersectsLine N := by
    by_contra
    euclid_apply intersection_lines AB N as k
    euclid_apply line_from_points m n as MN
    euclid_apply two_angles n a m MN
    by_cases k = m
    · euclid_assert M = N
      euclid_apply right_angles a e a n m AB M
      euclid_apply right_angles a f a m n AC N
      euclid_finish
    · euclid_apply point_on_line_same_side AB N e as q
      euclid_apply interior_angles m e k q M N AB
      euclid_apply right_angles a e k e m AB M
      euclid_assert k ≠ a ∧ k ≠ n
      euclid_apply right_angles m q a n k AB N
      euclid_apply right_angles a f a k n AC N
      euclid_apply two_angles n a k N
      euclid_finish
  euclid_apply intersection_lines M N as o
  euclid_apply on_mediator a b m e o M
  euclid_apply on_mediator a c n f o N
  use o

-- A chord and the angle at the centre fix the centre, up to its side.
theorem one_centre : ∀ (o p a b : Point) (AB : Line),
    distinctPointsOnLine a b AB ∧ |(o─a)| = |(o─b)| ∧ |(p─a)| = |(p─b)| ∧ ∠ a:o:b = ∠ a:p:b ∧
    ¬(o.opposingSides p AB) → o = p := by
  euclid_intros
  euclid_assert o ≠ a ∧ o ≠ b ∧ p ≠ a ∧ p ≠ b
  by_cases o.onLine AB
  · euclid_assert between a o b
    euclid_assert between a p b
    euclid_finish
  · euclid_assert ¬(p.onLine AB)
    euclid_apply equal_legs o a b
    euclid_apply equal_legs p a b
    euclid_apply three_angles o a b
    euclid_apply three_angles p a b
    euclid_apply Triangle.congruent_if o a b p a b
    euclid_apply line_from_points a o as AO
    euclid_apply line_from_points a p as AP
    euclid_assert p.onLine AO
    euclid_finish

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
