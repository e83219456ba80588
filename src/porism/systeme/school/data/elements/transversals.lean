-- The ratios in which lines cut the sides of a triangle, or parallels cut two lines.

theorem round_of_ratios : ∀ (r s t a b c x y z : ℝ), s * x = t * a ∧ t * y = r * b ∧ r * z = s * c ∧ 0 < r →
    a * b * c = x * y * z := by
  euclid_intros
  euclid_assert r * z * (x * y) = s * c * (x * y)
  euclid_assert s * x * (c * y) = t * a * (c * y)
  euclid_assert t * y * (a * c) = r * b * (a * c)
  have : r * (a * b * c) = r * (x * y * z) := by linarith
  euclid_apply cancel_factor (a * b * c) (x * y * z) r
  euclid_finish

theorem three_ratios : ∀ (r s t a b c x y z : ℝ),
    s * x = t * a ∧ t * y = r * b ∧ r * z = s * c ∧ (0 < r ∨ 0 < s ∨ 0 < t) → a * b * c = x * y * z := by
  euclid_intros
  have := round_of_ratios r s t a b c x y z
  have := round_of_ratios s t r b c a y z x
  have := round_of_ratios t r s c a b z x y
  euclid_finish

theorem parts_in_one_ratio : ∀ (x y u v k : ℝ), x * v = u * y ∧ 0 < k ∧
    (x + y = k ∧ u + v = k ∨ y + k = x ∧ v + k = u ∨ x + k = y ∧ u + k = v) → x = u := by
  euclid_intros
  have := scaled_sum x y k u
  have := scaled_sum u v k x
  have := scaled_sum y k x u
  have := scaled_sum v k u x
  have := scaled_sum x k y u
  have := scaled_sum u k v x
  euclid_apply cancel_factor x u k
  euclid_finish

theorem product_positive : ∀ (x y : ℝ), 0 < x ∧ 0 < y → 0 < x * y := by
  euclid_intros
  euclid_finish

theorem greater_product : ∀ (x y u v : ℝ), 0 < y ∧ 0 < u ∧ y < x ∧ u < v → u * y < x * v := by
  euclid_intros
  euclid_apply product_positive (x - y) v
  euclid_apply product_positive (v - u) y
  euclid_finish

-- One point divides ab in a given ratio internally, and one externally.
theorem one_divider : ∀ (a b f g : Point) (L : Line),
    distinctPointsOnLine a b L ∧ f.onLine L ∧ g.onLine L ∧ f ≠ a ∧ f ≠ b ∧ g ≠ a ∧ g ≠ b ∧
    (between a f b → between a g b) ∧ (between a g b → between a f b) ∧ |(a─f)| * |(b─g)| = |(a─g)| * |(b─f)| →
    f = g := by
  euclid_intros
  have := greater_product |(a─f)| |(b─f)| |(a─g)| |(b─g)|
  have := greater_product |(a─g)| |(b─g)| |(a─f)| |(b─f)|
  euclid_apply parts_in_one_ratio |(a─f)| |(b─f)| |(a─g)| |(b─g)| |(a─b)|
  euclid_finish

-- The line de meets ab, internally or externally as f does, at the point f that Menelaus' ratios call for.
theorem third_point : ∀ (a b c d e f g : Point) (BC CA AB DE : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine b c BC ∧ distinctPointsOnLine c a CA ∧ ¬(c.onLine AB) ∧
    d.onLine BC ∧ e.onLine CA ∧ f.onLine AB ∧ g.onLine AB ∧ distinctPointsOnLine d e DE ∧ g.onLine DE ∧
    d ≠ b ∧ e ≠ c ∧ f ≠ a ∧ f ≠ b ∧ g ≠ a ∧ g ≠ b ∧
    (between a f b → between a g b) ∧ (between a g b → between a f b) ∧
    |(a─f)| * |(b─d)| * |(c─e)| = |(a─e)| * |(b─f)| * |(c─d)| → f = g := by
  euclid_intros
  euclid_apply school_menelaus a b c d e g BC CA AB DE
  euclid_apply product_positive |(b─d)| |(c─e)|
  euclid_apply ratios_through |(a─f)| |(b─f)| |(a─g)| |(b─g)| (|(a─e)| * |(c─d)|) (|(b─d)| * |(c─e)|)
  euclid_apply one_divider a b f g AB
  euclid_finish

-- I.30
theorem parallel_twice : ∀ (L M N : Line), M ≠ N ∧ ¬(L.intersectsLine M) ∧ ¬(L.intersectsLine N) →
    ¬(M.intersectsLine N) := by
  euclid_intros
  euclid_apply intersection_lines M N as p
  euclid_finish

-- VI.2, where the two lines may cross on one of the parallels.
theorem parallels_cut : ∀ (a b c d e f : Point) (K M N AC DF : Line),
    a.onLine K ∧ d.onLine K ∧ b.onLine M ∧ e.onLine M ∧ c.onLine N ∧ f.onLine N ∧
    distinctPointsOnLine a c AC ∧ b.onLine AC ∧ distinctPointsOnLine d f DF ∧ e.onLine DF ∧
    M ≠ K ∧ M ≠ N ∧ ¬(M.intersectsLine K) ∧ ¬(M.intersectsLine N) → |(a─b)| * |(e─f)| = |(b─c)| * |(d─e)| := by
  euclid_intros
  euclid_apply exists_distincts_points_on_line M b as p
  euclid_apply same_parallels b p a d M K
  euclid_apply same_parallels b p c f M N
  euclid_apply one_base a c b b p AC M
  euclid_apply one_base d f e b p DF M
  euclid_assert 0 < Triangle.area (△ c:b:p)
  euclid_assert Triangle.area (△ a:b:p) * |(e─f)| = Triangle.area (△ c:b:p) * |(d─e)|
  euclid_apply ratios_through |(a─b)| |(b─c)| |(d─e)| |(e─f)| (Triangle.area (△ a:b:p)) (Triangle.area (△ c:b:p))
  euclid_finish
