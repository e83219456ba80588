-- Similar triangles, by areas: triangles with an equal angle are as the products of the sides about it.

-- VI.1, for an apex off the line
theorem one_apex : ∀ (a b x c : Point) (L : Line), distinctPointsOnLine a b L ∧ x.onLine L ∧ ¬(c.onLine L) →
    Triangle.area (△ c:a:b) * |(a─x)| = Triangle.area (△ c:a:x) * |(a─b)| := by
  euclid_intros
  euclid_apply dropped a b c L as (h, k)
  euclid_apply height_area c a b h k L
  euclid_apply height_area c a x h k L
  euclid_apply common_factor (Triangle.area (△ c:a:b)) (Triangle.area (△ c:a:x)) |(a─b)| |(a─x)| |(c─h)|
  euclid_finish

-- VI.23, for triangles
theorem one_angle : ∀ (a b c d e f : Point) (AB : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ d ≠ e ∧ d ≠ f ∧ ∠ b:a:c = ∠ e:d:f →
    Triangle.area (△ a:b:c) * |(d─e)| * |(d─f)| = Triangle.area (△ d:e:f) * |(a─b)| * |(a─c)| := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  euclid_apply laid_off a b d e AB as x
  euclid_apply laid_off a c d f AC as y
  euclid_assert ¬(x.onLine AC) ∧ ¬(y.onLine AB)
  euclid_apply equal_angles a b x c y AB AC
  euclid_apply two_sides x a y e d f
  euclid_apply school_congruent_areas a x y d e f AB
  euclid_apply one_apex a b x c AB
  euclid_apply one_apex a c y x AC
  euclid_assert Triangle.area (△ c:a:b) = Triangle.area (△ a:b:c) ∧ Triangle.area (△ c:a:x) = Triangle.area (△ x:a:c)
  euclid_assert Triangle.area (△ x:a:y) = Triangle.area (△ d:e:f)
  euclid_apply compound_ratio (Triangle.area (△ a:b:c)) (Triangle.area (△ x:a:c)) (Triangle.area (△ d:e:f)) |(a─b)| |(a─c)| |(d─e)| |(d─f)|
  euclid_finish

theorem facing_sides : ∀ (a b c d e f : Point) (AB : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ d ≠ e ∧ d ≠ f ∧ e ≠ f ∧ ∠ b:a:c = ∠ e:d:f ∧ ∠ a:b:c = ∠ d:e:f →
    |(b─c)| * |(d─f)| = |(a─c)| * |(e─f)| := by
  euclid_intros
  euclid_apply one_angle a b c d e f AB
  euclid_apply one_angle b a c e d f AB
  euclid_assert Triangle.area (△ b:a:c) = Triangle.area (△ a:b:c) ∧ Triangle.area (△ e:d:f) = Triangle.area (△ d:e:f)
  euclid_assert 0 < Triangle.area (△ a:b:c) ∧ 0 < |(d─e)| ∧ |(b─a)| = |(a─b)| ∧ |(e─d)| = |(d─e)|
  euclid_apply ratio_left (Triangle.area (△ a:b:c)) (Triangle.area (△ d:e:f)) |(a─b)| |(d─e)| |(a─c)| |(d─f)| |(b─c)| |(e─f)|
  euclid_finish

-- VI.4
theorem equiangular : ∀ (a b c d e f : Point) (AB DE : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ distinctPointsOnLine d e DE ∧ ¬(f.onLine DE) ∧
    ∠ b:a:c = ∠ e:d:f ∧ ∠ a:b:c = ∠ d:e:f →
    |(a─b)| * |(e─f)| = |(b─c)| * |(d─e)| ∧ |(a─b)| * |(d─f)| = |(a─c)| * |(d─e)| ∧
    |(b─c)| * |(d─f)| = |(a─c)| * |(e─f)| := by
  euclid_intros
  euclid_assert a ≠ c ∧ b ≠ c ∧ d ≠ f ∧ e ≠ f
  euclid_apply three_angles a b c
  euclid_apply three_angles d e f
  euclid_apply line_from_points a c as AC
  euclid_apply line_from_points b c as BC
  euclid_apply facing_sides a b c d e f AB
  euclid_apply facing_sides a c b d f e AC
  euclid_apply facing_sides b c a e f d BC
  euclid_finish

-- VI.18: a triangle on de with the angles of abc, when the angle at e is there already
theorem equiangular_on : ∀ (a b c d e f : Point) (AB DE EF : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ distinctPointsOnLine d e DE ∧ ¬(f.onLine DE) ∧
    e.onLine EF ∧ f.onLine EF ∧ ∠ a:b:c = ∠ d:e:f →
    ∃ g : Point, g.onLine EF ∧ g.sameSide f DE ∧ ∠ b:a:c = ∠ e:d:g ∧ ∠ a:b:c = ∠ d:e:g := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  euclid_apply line_from_points b c as BC
  euclid_apply superposition a b c d e f AB BC AC DE as (x, y, XY, DY)
  euclid_assert x ≠ d ∧ f ≠ e
  euclid_apply same_ray d x e y DE
  euclid_apply two_angles a c b AB
  euclid_apply lines_intersect y d e f DY DE EF as g
  euclid_assert g.sameSide f DE ∧ ¬(g.onLine DE)
  euclid_apply same_ray d y g e DY
  euclid_apply same_ray e f g d EF
  use g
  euclid_finish

-- VI.6
theorem sides_about_angle : ∀ (a b c d e f : Point) (AB DE : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ distinctPointsOnLine d e DE ∧ ¬(f.onLine DE) ∧
    ∠ a:b:c = ∠ d:e:f ∧ |(a─b)| * |(e─f)| = |(b─c)| * |(d─e)| → ∠ b:a:c = ∠ e:d:f := by
  euclid_intros
  euclid_apply line_from_points e f as EF
  euclid_apply equiangular_on a b c d e f AB DE EF as g
  euclid_apply equiangular a b c d e g AB DE
  euclid_apply cancel_factor |(e─g)| |(e─f)| |(a─b)|
  euclid_assert ¬(between g e f) ∧ g ≠ e
  euclid_assert g = f
  euclid_finish

-- VI.5
theorem sides_in_proportion : ∀ (a b c d e f : Point) (AB DE : Line),
    distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) ∧ distinctPointsOnLine d e DE ∧ ¬(f.onLine DE) ∧
    |(a─b)| * |(e─f)| = |(b─c)| * |(d─e)| ∧ |(a─b)| * |(d─f)| = |(a─c)| * |(d─e)| →
    ∠ b:a:c = ∠ e:d:f ∧ ∠ a:b:c = ∠ d:e:f := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  euclid_apply line_from_points b c as BC
  euclid_apply superposition b a c e d f AB AC BC DE as (x, y, XY, EY)
  euclid_assert x ≠ e ∧ ¬(y.onLine DE)
  euclid_apply same_ray e x d y DE
  euclid_apply equiangular_on a b c d e y AB DE EY as g
  euclid_apply equiangular a b c d e g AB DE
  euclid_apply cancel_factor |(e─g)| |(e─f)| |(a─b)|
  euclid_apply cancel_factor |(d─g)| |(d─f)| |(a─b)|
  euclid_apply three_sides d e f d e g
  euclid_finish
