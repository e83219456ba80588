-- What the lemmas for the theorem tables rest on. A blank line ends each theorem.
-- A positive area says that three points make a triangle, with no line to name.

-- I.1
theorem apex : ∀ (a b p : Point) (L : Line), distinctPointsOnLine a b L ∧ ¬(p.onLine L) →
    ∃ c : Point, c.sameSide p L ∧ |(a─c)| = |(a─b)| ∧ |(b─c)| = |(a─b)| := by
  euclid_intros
  euclid_apply circle_from_points a b as α
  euclid_apply circle_from_points b a as β
  euclid_apply intersection_same_side α β p a b L as c
  use c
  euclid_finish

theorem point_off_line : ∀ (a b : Point) (L : Line), distinctPointsOnLine a b L → ∃ c : Point, ¬(c.onLine L) := by
  euclid_intros
  euclid_apply circle_from_points a b as α
  euclid_apply circle_from_points b a as β
  euclid_apply intersection_circles α β as c
  use c
  euclid_finish

theorem doubled : ∀ (a b : Point), a ≠ b → ∃ x : Point, between a b x ∧ |(a─b)| = |(b─x)| := by
  euclid_intros
  euclid_apply line_from_points a b as L
  euclid_apply circle_from_points b a as α
  euclid_apply intersection_circle_line_extending_points α L b a as x
  use x
  euclid_finish

-- I.3
theorem laid_off : ∀ (a b c d : Point) (L : Line), distinctPointsOnLine a b L ∧ c ≠ d →
    ∃ x : Point, x.onLine L ∧ x ≠ a ∧ ¬(between b a x) ∧ |(a─x)| = |(c─d)| := by
  euclid_intros
  euclid_apply line_from_points c d as CD
  euclid_apply point_off_line c d CD as e
  euclid_apply point_off_line a b L as p
  euclid_apply line_from_points d e as DE
  euclid_apply line_from_points c e as CE
  euclid_apply superposition c d e a b p CD DE CE L as (x, y, XY, AY)
  use x
  euclid_finish

-- I.8
theorem three_sides : ∀ (a b c d e f : Point),
    0 < Triangle.area (△ a:b:c) ∧ |(a─b)| = |(d─e)| ∧ |(b─c)| = |(e─f)| ∧ |(c─a)| = |(f─d)| →
    ∠ a:b:c = ∠ d:e:f ∧ ∠ a:c:b = ∠ d:f:e ∧ ∠ b:a:c = ∠ e:d:f := by
  euclid_intros
  euclid_apply Triangle.congruent_if a b c d e f
  euclid_finish

-- I.4
theorem two_sides : ∀ (a b c d e f : Point),
    0 < Triangle.area (△ a:b:c) ∧ |(a─b)| = |(d─e)| ∧ ∠ a:b:c = ∠ d:e:f ∧ |(b─c)| = |(e─f)| →
    |(a─c)| = |(d─f)| ∧ ∠ a:c:b = ∠ d:f:e ∧ ∠ b:a:c = ∠ e:d:f := by
  euclid_intros
  euclid_apply Triangle.congruent_if a b c d e f
  euclid_finish

-- I.5, for flat triangles too
theorem equal_legs : ∀ (a b c : Point), a ≠ b ∧ b ≠ c ∧ |(a─b)| = |(a─c)| → ∠ a:b:c = ∠ a:c:b := by
  euclid_intros
  euclid_assert a ≠ c
  euclid_apply line_from_points b c as L
  by_cases a.onLine L
  · euclid_assert between b a c
    euclid_finish
  · euclid_apply three_sides a b c a c b
    euclid_finish

-- I.10
theorem halved : ∀ (a b : Point), a ≠ b → ∃ m : Point, between a m b ∧ |(a─m)| = |(m─b)| := by
  euclid_intros
  euclid_apply line_from_points a b as L
  euclid_apply point_off_line a b L as p
  have : ∃ c d : Point, c.opposingSides d L ∧ |(a─c)| = |(b─c)| ∧ |(a─d)| = |(b─d)| := by
    euclid_apply exists_point_opposite L p as q
    euclid_apply apex a b p L as c
    euclid_apply apex a b q L as d
    use c, d
    euclid_finish
  obtain ⟨c, d, h_sides, h_c, h_d⟩ := this
  euclid_apply line_from_points c d as M
  euclid_apply intersection_lines L M as m
  euclid_assert between c m d
  have : |(a─m)| = |(m─b)| := by
    euclid_apply line_from_points a c as AC
    euclid_apply line_from_points b c as BC
    by_cases a.onLine M
    · euclid_apply three_sides b c d a c d
      euclid_finish
    · euclid_apply three_sides a c d b c d
      euclid_assert ∠ a:c:m = ∠ b:c:m
      euclid_apply two_sides a c m b c m
      euclid_finish
  use m
  euclid_finish

