-- The square on a side of any triangle, by the foot of an altitude.

-- II.12 and II.13
theorem projected : ∀ (a b c x p q : Point) (L M : Line),
    distinctPointsOnLine b c L ∧ a.onLine M ∧ distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ →
    (between x b c → |(a─c)| * |(a─c)| = |(a─b)| * |(a─b)| + |(b─c)| * |(b─c)| + 2 * (|(b─c)| * |(b─x)|)) ∧
    (¬(between x b c) → |(a─c)| * |(a─c)| + 2 * (|(b─c)| * |(b─x)|) = |(a─b)| * |(a─b)| + |(b─c)| * |(b─c)|) := by
  euclid_intros
  euclid_apply upright_squares b a x p q L M
  euclid_apply upright_squares c a x p q L M
  euclid_apply squares_along b c x L
  euclid_finish

-- Where the lines ab and ac meet at 60°, the foot of c is half as far from a as c is.
theorem half_shadow : ∀ (a b c : Point), b ≠ a ∧ a ≠ c ∧ (3 * (∠ b:a:c) = 2 * ∟ ∨ 3 * (∠ b:a:c) = 4 * ∟) →
    (∠ b:a:c < ∟ → |(b─c)| * |(b─c)| + |(a─b)| * |(a─c)| = |(a─b)| * |(a─b)| + |(a─c)| * |(a─c)|) ∧
    (∟ < ∠ b:a:c → |(b─c)| * |(b─c)| = |(a─b)| * |(a─b)| + |(a─c)| * |(a─c)| + |(a─b)| * |(a─c)|) := by
  euclid_intros
  euclid_apply line_from_points a b as L
  euclid_assert ¬(c.onLine L)
  euclid_apply dropped a b c L as (x, y)
  euclid_apply foot_at_vertex a b c x y L
  euclid_apply foot_on_arm a b c x y L
  euclid_apply three_angles a x c
  euclid_apply school_side_opposite_30 c a x
  euclid_apply line_from_points c x as M
  euclid_apply projected c a b x y c L M
  euclid_apply scaled_sum |(a─x)| |(a─x)| |(a─c)| |(a─b)|
  euclid_finish

theorem stewart_sum : ∀ (p q r m n k t : ℝ), q = p + k * k + 2 * (k * t) ∧ r = p + m * m + 2 * (m * t) ∧ m + n = k →
    p * n + q * m = r * k + k * m * n := by
  euclid_intros
  euclid_assert q * m = (p + k * k + 2 * (k * t)) * m
  euclid_assert r * k = (p + m * m + 2 * (m * t)) * k
  euclid_apply scaled_sum m n k p
  euclid_apply scaled_sum m n k (k * m)
  euclid_finish

theorem squared : ∀ (x y : ℝ), x = y ∨ x + y = 0 → x * x = y * y := by
  euclid_intros
  euclid_finish

theorem heron_sum : ∀ (t h u a b c : ℝ), 2 * t = h * a ∧ u * u + h * h = c * c ∧
    (b * b = c * c + a * a + 2 * (a * u) ∨ b * b + 2 * (a * u) = c * c + a * a) →
    16 * t * t + a * a * a * a + b * b * b * b + c * c * c * c =
    2 * a * a * b * b + 2 * a * a * c * c + 2 * b * b * c * c := by
  euclid_intros
  euclid_apply squared (2 * t) (h * a)
  euclid_apply squared (b * b - c * c - a * a) (2 * (a * u))
  euclid_apply scaled_sum (u * u) (h * h) (c * c) (a * a)
  linarith

theorem heron : ∀ (a b c : Point), b ≠ c →
    16 * Triangle.area (△ a:b:c) * Triangle.area (△ a:b:c) + |(b─c)| * |(b─c)| * |(b─c)| * |(b─c)| +
    |(a─c)| * |(a─c)| * |(a─c)| * |(a─c)| + |(a─b)| * |(a─b)| * |(a─b)| * |(a─b)| =
    2 * |(b─c)| * |(b─c)| * |(a─c)| * |(a─c)| + 2 * |(b─c)| * |(b─c)| * |(a─b)| * |(a─b)| +
    2 * |(a─c)| * |(a─c)| * |(a─b)| * |(a─b)| := by
  euclid_intros
  euclid_apply line_from_points b c as L
  euclid_apply upright_through b c a L as (x, p, q, M)
  euclid_apply upright_area a b c x p q L M
  euclid_apply upright_squares b a x p q L M
  euclid_apply projected a b c x p q L M
  euclid_apply heron_sum (Triangle.area (△ a:b:c)) |(a─x)| |(b─x)| |(b─c)| |(a─c)| |(a─b)|
  euclid_finish

