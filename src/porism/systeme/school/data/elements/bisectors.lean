-- Bisectors of angles. The foot of p on a line is a point x of it, with a second point y and a right angle p:x:y.

-- I.9
theorem bisected : ∀ (a b c : Point) (AB : Line), distinctPointsOnLine a b AB ∧ ¬(c.onLine AB) →
    ∃ x : Point, between b x c ∧ ∠ b:a:x = ∠ c:a:x := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  euclid_apply line_from_points b c as BC
  euclid_apply laid_off a c a b AC as d
  euclid_apply halved b d as m
  euclid_apply line_from_points b d as BD
  euclid_apply three_sides b a m d a m
  euclid_apply line_from_points a m as AM
  euclid_assert b.opposingSides c AM
  euclid_apply intersection_lines AM BC as x
  euclid_assert between b x c
  euclid_assert ¬(between m a x)
  use x
  euclid_finish

-- The foot x of p on the line oa lies on the ray that makes an acute angle with op.
theorem foot_on_arm : ∀ (o a p x y : Point) (L : Line),
    distinctPointsOnLine o a L ∧ distinctPointsOnLine x y L ∧ ¬(p.onLine L) ∧ ∠ p:x:y = ∟ ∧ x ≠ o →
    ∠ o:x:p = ∟ ∧ ∠ x:o:p < ∟ ∧
    (between a o x → ∠ a:o:p + ∠ x:o:p = ∟ + ∟) ∧ (¬(between a o x) → ∠ a:o:p = ∠ x:o:p) := by
  euclid_intros
  euclid_apply line_from_points x p as M
  euclid_apply line_from_points o p as N
  euclid_apply right_angles y p o p x L M
  euclid_apply two_angles o p x L
  by_cases between a o x
  · euclid_apply adjacent_angles a o x p
    euclid_finish
  · euclid_finish

theorem foot_at_vertex : ∀ (o a p x y : Point) (L : Line),
    distinctPointsOnLine o a L ∧ distinctPointsOnLine x y L ∧ ¬(p.onLine L) ∧ ∠ p:x:y = ∟ →
    (x = o → ∠ a:o:p = ∟) ∧ (∠ a:o:p = ∟ → x = o) := by
  euclid_intros
  by_cases x = o
  · euclid_apply line_from_points x p as M
    euclid_apply right_angles y p a p x L M
    euclid_finish
  · euclid_apply foot_on_arm o a p x y L
    euclid_finish

theorem foot_between : ∀ (a b p x y : Point) (L : Line),
    distinctPointsOnLine a b L ∧ distinctPointsOnLine x y L ∧ ¬(p.onLine L) ∧ ∠ p:x:y = ∟ ∧
    ∠ b:a:p < ∟ ∧ ∠ a:b:p < ∟ → between a x b := by
  euclid_intros
  euclid_apply foot_at_vertex a b p x y L
  euclid_apply foot_at_vertex b a p x y L
  euclid_apply foot_on_arm a b p x y L
  euclid_apply foot_on_arm b a p x y L
  euclid_finish

-- A point on either bisector of two lines is as far from one as from the other.
theorem heights_of_angles : ∀ (o a b p x y u v : Point) (L M : Line),
    distinctPointsOnLine o a L ∧ distinctPointsOnLine x y L ∧ ¬(p.onLine L) ∧ ∠ p:x:y = ∟ ∧
    distinctPointsOnLine o b M ∧ distinctPointsOnLine u v M ∧ ¬(p.onLine M) ∧ ∠ p:u:v = ∟ ∧
    (∠ a:o:p = ∠ b:o:p ∨ ∠ a:o:p + ∠ b:o:p = ∟ + ∟) → |(p─x)| = |(p─u)| ∧ |(o─x)| = |(o─u)| := by
  euclid_intros
  euclid_apply foot_at_vertex o a p x y L
  euclid_apply foot_at_vertex o b p u v M
  by_cases x = o
  · euclid_assert u = o
    euclid_finish
  · euclid_apply foot_on_arm o a p x y L
    euclid_apply foot_on_arm o b p u v M
    euclid_assert ∠ x:o:p = ∠ u:o:p
    euclid_apply school_aas x o p u o p L
    euclid_finish

theorem angles_of_heights : ∀ (o a b p x y u v : Point) (L M : Line),
    distinctPointsOnLine o a L ∧ distinctPointsOnLine x y L ∧ ¬(p.onLine L) ∧ ∠ p:x:y = ∟ ∧
    distinctPointsOnLine o b M ∧ distinctPointsOnLine u v M ∧ ¬(p.onLine M) ∧ ∠ p:u:v = ∟ ∧
    |(p─x)| = |(p─u)| → ∠ a:o:p = ∠ b:o:p ∨ ∠ a:o:p + ∠ b:o:p = ∟ + ∟ := by
  euclid_intros
  euclid_apply foot_at_vertex o a p x y L
  euclid_apply foot_at_vertex o b p u v M
  euclid_apply line_from_points o p as OP
  have : x ≠ o → |(p─x)| < |(p─o)| := by
    euclid_intros
    euclid_apply foot_on_arm o a p x y L
    euclid_apply larger_angle p o x OP
    euclid_finish
  have : u ≠ o → |(p─u)| < |(p─o)| := by
    euclid_intros
    euclid_apply foot_on_arm o b p u v M
    euclid_apply larger_angle p o u OP
    euclid_finish
  by_cases x = o
  · euclid_assert u = o
    euclid_finish
  · euclid_assert u ≠ o
    euclid_apply foot_on_arm o a p x y L
    euclid_apply foot_on_arm o b p u v M
    euclid_apply school_hl p o x p o u OP
    euclid_apply three_sides p o x p o u
    euclid_finish

-- IV.4, for the circles outside the triangle too
theorem third_bisector : ∀ (a b c p : Point) (AB BC CA : Line),
    distinctPointsOnLine a b AB ∧ distinctPointsOnLine b c BC ∧ distinctPointsOnLine c a CA ∧
    ¬(p.onLine AB) ∧ ¬(p.onLine BC) ∧ ¬(p.onLine CA) ∧
    (∠ a:b:p = ∠ c:b:p ∨ ∠ a:b:p + ∠ c:b:p = ∟ + ∟) ∧ (∠ b:c:p = ∠ a:c:p ∨ ∠ b:c:p + ∠ a:c:p = ∟ + ∟) →
    ∠ b:a:p = ∠ c:a:p ∨ ∠ b:a:p + ∠ c:a:p = ∟ + ∟ := by
  euclid_intros
  euclid_apply dropped a b p AB as (f, x)
  euclid_apply dropped b c p BC as (d, y)
  euclid_apply dropped c a p CA as (e, z)
  euclid_apply heights_of_angles b a c p f x d y AB BC
  euclid_apply heights_of_angles c b a p d y e z BC CA
  euclid_apply angles_of_heights a b c p f x e z AB CA
  euclid_finish

theorem inside_angle : ∀ (o a b p : Point) (OA OB : Line),
    distinctPointsOnLine o a OA ∧ distinctPointsOnLine o b OB ∧ p.sameSide b OA ∧ p.sameSide a OB →
    ∠ a:o:p + ∠ b:o:p = ∠ a:o:b ∧ ∠ a:o:b < ∟ + ∟ := by
  euclid_intros
  euclid_apply sum_angles_onlyif o a b p OA OB
  euclid_finish