-- I.11
theorem raised : ∀ (a o p : Point) (L : Line), distinctPointsOnLine a o L ∧ ¬(p.onLine L) →
    ∃ e : Point, e.sameSide p L ∧ ∠ a:o:e = ∟ := by
  euclid_intros
  euclid_apply doubled a o as b
  euclid_apply apex a b p L as e
  euclid_apply three_sides a o e b o e
  euclid_apply perpendicular_if a b o e L
  use e

-- I.13
theorem adjacent_angles : ∀ (a o b c : Point), between a o b ∧ o ≠ c → ∠ a:o:c + ∠ c:o:b = ∟ + ∟ := by
  euclid_intros
  euclid_apply line_from_points a b as L
  by_cases c.onLine L
  · euclid_finish
  · euclid_apply raised a o c L as e
    euclid_apply perpendicular_onlyif a b o e L
    euclid_apply line_from_points o e as M
    euclid_apply line_from_points o c as N
    by_cases c.onLine M
    · euclid_finish
    · by_cases c.sameSide a M
      · euclid_apply sum_angles_onlyif o a e c L M
        euclid_apply sum_angles_onlyif o b c e L N
        euclid_finish
      · euclid_apply sum_angles_onlyif o b e c L M
        euclid_apply sum_angles_onlyif o a c e L N
        euclid_finish

-- I.15
theorem opposite_angles : ∀ (a b c d o : Point), between a o c ∧ between b o d → ∠ a:o:b = ∠ c:o:d := by
  euclid_intros
  euclid_apply adjacent_angles a o c b
  euclid_apply adjacent_angles b o d c
  euclid_finish

-- A half turn about o takes a to c and b to d.
theorem half_turn : ∀ (a b c d o : Point),
    between a o c ∧ between b o d ∧ |(a─o)| = |(o─c)| ∧ |(b─o)| = |(o─d)| ∧ 0 < Triangle.area (△ a:o:b) →
    |(a─b)| = |(c─d)| ∧ ∠ b:a:c = ∠ a:c:d := by
  euclid_intros
  euclid_apply opposite_angles a b c d o
  euclid_apply two_sides a o b c o d
  euclid_apply line_from_points a c as AC
  euclid_apply line_from_points b d as BD
  euclid_assert ¬(b.onLine AC)
  euclid_apply line_from_points a b as AB
  euclid_apply line_from_points c d as CD
  euclid_finish

-- I.17
theorem two_angles : ∀ (a b c : Point) (L : Line), distinctPointsOnLine a c L ∧ ¬(b.onLine L) →
    ∠ b:a:c + ∠ a:c:b < ∟ + ∟ := by
  euclid_intros
  euclid_apply halved a c as m
  euclid_apply doubled b m as d
  euclid_apply half_turn a b c d m
  euclid_apply line_from_points b d as BD
  euclid_apply line_from_points c b as CB
  euclid_apply line_from_points c d as CD
  euclid_apply sum_angles_onlyif c b d a CB CD
  euclid_assert ∠ b:c:d < ∟ + ∟
  euclid_finish

