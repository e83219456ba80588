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

theorem same_ray : ∀ (o a m b : Point) (L : Line),
    distinctPointsOnLine a o L ∧ m.onLine L ∧ m ≠ o ∧ ¬(between a o m) ∧ b ≠ o →
    ∠ m:o:b = ∠ a:o:b ∧ ∠ b:o:m = ∠ b:o:a ∧ ∠ a:o:b = ∠ b:o:a := by
  euclid_intros
  euclid_apply line_from_points b o as M
  euclid_apply equal_angles o a m b b L M
  euclid_finish

theorem same_arm : ∀ (o a m b : Point), between o m a ∧ b ≠ o →
    ∠ m:o:b = ∠ a:o:b ∧ ∠ b:o:m = ∠ b:o:a ∧ ∠ a:o:b = ∠ b:o:a := by
  euclid_intros
  euclid_apply line_from_points a o as L
  euclid_apply same_ray o a m b L
  euclid_finish

theorem flat_corner : ∀ (o m a : Point), between o m a → ∠ m:o:a = 0 ∧ ∠ a:o:m = 0 := by
  euclid_intros
  euclid_apply line_from_points o a as L
  euclid_apply degenerated_angle_if o a m L
  euclid_finish

theorem cevian : ∀ (o a b p : Point) (L : Line), between a p b ∧ a.onLine L ∧ b.onLine L ∧ ¬(o.onLine L) →
    ∠ a:o:b = ∠ a:o:p + ∠ p:o:b ∧ ∠ a:o:b < ∟ + ∟ := by
  euclid_intros
  euclid_assert p.onLine L ∧ between b p a ∧ o ≠ a ∧ o ≠ b
  euclid_apply line_from_points o a as OA
  euclid_apply line_from_points o b as OB
  euclid_assert ¬(p.onLine OA) ∧ ¬(p.onLine OB)
  euclid_apply pasch_2 a p b OA
  euclid_apply pasch_2 b p a OB
  euclid_apply sum_angles_onlyif o a b p OA OB
  euclid_finish

-- A vertex of a triangle is off the side opposite.
theorem off_side : ∀ (a b c : Point) (L M : Line),
    distinctPointsOnLine a b L ∧ ¬(c.onLine L) ∧ a.onLine M ∧ c.onLine M → ¬(b.onLine M) := by
  euclid_intros
  euclid_finish

-- I.10
theorem halved : ∀ (a b : Point), a ≠ b → ∃ m : Point, between a m b ∧ |(a─m)| = |(m─b)| := by
  euclid_intros
  euclid_apply line_from_points a b as L
  euclid_apply circle_from_points a b as α
  euclid_apply circle_from_points b a as β
  euclid_apply point_off_line a b L as p
  euclid_assert α.intersectsCircle β
  euclid_apply intersection_same_side α β p a b L as c
  euclid_apply intersection_opposite_side α β p a b L as d
  euclid_assert ¬(c.onLine L) ∧ ¬(c.sameSide d L)
  euclid_assert |(a─c)| = |(b─c)| ∧ |(a─d)| = |(b─d)|
  euclid_apply line_from_points c d as M
  euclid_apply intersection_lines L M as m
  euclid_assert between c m d
  euclid_apply circle_points_between c d m α
  euclid_apply circle_points_between c d m β
  euclid_apply point_in_circle_onlyif a b m α
  euclid_apply point_in_circle_onlyif b a m β
  euclid_assert m ≠ a ∧ m ≠ b
  euclid_assert between a m b
  euclid_assert ¬(a.onLine M) ∧ a ≠ c ∧ b ≠ c
  euclid_apply three_sides a c d b c d
  euclid_apply same_arm c d m a
  euclid_apply same_arm c d m b
  euclid_apply two_sides a c m b c m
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

