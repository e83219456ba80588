-- The centres of a triangle.

theorem two_medians : ∀ (a b c m n g : Point) (AB AM BN : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ between b m c ∧ |(b─m)| = |(m─c)| ∧
    between c n a ∧ |(c─n)| = |(n─a)| ∧ a.onLine AM ∧ m.onLine AM ∧ g.onLine AM ∧
    b.onLine BN ∧ n.onLine BN ∧ g.onLine BN →
    between a g m ∧ |(a─g)| = 2 * |(g─m)| ∧ between b g n ∧ |(b─g)| = 2 * |(g─n)| := by
  euclid_intros
  euclid_apply line_from_points c a as CA
  euclid_apply line_from_points b c as BC
  euclid_apply line_from_points m n as MN
  euclid_assert between a g m ∧ between b g n
  euclid_apply midline c a b n m CA MN AB
  euclid_apply halved g a as p
  euclid_apply halved g b as q
  euclid_apply line_from_points p q as PQ
  euclid_apply midline g a b p q AM PQ AB
  have : ¬(PQ.intersectsLine MN) := by
    euclid_intros
    euclid_apply intersection_lines PQ MN as x
    euclid_finish
  euclid_apply alternate_equal p q m n PQ MN AM
  euclid_apply opposite_angles p q m n g
  euclid_assert ∠ g:p:q = ∠ g:m:n
  euclid_apply Triangle.congruent_if p q g m n g
  euclid_finish

theorem median_areas : ∀ (a b c m g : Point) (BC : Line),
    distinctPointsOnLine b c BC ∧ ¬(a.onLine BC) ∧ between b m c ∧ |(b─m)| = |(m─c)| ∧ between a g m →
    Triangle.area (△ a:b:g) = Triangle.area (△ a:c:g) := by
  euclid_intros
  euclid_apply line_from_points a m as AM
  euclid_apply school_median_halves_area a b c m
  euclid_apply school_median_halves_area g b c m
  euclid_apply sum_areas_if a m g b AM
  euclid_apply sum_areas_if a m g c AM
  euclid_finish

theorem median_by_areas : ∀ (a b c m g : Point) (AB BC CA : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine b c BC ∧ distinctPointsOnLine c a CA ∧
    g.sameSide c AB ∧ g.sameSide a BC ∧ g.sameSide b CA ∧ between b m c ∧ |(b─m)| = |(m─c)| ∧
    Triangle.area (△ a:b:g) = Triangle.area (△ a:c:g) → between a g m := by
  euclid_intros
  euclid_apply line_from_points a g as AG
  euclid_apply intersection_lines AG BC as d
  euclid_assert between b d c
  euclid_assert between a g d
  euclid_apply school_median_halves_area a b c m
  euclid_apply school_median_halves_area g b c m
  euclid_apply sum_areas_if a d g b AG
  euclid_apply sum_areas_if a d g c AG
  by_contra
  euclid_apply sum_areas_if a d g m AG
  euclid_assert 0 < Triangle.area (△ a:g:m)
  by_cases between b d m
  · euclid_apply sum_areas_if b m d a BC
    euclid_apply sum_areas_if b m d g BC
    euclid_apply sum_areas_if d c m a BC
    euclid_apply sum_areas_if d c m g BC
    euclid_finish
  · euclid_apply sum_areas_if c m d a BC
    euclid_apply sum_areas_if c m d g BC
    euclid_apply sum_areas_if d b m a BC
    euclid_apply sum_areas_if d b m g BC
    euclid_finish
