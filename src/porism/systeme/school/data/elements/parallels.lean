-- Parallels, and what rests on them: the angle sum and parallelograms.

theorem meeting_side : ∀ (a b c d g : Point) (AB CD AC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a c AC ∧
    b.opposingSides d AC ∧ g.onLine AB ∧ g.onLine CD ∧ g.sameSide b AC → ∠ b:a:c < ∠ d:c:a := by
  euclid_intros
  euclid_assert ¬(g.onLine AC) ∧ g ≠ a ∧ g ≠ c
  euclid_apply two_angles a g c AC
  euclid_apply adjacent_angles d c g a
  euclid_apply same_ray a b g c AB
  euclid_finish

-- I.27
theorem alternate_parallel : ∀ (a b c d : Point) (AB CD AC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a c AC ∧
    b.opposingSides d AC ∧ ∠ b:a:c = ∠ a:c:d → ¬(AB.intersectsLine CD) := by
  euclid_intros
  euclid_apply intersection_lines AB CD as g
  euclid_apply angle_symm a c d
  by_cases g.sameSide b AC
  · euclid_apply meeting_side a b c d g AB CD AC
    euclid_finish
  · euclid_apply meeting_side c d a b g CD AB AC
    euclid_finish

-- I.29
theorem interior_angles : ∀ (a b c d : Point) (AB CD AC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a c AC ∧
    b.sameSide d AC ∧ ¬(AB.intersectsLine CD) → ∠ b:a:c + ∠ a:c:d = ∟ + ∟ := by
  euclid_intros
  euclid_apply extend_point AB b a as e
  euclid_apply extend_point CD d c as f
  euclid_apply adjacent_angles b a e c
  euclid_apply adjacent_angles d c f a
  euclid_assert ¬(b.onLine AC) ∧ ¬(d.onLine AC) ∧ ¬(e.onLine AC) ∧ ¬(f.onLine AC)
  euclid_assert e.sameSide f AC
  euclid_assert ¬(∠ b:a:c + ∠ a:c:d < ∟ + ∟)
  euclid_assert ¬(∠ e:a:c + ∠ a:c:f < ∟ + ∟)
  euclid_finish

theorem alternate_equal : ∀ (a b c d : Point) (AB CD AC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a c AC ∧
    b.opposingSides d AC ∧ ¬(AB.intersectsLine CD) → ∠ b:a:c = ∠ a:c:d := by
  euclid_intros
  euclid_apply extend_point CD d c as f
  euclid_apply interior_angles a b c f AB CD AC
  euclid_apply adjacent_angles d c f a
  euclid_finish

theorem flat_angles : ∀ (a b c : Point), between a b c →
    ∠ a:b:c = ∟ + ∟ ∧ ∠ b:a:c = 0 ∧ ∠ c:a:b = 0 ∧ ∠ a:c:b = 0 ∧ ∠ b:c:a = 0 := by
  euclid_intros
  euclid_apply flat_corner a b c
  euclid_apply flat_corner c b a
  euclid_finish

-- I.32, for flat triangles too
theorem three_angles : ∀ (a b c : Point), a ≠ b ∧ b ≠ c ∧ c ≠ a → ∠ b:a:c + ∠ a:b:c + ∠ a:c:b = ∟ + ∟ := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  by_cases b.onLine AC
  · by_cases between a b c
    · euclid_apply flat_angles a b c
      euclid_finish
    · by_cases between b a c
      · euclid_apply flat_angles b a c
        euclid_finish
      · euclid_apply flat_angles a c b
        euclid_finish
  · euclid_apply line_from_points b c as BC
    euclid_apply angle_moved a b c AC BC as d
    euclid_apply line_from_points a b as AB
    euclid_apply line_from_points c d as CD
    euclid_apply alternate_parallel a b c d AB CD AC
    euclid_apply interior_angles b a c d AB CD BC
    euclid_finish

-- I.34
theorem opposite_sides : ∀ (a b c d : Point) (AB CD AD BC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a d AD ∧
    distinctPointsOnLine b c BC ∧ AB ≠ CD ∧ ¬(AB.intersectsLine CD) ∧ ¬(AD.intersectsLine BC) →
    |(a─b)| = |(c─d)| ∧ |(b─c)| = |(d─a)| ∧ ∠ a:b:c = ∠ c:d:a := by
  euclid_intros
  euclid_assert ¬(c.onLine AB) ∧ ¬(d.onLine AB) ∧ ¬(a.onLine CD) ∧ ¬(b.onLine CD)
  euclid_apply line_from_points a c as AC
  euclid_assert b.opposingSides d AC
  euclid_apply alternate_equal a b c d AB CD AC
  euclid_apply alternate_equal a d c b AD BC AC
  euclid_apply Triangle.congruent_if a b c c d a
  euclid_finish

-- I.33
theorem equal_and_parallel : ∀ (a b c d : Point) (AB CD AD BC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a d AD ∧
    distinctPointsOnLine b c BC ∧ b.sameSide c AD ∧ ¬(AB.intersectsLine CD) ∧ |(a─b)| = |(c─d)| →
    ¬(AD.intersectsLine BC) ∧ |(a─d)| = |(b─c)| := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  euclid_assert b.opposingSides d AC
  euclid_apply alternate_equal a b c d AB CD AC
  euclid_apply two_sides b a c d c a
  euclid_apply alternate_parallel a d c b AD BC AC
  euclid_finish

theorem midline : ∀ (a b c m n : Point) (AB MN BC : Line),
    between a m b ∧ |(a─m)| = |(m─b)| ∧ between a n c ∧ |(a─n)| = |(n─c)| ∧ distinctPointsOnLine a b AB ∧
    ¬(c.onLine AB) ∧ m.onLine MN ∧ n.onLine MN ∧ b.onLine BC ∧ c.onLine BC →
    ¬(MN.intersectsLine BC) ∧ |(b─c)| = 2 * |(m─n)| := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  euclid_apply doubled m n as d
  euclid_apply half_turn a m c d n
  euclid_apply line_from_points c d as CD
  euclid_apply alternate_parallel a m c d AB CD AC
  euclid_apply equal_and_parallel m b c d AB CD MN BC
  euclid_finish

-- I.31
theorem parallel_through : ∀ (a b p : Point) (L : Line), distinctPointsOnLine a b L ∧ ¬(p.onLine L) →
    ∃ M : Line, p.onLine M ∧ ¬(L.intersectsLine M) := by
  euclid_intros
  euclid_apply line_from_points a p as AP
  euclid_apply halved a p as m
  euclid_apply doubled b m as d
  euclid_apply half_turn a b p d m
  euclid_apply line_from_points p d as M
  euclid_apply alternate_parallel a b p d L M AP
  use M

-- With the angle sum, what it takes to tell acute angles from obtuse ones where no line is drawn.
theorem corners : ∀ (a b c : Point), a ≠ b ∧ b ≠ c ∧ c ≠ a →
    ∠ b:a:c + ∠ a:b:c + ∠ a:c:b = ∟ + ∟ ∧
    (0 < ∠ b:a:c ∧ 0 < ∠ a:b:c ∧ 0 < ∠ a:c:b ∨ between b a c ∨ between a b c ∨ between a c b) := by
  euclid_intros
  euclid_apply three_angles a b c
  euclid_apply line_from_points a b as AB
  euclid_apply line_from_points b c as BC
  euclid_finish
