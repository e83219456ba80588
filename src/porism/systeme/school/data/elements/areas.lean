-- Areas as half of base times height, for flat triangles too.

theorem height_area : ∀ (p b c x y : Point) (L : Line),
    distinctPointsOnLine x y L ∧ b.onLine L ∧ c.onLine L ∧ ¬(p.onLine L) ∧ ∠ p:x:y = ∟ →
    2 * Triangle.area (△ p:b:c) = |(p─x)| * |(b─c)| := by
  euclid_intros
  by_cases b = c
  · euclid_assert |(b─c)| = 0 ∧ Triangle.area (△ p:b:c) = 0
    euclid_finish
  · euclid_apply line_from_points p x as M
    euclid_apply school_triangle_area p b c x L
    euclid_finish

theorem upright_area : ∀ (a b c x p q : Point) (L M : Line),
    a.onLine M ∧ b.onLine L ∧ c.onLine L ∧ distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ →
    2 * Triangle.area (△ a:b:c) = |(a─x)| * |(b─c)| := by
  euclid_intros
  by_cases a = x
  · euclid_assert |(a─x)| = 0 ∧ Triangle.area (△ a:b:c) = 0
    euclid_finish
  · euclid_apply right_angles p q p a x L M
    euclid_apply height_area a b c x p L
    euclid_finish

-- VI.1
theorem one_height : ∀ (a b c d e : Point) (L : Line),
    b.onLine L ∧ c.onLine L ∧ distinctPointsOnLine d e L →
    Triangle.area (△ a:b:c) * |(d─e)| = Triangle.area (△ a:d:e) * |(b─c)| := by
  euclid_intros
  euclid_apply upright_through d e a L as (x, p, q, M)
  euclid_apply upright_area a b c x p q L M
  euclid_apply upright_area a d e x p q L M
  euclid_apply common_factor (Triangle.area (△ a:b:c)) (Triangle.area (△ a:d:e)) |(b─c)| |(d─e)| |(a─x)|
  euclid_finish

theorem common_factor : ∀ (s t x y h : ℝ), 2 * s = h * x ∧ 2 * t = h * y → s * y = t * x := by
  euclid_intros
  euclid_assert 2 * s * y = h * x * y
  euclid_assert 2 * t * x = h * y * x
  euclid_finish

-- I.37
theorem same_parallels : ∀ (a b c d : Point) (L M : Line),
    distinctPointsOnLine a b L ∧ c.onLine M ∧ d.onLine M ∧ L ≠ M ∧ ¬(L.intersectsLine M) →
    Triangle.area (△ a:b:c) = Triangle.area (△ a:b:d) := by
  euclid_intros
  by_cases c = d
  · euclid_finish
  · euclid_apply upright_through a b c L as (x, p, q, X)
    euclid_apply upright_through a b d L as (y, u, v, Y)
    euclid_apply upright_area c a b x p q L X
    euclid_apply upright_area d a b y u v L Y
    euclid_assert X ≠ L ∧ Y ≠ L
    euclid_apply uprights_parallel x p q y u v L X Y
    euclid_apply opposite_sides c d y x M L X Y
    euclid_assert |(c─x)| = |(d─y)|
    euclid_finish

