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

theorem cross_products : ∀ (x y z w : ℝ), 0 < y ∧ 0 < w ∧ x / y = z / w → x * w = z * y := by
  euclid_intros
  euclid_finish

theorem equal_quotients : ∀ (x y z w : ℝ), 0 < y ∧ 0 < w ∧ x * w = z * y → x / y = z / w := by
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
