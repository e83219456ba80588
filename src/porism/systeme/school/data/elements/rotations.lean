-- System E has no orientation, so the sense of a turn is told by the sides of its rays.

-- The turn about o that takes the ray oa to the ray ob takes the ray op to the ray ox.
theorem turned_ray : ∀ (o a b p x : Point) (OA OB OP : Line),
    distinctPointsOnLine o a OA ∧ distinctPointsOnLine o b OB ∧ distinctPointsOnLine o p OP ∧ ∠ b:o:x = ∠ a:o:p ∧
    ¬(b.onLine OA) ∧ ¬(p.onLine OA) ∧ ¬(x.onLine OB) ∧
    (p.sameSide b OA → ¬(x.sameSide a OB)) ∧ (¬(p.sameSide b OA) → x.sameSide a OB) →
    ∠ p:o:x = ∠ a:o:b ∧ (p.sameSide b OA → x.opposingSides a OP) ∧ (¬(p.sameSide b OA) → x.sameSide a OP) := by
  euclid_intros
  euclid_assert x ≠ o ∧ a ≠ o ∧ b ≠ o ∧ p ≠ o
  euclid_apply line_from_points o x as OX
  euclid_apply off_side o a b OA OB
  euclid_apply off_side o a p OA OP
  euclid_apply open_angle o a b OA
  euclid_apply open_angle o a p OA
  euclid_apply angles_from_a_ray o b a x OB OA
  euclid_apply angles_from_a_ray o p a x OP OA
  by_cases p.sameSide b OA
  · have : ∠ p:o:x = ∠ a:o:b := by
      euclid_apply angles_from_a_ray o b x p OB OX
      by_cases p.sameSide a OB
      · euclid_apply sum_angles_onlyif o a b p OA OB
        euclid_assert ¬(p.sameSide x OB)
        euclid_finish
      · euclid_apply nested_angles o a b p OA OB
        euclid_apply angles_from_a_ray o b a p OB OA
        euclid_assert ∠ a:o:p = ∠ a:o:b + ∠ b:o:p
        euclid_assert ¬(p.opposingSides x OB)
        euclid_finish
    euclid_finish
  · euclid_apply angles_from_a_ray o a p x OA OP
    euclid_assert ∠ p:o:x = ∠ a:o:b
    euclid_finish

theorem turned : ∀ (o a b p : Point) (OA OB OP : Line),
    distinctPointsOnLine o a OA ∧ distinctPointsOnLine o b OB ∧ distinctPointsOnLine o p OP ∧
    ¬(b.onLine OA) ∧ ¬(p.onLine OA) ∧ |(o─a)| = |(o─b)| →
    ∃ x : Point, ¬(x.onLine OB) ∧ |(o─x)| = |(o─p)| ∧ |(b─x)| = |(a─p)| ∧ ∠ b:o:x = ∠ a:o:p ∧ ∠ p:o:x = ∠ a:o:b ∧
    (p.sameSide b OA → x.opposingSides a OB ∧ x.opposingSides a OP) ∧
    (¬(p.sameSide b OA) → x.sameSide a OB ∧ x.sameSide a OP) := by
  euclid_intros
  have : ∃ q : Point, ¬(q.onLine OB) ∧ (p.sameSide b OA → ¬(q.sameSide a OB)) ∧
      (¬(p.sameSide b OA) → q.sameSide a OB) := by
    by_cases p.sameSide b OA
    · euclid_apply exists_point_opposite OB a as q
      use q
      euclid_finish
    · use a
      euclid_finish
  obtain ⟨q, h_off, h_beyond, h_back⟩ := this
  euclid_apply copied o a p o b q OA OB as x
  euclid_apply two_sides a o p b o x
  euclid_apply turned_ray o a b p x OA OB OP
  use x
  euclid_finish

-- VI.19, for isosceles triangles
theorem isosceles_areas : ∀ (o a b p x : Point) (OA : Line),
    distinctPointsOnLine o a OA ∧ ¬(b.onLine OA) ∧ o ≠ p ∧ |(a─o)| = |(b─o)| ∧ |(o─p)| = |(o─x)| ∧ ∠ p:o:x = ∠ a:o:b →
    Triangle.area (△ o:p:x) * |(a─o)| * |(a─o)| = Triangle.area (△ a:b:o) * |(o─p)| * |(o─p)| := by
  euclid_intros
  euclid_apply line_from_points o b as OB
  euclid_apply laid_off o a o p OA as q
  euclid_apply laid_off o b o p OB as y
  euclid_assert ∠ q:o:y = ∠ p:o:x
  euclid_apply two_sides q o y p o x
  euclid_apply school_congruent_areas o q y o p x OA
  euclid_apply school_areas_with_one_height b o a q OA
  euclid_apply school_areas_with_one_height q o b y OB
  euclid_apply ratio_twice (Triangle.area (△ a:b:o)) (Triangle.area (△ b:o:q)) (Triangle.area (△ o:p:x)) (|(o─p)|) (|(a─o)|)
  euclid_finish