theorem leaning : ∀ (a o b c e : Point) (L M : Line),
    between a o b ∧ a.onLine L ∧ o.onLine L ∧ o.onLine M ∧ e.onLine M ∧ e.sameSide c L ∧ c.sameSide a M →
    ∠ a:o:c + ∠ c:o:b = ∠ a:o:e + ∠ e:o:b := by
  euclid_intros
  euclid_assert ¬(c.onLine L) ∧ ¬(e.onLine L) ∧ ¬(c.onLine M) ∧ b.onLine L ∧ o ≠ c ∧ o ≠ e ∧ o ≠ b ∧ o ≠ a
  euclid_apply line_from_points o c as N
  euclid_apply sum_angles_onlyif o a e c L M
  euclid_apply sum_angles_onlyif o c b e N L
  euclid_finish

-- I.13
theorem adjacent_angles : ∀ (a o b c : Point), between a o b ∧ o ≠ c → ∠ a:o:c + ∠ c:o:b = ∟ + ∟ := by
  euclid_intros
  euclid_assert a ≠ o ∧ b ≠ o ∧ between b o a ∧ c ≠ o
  euclid_apply angle_symm a o c
  euclid_apply angle_symm c o b
  euclid_apply line_from_points a b as L
  euclid_assert o.onLine L
  by_cases c.onLine L
  · by_cases between a o c
    · euclid_apply degenerated_angle_if o c b L
      euclid_finish
    · euclid_apply degenerated_angle_if o a c L
      euclid_assert between c o b
      euclid_finish
  · euclid_apply raised a o c L as e
    euclid_assert ¬(e.onLine L) ∧ o ≠ e
    euclid_apply perpendicular_onlyif a b o e L
    euclid_apply line_from_points o e as M
    by_cases c.onLine M
    · euclid_assert ¬(between c o e)
      euclid_apply same_ray o c e a M
      euclid_apply same_ray o c e b M
      euclid_finish
    · by_cases c.sameSide a M
      · euclid_apply leaning a o b c e L M
        euclid_finish
      · euclid_apply leaning b o a c e L M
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
  euclid_assert b ≠ a
  euclid_apply same_arm a c o b
  euclid_apply same_arm c a o d
  euclid_finish

-- I.16: the angle at a, laid beside the angle at c
theorem angle_moved : ∀ (a b c : Point) (L BC : Line),
    distinctPointsOnLine a c L ∧ ¬(b.onLine L) ∧ b.onLine BC ∧ c.onLine BC →
    ∃ d : Point, b.opposingSides d L ∧ a.sameSide d BC ∧ ∠ b:a:c = ∠ a:c:d ∧
    ∠ b:c:d = ∠ b:a:c + ∠ a:c:b ∧ ∠ b:c:d < ∟ + ∟ := by
  euclid_intros
  euclid_apply halved a c as m
  euclid_assert m.onLine L ∧ between c m a ∧ b ≠ c
  euclid_apply doubled b m as d
  euclid_assert ¬(d.onLine L) ∧ d ≠ c
  euclid_apply half_turn a b c d m
  euclid_apply line_from_points b d as BD
  euclid_apply off_side m c b L BD
  euclid_apply off_side c m b L BC
  euclid_apply pasch_2 c m a BC
  euclid_apply pasch_2 b m d BC
  euclid_apply cevian c b d m BD
  euclid_apply same_arm c a m b
  euclid_apply same_arm c a m d
  use d
  euclid_finish

-- I.17
theorem two_angles : ∀ (a b c : Point) (L : Line), distinctPointsOnLine a c L ∧ ¬(b.onLine L) →
    ∠ b:a:c + ∠ a:c:b < ∟ + ∟ := by
  euclid_intros
  euclid_apply line_from_points b c as BC
  euclid_apply angle_moved a b c L BC as d
  euclid_finish

theorem open_angle : ∀ (o a b : Point) (L : Line), distinctPointsOnLine o a L ∧ ¬(b.onLine L) →
    0 < ∠ a:o:b ∧ ∠ a:o:b < ∟ + ∟ ∧ ∠ b:o:a = ∠ a:o:b := by
  euclid_intros
  euclid_finish

theorem off_upright : ∀ (o a b : Point) (L : Line), distinctPointsOnLine o a L ∧ b ≠ o ∧ ∠ a:o:b = ∟ → ¬(b.onLine L) := by
  euclid_intros
  euclid_finish

