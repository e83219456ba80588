-- Two arms of given lengths, and the angle between them.

-- The distance between the ends of two arms, whether they make a triangle or lie on one line.
theorem span : ∀ (a b c : Point), a ≠ b ∧ a ≠ c →
    (∠ b:a:c = 0 → |(b─c)| + |(a─b)| = |(a─c)| ∨ |(b─c)| + |(a─c)| = |(a─b)|) ∧
    (∠ b:a:c = ∟ + ∟ → |(b─c)| = |(a─b)| + |(a─c)|) ∧
    (0 < ∠ b:a:c ∧ ∠ b:a:c < ∟ + ∟ → 0 < Triangle.area (△ b:a:c) ∧ |(b─c)| < |(a─b)| + |(a─c)| ∧
    |(a─b)| < |(b─c)| + |(a─c)| ∧ |(a─c)| < |(b─c)| + |(a─b)|) := by
  euclid_intros
  euclid_apply line_from_points a b as AB
  by_cases c.onLine AB
  · euclid_finish
  · euclid_apply line_from_points a c as AC
    euclid_apply detour b a c AB
    euclid_apply detour a b c AB
    euclid_apply detour a c b AC
    euclid_finish

-- I.4, for flat triangles too
theorem third_side : ∀ (a b c d e f : Point),
    a ≠ b ∧ a ≠ c ∧ |(a─b)| = |(d─e)| ∧ |(a─c)| = |(d─f)| ∧ ∠ b:a:c = ∠ e:d:f → |(b─c)| = |(e─f)| := by
  euclid_intros
  euclid_apply span a b c
  euclid_apply span d e f
  by_cases 0 < ∠ b:a:c ∧ ∠ b:a:c < ∟ + ∟
  · euclid_apply two_sides b a c e d f
    euclid_finish
  · euclid_finish

-- I.22 and I.23
theorem copied : ∀ (d e f a b p : Point) (DE AB : Line),
    distinctPointsOnLine d e DE ∧ ¬(f.onLine DE) ∧ distinctPointsOnLine a b AB ∧ ¬(p.onLine AB) →
    ∃ g : Point, g.sameSide p AB ∧ |(a─g)| = |(d─f)| ∧ ∠ b:a:g = ∠ e:d:f := by
  euclid_intros
  euclid_apply line_from_points e f as EF
  euclid_apply line_from_points d f as DF
  euclid_apply superposition d e f a b p DE EF DF AB as (x, g, XG, AG)
  use g
  euclid_finish

-- I.24, with the two triangles on one base
theorem opened : ∀ (a b c g : Point) (AB : Line),
    distinctPointsOnLine a b AB ∧ g.sameSide c AB ∧ |(a─g)| = |(a─c)| ∧ ∠ b:a:g < ∠ b:a:c → |(b─g)| < |(b─c)| := by
  euclid_intros
  euclid_apply line_from_points a c as AC
  euclid_apply line_from_points a g as AG
  euclid_assert g.sameSide b AC
  euclid_apply halved g c as m
  euclid_apply line_from_points a m as AM
  euclid_assert m.sameSide b AC ∧ m.sameSide c AB
  euclid_assert b.opposingSides c AM
  euclid_apply line_from_points b c as BC
  euclid_apply intersection_lines AM BC as k
  euclid_assert between b k c
  euclid_apply three_sides g m a c m a
  euclid_apply adjacent_angles g m c a
  euclid_apply on_mediator g c m a k AM
  euclid_assert ¬(between b k g)
  euclid_apply span k b g
  euclid_finish