-- I.27
theorem alternate_parallel : ∀ (a b c d : Point) (AB CD AC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a c AC ∧
    b.opposingSides d AC ∧ ∠ b:a:c = ∠ a:c:d → ¬(AB.intersectsLine CD) := by
  euclid_intros
  euclid_apply intersection_lines AB CD as g
  euclid_apply two_angles a g c AC
  by_cases g.sameSide b AC
  · euclid_apply adjacent_angles g c d a
    euclid_finish
  · euclid_apply adjacent_angles g a b c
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
  have : ¬(∠ b:a:c + ∠ a:c:d < ∟ + ∟) := by
    euclid_intros
    euclid_apply lines_intersect b a c d AB AC CD as g
    euclid_finish
  have : ¬(∠ e:a:c + ∠ a:c:f < ∟ + ∟) := by
    euclid_intros
    euclid_apply lines_intersect e a c f AB AC CD as g
    euclid_finish
  euclid_finish

theorem alternate_equal : ∀ (a b c d : Point) (AB CD AC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a c AC ∧
    b.opposingSides d AC ∧ ¬(AB.intersectsLine CD) → ∠ b:a:c = ∠ a:c:d := by
  euclid_intros
  euclid_apply extend_point CD d c as f
  euclid_apply interior_angles a b c f AB CD AC
  euclid_apply adjacent_angles d c f a
  euclid_finish

-- I.32, for flat triangles too
theorem three_angles : ∀ (a b c : Point), a ≠ b ∧ b ≠ c ∧ c ≠ a → ∠ b:a:c + ∠ a:b:c + ∠ a:c:b = ∟ + ∟ := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  by_cases b.onLine AC
  · euclid_finish
  · euclid_apply halved a c as m
    euclid_apply doubled b m as d
    euclid_apply half_turn a b c d m
    euclid_apply line_from_points b d as BD
    euclid_apply line_from_points a b as AB
    euclid_apply line_from_points c b as CB
    euclid_apply line_from_points c d as CD
    euclid_apply alternate_parallel a b c d AB CD AC
    euclid_apply interior_angles b a c d AB CD CB
    euclid_apply sum_angles_onlyif c b d a CB CD
    euclid_finish

-- I.18
theorem longer_side : ∀ (a b c : Point) (L : Line),
    distinctPointsOnLine a b L ∧ ¬(c.onLine L) ∧ |(a─c)| < |(a─b)| → ∠ a:b:c < ∠ a:c:b := by
  euclid_intros
  euclid_apply laid_off a b a c L as d
  euclid_assert between a d b
  euclid_apply equal_legs a c d
  euclid_apply adjacent_angles a d b c
  euclid_apply two_angles d c b L
  euclid_apply line_from_points c a as CA
  euclid_apply line_from_points c b as CB
  euclid_apply sum_angles_onlyif c a b d CA CB
  euclid_assert ∠ d:b:c = ∠ a:b:c
  euclid_finish

-- I.19
theorem larger_angle : ∀ (a b c : Point) (L : Line),
    distinctPointsOnLine a b L ∧ ¬(c.onLine L) ∧ ∠ a:b:c < ∠ a:c:b → |(a─c)| < |(a─b)| := by
  euclid_intros
  euclid_apply line_from_points a c as M
  by_cases |(a─b)| = |(a─c)|
  · euclid_apply equal_legs a b c
    euclid_finish
  · by_contra
    euclid_apply longer_side a c b M
    euclid_finish

-- I.20
theorem detour : ∀ (a b c : Point) (L : Line), distinctPointsOnLine a b L ∧ ¬(c.onLine L) →
    |(a─c)| < |(a─b)| + |(b─c)| := by
  euclid_intros
  euclid_apply extend_point L a b as e
  euclid_apply laid_off b e b c L as d
  euclid_assert between a b d
  euclid_apply equal_legs b c d
  euclid_apply line_from_points c a as CA
  euclid_apply line_from_points c d as CD
  euclid_apply sum_angles_onlyif c a d b CA CD
  euclid_assert 0 < ∠ a:c:b
  euclid_assert ∠ a:d:c = ∠ b:d:c
  euclid_apply larger_angle a d c L
  euclid_finish

-- Where two lines meet at one right angle, they meet at four.
theorem right_angles : ∀ (a b c d o : Point) (L M : Line),
    distinctPointsOnLine o a L ∧ distinctPointsOnLine o c L ∧ distinctPointsOnLine o b M ∧
    distinctPointsOnLine o d M ∧ ∠ a:o:b = ∟ → ∠ c:o:d = ∟ := by
  euclid_intros
  euclid_assert ¬(b.onLine L)
  euclid_assert ∠ c:o:b = ∟
  euclid_finish

-- I.6
theorem equal_corners : ∀ (a b c : Point), 0 < Triangle.area (△ a:b:c) ∧ b ≠ a ∧ b ≠ c ∧ a ≠ c ∧ ∠ a:b:c = ∠ a:c:b →
    |(a─b)| = |(a─c)| := by
  euclid_intros
  euclid_apply Triangle.congruent_if a b c a c b
  euclid_finish

-- I.34
theorem opposite_sides : ∀ (a b c d : Point) (AB CD AD BC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a d AD ∧
    distinctPointsOnLine b c BC ∧ AB ≠ CD ∧ ¬(AB.intersectsLine CD) ∧ ¬(AD.intersectsLine BC) →
    |(a─b)| = |(c─d)| ∧ |(b─c)| = |(d─a)| ∧ ∠ a:b:c = ∠ c:d:a := by
  euclid_intros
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

-- I.12
theorem dropped : ∀ (a b p : Point) (L : Line), distinctPointsOnLine a b L ∧ ¬(p.onLine L) →
    ∃ x y : Point, x.onLine L ∧ y.onLine L ∧ x ≠ y ∧ ∠ p:x:y = ∟ := by
  euclid_intros
  euclid_apply exists_point_opposite L p as q
  euclid_apply circle_from_points p q as α
  euclid_apply intersections_circle_line α L as (y, z)
  euclid_apply halved y z as x
  euclid_apply three_sides y x p z x p
  euclid_apply perpendicular_if y z x p L
  use x, y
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

-- The three angles that three rays from o make, by the side of oa on which the third lies.
theorem angles_from_a_ray : ∀ (o a b p : Point) (OA OB : Line),
    distinctPointsOnLine o a OA ∧ distinctPointsOnLine o b OB ∧ ¬(b.onLine OA) ∧ p ≠ o →
    (¬(p.opposingSides b OA) → ∠ a:o:b = ∠ a:o:p + ∠ p:o:b ∨ ∠ a:o:p = ∠ a:o:b + ∠ b:o:p) ∧
    (¬(p.sameSide b OA) → ∠ p:o:b = ∠ p:o:a + ∠ a:o:b ∨ ∠ p:o:b + ∠ p:o:a + ∠ a:o:b = 4 * ∟) := by
  euclid_intros
  euclid_apply line_from_points o p as OP
  euclid_apply extend_point OA a o as e
  euclid_apply adjacent_angles a o e p
  euclid_apply adjacent_angles a o e b
  by_cases between p o b
  · euclid_apply adjacent_angles p o b a
    euclid_finish
  · euclid_finish

-- VI.4
theorem equiangular : ∀ (a b c d e f : Point) (AB DE : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ distinctPointsOnLine d e DE ∧ ¬(f.onLine DE) ∧
    ∠ b:a:c = ∠ e:d:f ∧ ∠ a:b:c = ∠ d:e:f →
    |(a─b)| * |(e─f)| = |(b─c)| * |(d─e)| ∧ |(a─b)| * |(d─f)| = |(a─c)| * |(d─e)| ∧
    |(b─c)| * |(d─f)| = |(a─c)| * |(e─f)| := by
  euclid_intros
  euclid_apply Triangle.similar_if a b c d e f
  euclid_apply cross_products |(a─b)| |(d─e)| |(b─c)| |(e─f)|
  euclid_apply cross_products |(c─a)| |(f─d)| |(a─b)| |(d─e)|
  euclid_apply cross_products |(c─a)| |(f─d)| |(b─c)| |(e─f)|
  euclid_finish

theorem some_line : ∀ (a b : Point), ∃ L : Line, a.onLine L ∧ b.onLine L := by
  euclid_intros
  by_cases a = b
  · euclid_apply distinct_points a as c
    euclid_apply line_from_points a c as L
    use L
    euclid_finish
  · euclid_apply line_from_points a b as L
    use L

-- With the angle sum, what it takes to tell acute angles from obtuse ones where no line is drawn.
theorem corners : ∀ (a b c : Point), a ≠ b ∧ b ≠ c ∧ c ≠ a →
    ∠ b:a:c + ∠ a:b:c + ∠ a:c:b = ∟ + ∟ ∧
    (0 < ∠ b:a:c ∧ 0 < ∠ a:b:c ∧ 0 < ∠ a:c:b ∨ between b a c ∨ between a b c ∨ between a c b) := by
  euclid_intros
  euclid_apply three_angles a b c
  euclid_apply line_from_points a b as AB
  euclid_apply line_from_points b c as BC
  euclid_finish
