-- What follows from Pythagoras: right angles and circles by the squares of lengths.

theorem upright_squares : ∀ (a c x p q : Point) (L M : Line),
    a.onLine L ∧ c.onLine M ∧ distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ →
    |(a─x)| * |(a─x)| + |(c─x)| * |(c─x)| = |(a─c)| * |(a─c)| := by
  euclid_intros
  by_cases a = x
  · euclid_assert |(a─x)| = 0 ∧ |(c─x)| = |(a─c)|
    euclid_finish
  · by_cases c = x
    · euclid_assert |(c─x)| = 0 ∧ |(a─x)| = |(a─c)|
      euclid_finish
    · euclid_apply right_angles p q a c x L M
      euclid_apply school_pythagoras a c x
      euclid_finish

theorem squares_of_upright : ∀ (a b c d x p q : Point) (L M : Line),
    a.onLine L ∧ b.onLine L ∧ c.onLine M ∧ d.onLine M ∧
    distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ →
    |(a─c)| * |(a─c)| + |(b─d)| * |(b─d)| = |(a─d)| * |(a─d)| + |(b─c)| * |(b─c)| := by
  euclid_intros
  euclid_apply upright_squares a c x p q L M
  euclid_apply upright_squares a d x p q L M
  euclid_apply upright_squares b c x p q L M
  euclid_apply upright_squares b d x p q L M
  euclid_finish

theorem squares_along : ∀ (a b x : Point) (L : Line), distinctPointsOnLine a b L ∧ x.onLine L →
    (between x a b → |(b─x)| * |(b─x)| = |(a─x)| * |(a─x)| + |(a─b)| * |(a─b)| + 2 * (|(a─b)| * |(a─x)|)) ∧
    (¬(between x a b) → |(b─x)| * |(b─x)| + 2 * (|(a─b)| * |(a─x)|) = |(a─x)| * |(a─x)| + |(a─b)| * |(a─b)|) := by
  euclid_intros
  by_cases between x a b
  · euclid_apply square_of_sum (|(a─b)|) (|(a─x)|) (|(b─x)|)
    euclid_finish
  · by_cases |(a─x)| + |(b─x)| = |(a─b)|
    · euclid_apply square_of_sum (|(a─x)|) (|(b─x)|) (|(a─b)|)
      euclid_finish
    · euclid_apply square_of_sum (|(a─b)|) (|(b─x)|) (|(a─x)|)
      euclid_finish

-- On the line ab, the difference of the squared distances from a and b fixes a point.
theorem one_by_squares : ∀ (a b x y : Point) (L : Line),
    distinctPointsOnLine a b L ∧ x.onLine L ∧ y.onLine L ∧
    |(a─x)| * |(a─x)| + |(b─y)| * |(b─y)| = |(a─y)| * |(a─y)| + |(b─x)| * |(b─x)| → x = y := by
  euclid_intros
  euclid_apply squares_along a b x L
  euclid_apply squares_along a b y L
  by_cases (between x a b ∧ between y a b) ∨ (¬(between x a b) ∧ ¬(between y a b))
  · euclid_apply cancel_factor (|(a─x)|) (|(a─y)|) (|(a─b)|)
    euclid_finish
  · euclid_apply cancel_factor (|(a─x)|) (-|(a─y)|) (|(a─b)|)
    euclid_finish

theorem on_upright_by_squares : ∀ (a b c d x p q : Point) (L M : Line),
    distinctPointsOnLine a b L ∧ c.onLine M ∧ distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ ∧
    |(a─c)| * |(a─c)| + |(b─d)| * |(b─d)| = |(a─d)| * |(a─d)| + |(b─c)| * |(b─c)| → d.onLine M := by
  euclid_intros
  euclid_apply upright_through a b d L as (y, u, v, N)
  euclid_apply squares_of_upright a b c x x p q L M
  euclid_apply squares_of_upright a b d y y u v L N
  euclid_apply one_by_squares a b x y L
  euclid_apply right_angles u v p v y L N
  euclid_apply one_upright q v x p M
  euclid_finish

theorem upright_by_squares : ∀ (a b c d : Point) (L M : Line),
    distinctPointsOnLine a b L ∧ distinctPointsOnLine c d M ∧
    |(a─c)| * |(a─c)| + |(b─d)| * |(b─d)| = |(a─d)| * |(a─d)| + |(b─c)| * |(b─c)| →
    ∃ x p q : Point, distinctPointsOnLine x p L ∧ distinctPointsOnLine x q M ∧ ∠ p:x:q = ∟ := by
  euclid_intros
  euclid_apply upright_through a b c L as (x, p, q, N)
  euclid_apply on_upright_by_squares a b c d x p q L N
  use x, p, q
  euclid_finish

-- III.36
theorem power_outside : ∀ (o a b p : Point), |(o─a)| = |(o─b)| ∧ between p a b →
    |(a─p)| * |(b─p)| + |(a─o)| * |(a─o)| = |(o─p)| * |(o─p)| := by
  euclid_intros
  euclid_apply line_from_points a b as L
  euclid_apply through_centre o a b L as (m, q, M)
  euclid_apply squares_of_upright a p o m m a q L M
  euclid_apply difference_of_squares (|(a─p)|) (|(b─p)|) (|(p─m)|) (|(a─m)|)
  euclid_finish