-- I.34
theorem four_halves : ∀ (a b c d : Point) (AB CD AD BC : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine c d CD ∧ distinctPointsOnLine a d AD ∧
    distinctPointsOnLine b c BC ∧ AB ≠ CD ∧ AD ≠ BC ∧ ¬(AB.intersectsLine CD) ∧ ¬(AD.intersectsLine BC) →
    Triangle.area (△ a:b:d) = Triangle.area (△ a:b:c) ∧ Triangle.area (△ a:c:d) = Triangle.area (△ a:b:c) ∧
    Triangle.area (△ b:c:d) = Triangle.area (△ a:b:c) := by
  euclid_intros
  euclid_apply same_parallels a b c d AB CD
  euclid_apply same_parallels a d b c AD BC
  euclid_apply same_parallels b c a d BC AD
  euclid_finish

theorem either_diagonal : ∀ (a b c d : Point) (AC BD : Line),
    a.onLine AC ∧ c.onLine AC ∧ b.onLine BD ∧ d.onLine BD ∧ b.opposingSides d AC ∧ a.opposingSides c BD →
    Triangle.area (△ a:b:c) + Triangle.area (△ a:c:d) = Triangle.area (△ a:b:d) + Triangle.area (△ b:c:d) := by
  euclid_intros
  euclid_apply intersection_lines AC BD as o
  euclid_apply sum_areas_if a c o b AC
  euclid_apply sum_areas_if a c o d AC
  euclid_apply sum_areas_if b d o a BD
  euclid_apply sum_areas_if b d o c BD
  euclid_finish

theorem scaled_sum : ∀ (x y s k : ℝ), x + y = s → x * k + y * k = s * k := by
  euclid_intros
  euclid_finish

-- Two triangles on the base ac, with their apexes on one perpendicular to it.
theorem kite_area : ∀ (a b c d x p q : Point) (L M : Line),
    a.onLine L ∧ c.onLine L ∧ b.onLine M ∧ d.onLine M ∧
    distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ →
    (¬(b.sameSide d L) → 2 * Triangle.area (△ a:b:c) + 2 * Triangle.area (△ a:c:d) = |(b─d)| * |(a─c)|) ∧
    (b.sameSide d L → 2 * Triangle.area (△ a:b:c) = 2 * Triangle.area (△ a:c:d) + |(b─d)| * |(a─c)| ∨
    2 * Triangle.area (△ a:c:d) = 2 * Triangle.area (△ a:b:c) + |(b─d)| * |(a─c)|) := by
  euclid_intros
  euclid_apply upright_area b a c x p q L M
  euclid_apply upright_area d a c x p q L M
  euclid_assert L ≠ M
  have := scaled_sum |(b─x)| |(d─x)| |(b─d)| |(a─c)|
  have := scaled_sum |(b─x)| |(b─d)| |(d─x)| |(a─c)|
  have := scaled_sum |(d─x)| |(b─d)| |(b─x)| |(a─c)|
  euclid_finish

theorem product_not_negative : ∀ (x y : ℝ), 0 ≤ x ∧ 0 ≤ y → 0 ≤ x * y := by
  euclid_intros
  euclid_finish

theorem duplicate_ratio : ∀ (t u v b c x y : ℝ), t * x = u * b ∧ u * y = v * c ∧ b * y = c * x ∧ 0 < c →
    t * x * x = v * b * b := by
  euclid_intros
  euclid_assert u * y * b = v * c * b
  euclid_assert b * y * u = c * x * u
  euclid_apply cancel_factor (u * x) (v * b) c
  euclid_assert t * x * x = u * b * x
  euclid_assert u * x * b = v * b * b
  euclid_finish

-- Triangles on the base pq are as the distances of their apexes from the point where the line of these meets pq.
theorem one_base : ∀ (b c d p q : Point) (L M : Line),
    distinctPointsOnLine b c L ∧ d.onLine L ∧ p.onLine M ∧ q.onLine M ∧ (p = q ∨ d.onLine M) →
    Triangle.area (△ b:p:q) * |(c─d)| = Triangle.area (△ c:p:q) * |(b─d)| := by
  euclid_intros
  by_cases p = q
  · euclid_assert Triangle.area (△ b:p:q) = 0 ∧ Triangle.area (△ c:p:q) = 0
    euclid_finish
  · by_cases c = d
    · euclid_assert |(c─d)| = 0 ∧ Triangle.area (△ c:p:q) = 0
      euclid_finish
    · euclid_apply exists_distincts_points_on_line M d as r
      euclid_apply one_height b p q d r M
      euclid_apply one_height c p q d r M
      euclid_apply one_height r b d c d L
      euclid_assert Triangle.area (△ b:d:r) * |(c─d)| = Triangle.area (△ c:d:r) * |(b─d)|
      euclid_apply scaled_ratio (Triangle.area (△ b:p:q)) (Triangle.area (△ c:p:q)) (Triangle.area (△ b:d:r)) (Triangle.area (△ c:d:r)) |(b─d)| |(c─d)| |(d─r)| |(p─q)|
      euclid_finish

theorem scaled_ratio : ∀ (s t u v x y k m : ℝ), s * k = u * m ∧ t * k = v * m ∧ u * y = v * x ∧ 0 < k →
    s * y = t * x := by
  euclid_intros
  euclid_assert s * k * y = u * m * y
  euclid_assert t * k * x = v * m * x
  euclid_assert u * y * m = v * x * m
  euclid_apply cancel_factor (s * y) (t * x) k
  euclid_finish