-- I.18
theorem longer_side : ∀ (a b c : Point) (L : Line),
    distinctPointsOnLine a b L ∧ ¬(c.onLine L) ∧ |(a─c)| < |(a─b)| → ∠ a:b:c < ∠ a:c:b := by
  euclid_intros
  euclid_assert c ≠ a ∧ c ≠ b
  euclid_apply laid_off a b a c L as d
  euclid_assert between a d b
  euclid_apply equal_legs a c d
  euclid_apply adjacent_angles a d b c
  euclid_apply two_angles d c b L
  euclid_apply cevian c a b d L
  euclid_apply same_arm b a d c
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
  euclid_assert between a b d ∧ c ≠ d
  euclid_apply equal_legs b c d
  euclid_apply cevian c a d b L
  euclid_apply line_from_points c a as CA
  euclid_assert 0 < ∠ a:c:b
  euclid_apply same_arm d a b c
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

theorem gap : ∀ (a b c : Point) (L : Line), a.onLine L ∧ b.onLine L ∧ c.onLine L ∧ a ≠ b ∧ a ≠ c ∧ ¬(between b a c) →
    |(b─c)| + |(a─b)| = |(a─c)| ∨ |(b─c)| + |(a─c)| = |(a─b)| := by
  euclid_intros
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

theorem nested_angles : ∀ (o a b p : Point) (OA OB : Line),
    distinctPointsOnLine o a OA ∧ distinctPointsOnLine o b OB ∧ ¬(b.onLine OA) ∧ p ≠ o ∧ ¬(p.opposingSides b OA) →
    ∠ a:o:b = ∠ a:o:p + ∠ p:o:b ∨ ∠ a:o:p = ∠ a:o:b + ∠ b:o:p := by
  euclid_intros
  euclid_assert a ≠ o ∧ b ≠ o ∧ o ≠ p ∧ ¬(a.onLine OB)
  by_cases p.onLine OA
  · by_cases between a o p
    · euclid_apply adjacent_angles a o p b
      euclid_apply flat_angle_onlyif a o p
      euclid_finish
    · euclid_apply degenerated_angle_if o a p OA
      euclid_apply same_ray o a p b OA
      euclid_finish
  · euclid_assert p.sameSide b OA ∧ b.sameSide p OA
    by_cases p.onLine OB
    · euclid_assert ¬(between b o p)
      euclid_apply degenerated_angle_if o b p OB
      euclid_apply same_ray o b p a OB
      euclid_finish
    · by_cases a.sameSide p OB
      · euclid_apply sum_angles_onlyif o a b p OA OB
        euclid_finish
      · euclid_apply line_from_points o p as OP
        euclid_apply sum_angles_onlyif o a p b OA OP
        euclid_finish

-- The three angles that three rays from o make, by the side of oa on which the third lies.
theorem angles_from_a_ray : ∀ (o a b p : Point) (OA OB : Line),
    distinctPointsOnLine o a OA ∧ distinctPointsOnLine o b OB ∧ ¬(b.onLine OA) ∧ p ≠ o →
    (¬(p.opposingSides b OA) → ∠ a:o:b = ∠ a:o:p + ∠ p:o:b ∨ ∠ a:o:p = ∠ a:o:b + ∠ b:o:p) ∧
    (¬(p.sameSide b OA) → ∠ p:o:b = ∠ p:o:a + ∠ a:o:b ∨ ∠ p:o:b + ∠ p:o:a + ∠ a:o:b = 4 * ∟) := by
  euclid_intros
  constructor
  · euclid_intros
    euclid_apply nested_angles o a b p OA OB
    euclid_finish
  · euclid_intros
    euclid_apply extend_point OB b o as e
    euclid_assert ¬(e.onLine OA) ∧ e ≠ o ∧ b ≠ o ∧ a ≠ o ∧ o ≠ p
    euclid_apply adjacent_angles e o b a
    euclid_apply adjacent_angles e o b p
    euclid_apply angle_symm e o a
    euclid_apply angle_symm e o p
    euclid_apply angle_symm a o p
    euclid_apply nested_angles o a e p OA OB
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
