-- Steps of algebra, one multiplication or cancellation at a time.

theorem cancel_factor : ∀ (x y z : ℝ), 0 < z ∧ z * x = z * y → x = y := by
  euclid_intros
  euclid_finish

theorem equal_roots : ∀ (x y : ℝ), 0 ≤ x ∧ 0 ≤ y ∧ x * x = y * y → x = y := by
  euclid_intros
  euclid_finish

-- II.5 and II.6
theorem difference_of_squares : ∀ (x y m h : ℝ), x + h = m ∧ m + h = y → x * y + h * h = m * m := by
  euclid_intros
  euclid_finish

-- II.4 and II.7
theorem square_of_sum : ∀ (x y s : ℝ), x + y = s →
    s * s = x * x + 2 * (x * y) + y * y ∧ s * s + x * x = 2 * (s * x) + y * y := by
  euclid_intros
  euclid_finish

-- V.11
theorem ratios_through : ∀ (a b c d x y : ℝ), a * y = x * b ∧ d * x = y * c ∧ 0 < y → a * d = b * c := by
  euclid_intros
  euclid_assert a * y * d = x * b * d
  euclid_assert d * x * b = y * c * b
  euclid_apply cancel_factor (a * d) (b * c) y
  euclid_finish

-- V.18
theorem ratios_of_sums : ∀ (a b c d s t : ℝ), a * d = b * c ∧ a + b = s ∧ c + d = t → a * t = s * c ∧ b * t = s * d := by
  euclid_intros
  euclid_finish

theorem ratio_twice : ∀ (x y z r s : ℝ), x * r = y * s ∧ y * r = z * s → z * s * s = x * r * r := by
  euclid_intros
  euclid_assert x * r * r = y * s * r
  euclid_assert y * r * s = z * s * s
  euclid_finish

-- Three lengths in proportion to the sides of a triangle do not lie end to end.
theorem scaled_detour : ∀ (x y z u v w k l : ℝ),
    0 < k ∧ 0 < l ∧ k * u = x * l ∧ k * v = y * l ∧ k * w = z * l ∧ z < x + y → u + v ≠ w := by
  euclid_intros
  euclid_assert k * u + k * v = k * w
  euclid_apply cancel_factor (x + y) z l
  euclid_finish

-- V.17
theorem ratios_of_parts : ∀ (a b c d s t : ℝ), a * t = s * c ∧ a + b = s ∧ c + d = t → a * d = b * c ∧ b * t = s * d := by
  euclid_intros
  euclid_finish

-- II.2
theorem square_in_parts : ∀ (x y s : ℝ), x + y = s → s * x + s * y = s * s := by
  euclid_intros
  euclid_finish

-- V.22
theorem compound_ratio : ∀ (t u v b c x y : ℝ), t * x = u * b ∧ u * y = v * c → t * x * y = v * b * c := by
  euclid_intros
  euclid_assert t * x * y = u * b * y
  euclid_assert u * y * b = v * c * b
  euclid_finish

-- Two compound ratios that are equal and share one part have the same other part.
theorem ratio_left : ∀ (t u k l p q r s : ℝ), t * l * q = u * k * p ∧ t * l * s = u * k * r ∧ 0 < t ∧ 0 < l →
    r * q = p * s := by
  euclid_intros
  euclid_assert t * l * q * r = u * k * p * r
  euclid_assert t * l * s * p = u * k * r * p
  euclid_apply cancel_factor (l * r * q) (l * p * s) t
  euclid_apply cancel_factor (r * q) (p * s) l
  euclid_finish