theorem ptolemy_sum : ∀ (ab bc cd ad ac bd pa pb pc pd : ℝ),
    ab * ab * pc + bc * bc * pa = pb * pb * ac + ac * pa * pc ∧ pa * pc = pb * pd ∧ ab * pc = pb * cd ∧
    pa * bc = ad * pb ∧ pb + pd = bd ∧ 0 < pb → ac * bd = ab * cd + ad * bc := by
  euclid_intros
  euclid_assert pa * pc * ac = pb * pd * ac
  euclid_assert ab * pc * ab = pb * cd * ab
  euclid_assert pa * bc * bc = ad * pb * bc
  euclid_apply scaled_sum pb pd bd (pb * ac)
  have : pb * (ac * bd) = pb * (ab * cd + ad * bc) := by linarith
  euclid_apply cancel_factor (ac * bd) (ab * cd + ad * bc) pb
  euclid_finish

theorem heron_of_equals : ∀ (t a b c : ℝ), a = c ∧ b = c ∧
    16 * t * t + a * a * a * a + b * b * b * b + c * c * c * c =
    2 * a * a * b * b + 2 * a * a * c * c + 2 * b * b * c * c → 16 * t * t = 3 * c * c * c * c := by
  euclid_intros
  euclid_finish

theorem half_hexagon_sum : ∀ (t u a b s : ℝ), 0 ≤ t ∧ 0 ≤ u ∧ a = s ∧ b * b = 3 * s * s ∧ 2 * u = b * s ∧
    16 * t * t + a * a * a * a + b * b * b * b + s * s * s * s =
    2 * a * a * b * b + 2 * a * a * s * s + 2 * b * b * s * s → 16 * ((t + u) * (t + u)) = 27 * (s * s * s * s) := by
  euclid_intros
  euclid_apply squared a s
  euclid_apply squared (b * b - a * a) (2 * (s * s))
  euclid_apply squared (2 * u) (b * s)
  euclid_apply scaled_sum (a * a) (2 * (s * s)) (b * b) (s * s)
  euclid_assert a * a * (s * s) = s * s * (s * s)
  have : u * u = 2 * t * (2 * t) := by linarith
  euclid_apply equal_roots u (2 * t)
  euclid_apply squared (t + u) (3 * t)
  linarith

theorem half_hexagon : ∀ (a b c d : Point),
    a ≠ c ∧ b ≠ c ∧ c ≠ d ∧ |(b─c)| = |(a─b)| ∧ |(c─d)| = |(a─b)| ∧ |(a─c)| * |(a─c)| = 3 * |(a─b)| * |(a─b)| ∧
    ∠ a:c:d = ∟ →
    16 * ((Triangle.area (△ a:b:c) + Triangle.area (△ a:c:d)) * (Triangle.area (△ a:b:c) + Triangle.area (△ a:c:d))) =
    27 * (|(a─b)| * |(a─b)| * |(a─b)| * |(a─b)|) := by
  euclid_intros
  euclid_apply heron a b c
  euclid_apply school_right_triangle_area a d c
  euclid_apply half_hexagon_sum (Triangle.area (△ a:b:c)) (Triangle.area (△ a:c:d)) |(b─c)| |(a─c)| |(a─b)|
  euclid_finish

theorem hexagon_sum : ∀ (w x y z h k s t : ℝ),
    16 * (h * h) = 27 * (s * s * s * s) ∧ 16 * (k * k) = 27 * (t * t * t * t) ∧ s = t ∧ 0 ≤ h ∧ 0 ≤ k ∧
    w + x + y + z = h + k →
    4 * w * w + 8 * w * x + 8 * w * y + 8 * w * z + 4 * x * x + 8 * x * y + 8 * x * z + 4 * y * y + 8 * y * z +
    4 * z * z = 27 * s * s * s * s := by
  euclid_intros
  euclid_apply squared s t
  euclid_apply squared (s * s) (t * t)
  have : h * h = k * k := by linarith
  euclid_apply equal_roots h k
  euclid_apply squared (w + x + y + z) (2 * h)
  linarith
