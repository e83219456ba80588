theorem Calc.carry (r : ℝ → ℝ → Prop) {a b c d : ℝ} (h : r a b) (p : a = c) (q : b = d) : r c d := p ▸ q ▸ h
theorem Calc.add {a b c d : ℝ} (p : a = c) (q : b = d) : a + b = c + d := congr (congrArg _ p) q
theorem Calc.sub {a b c d : ℝ} (p : a = c) (q : b = d) : a - b = c - d := congr (congrArg _ p) q
theorem Calc.mul {a b c d : ℝ} (p : a = c) (q : b = d) : a * b = c * d := congr (congrArg _ p) q
theorem Calc.add_comm {a b : ℝ} : a + b = b + a := Lean.Grind.Semiring.add_comm a b
theorem Calc.ne_of_lt {a b : ℝ} (h : a < b) : a ≠ b := Lean.Grind.Preorder.ne_of_lt h
theorem Calc.le_of_not_lt {a b : ℝ} (h : ¬a < b) : b ≤ a := Lean.Grind.LinearOrder.le_of_not_lt h
theorem Calc.lt_of_not_le {a b : ℝ} (h : ¬a ≤ b) : b < a := Lean.Grind.LinearOrder.lt_of_not_le h
theorem Calc.lt_or_gt {a b : ℝ} (h : a ≠ b) : a < b ∨ b < a := (Lean.Grind.LinearOrder.trichotomy a b).imp_right (·.resolve_left h)
theorem Calc.quotient (a b : ℝ) (h : ¬b = 0) : a / b * b = a := Lean.Grind.Field.div_mul_cancel h
theorem Calc.over_zero (a b : ℝ) (h : b = 0) : a / b = 0 := h.symm ▸ Lean.Grind.Field.div_zero
theorem Calc.same_quotient (a b c d : ℝ) (p : a = b) (q : c = d) : a / c = b / d := congr (congrArg _ p) q
theorem Calc.pos {a b : ℝ} (h : a < b) : 0 < b - a := Lean.Grind.OrderedAdd.sub_pos_iff.2 h
theorem Calc.nonneg {a b : ℝ} (h : a ≤ b) : 0 ≤ b - a := Lean.Grind.OrderedAdd.sub_nonneg_iff.2 h
theorem Calc.nonzero {a b : ℝ} (h : a ≠ b) : b - a ≠ 0 := fun e => h (Lean.Grind.AddCommGroup.sub_eq_zero_iff.1 e).symm
theorem Calc.nonneg_of_pos {a : ℝ} (h : 0 < a) : 0 ≤ a := Lean.Grind.Preorder.le_of_lt h
theorem Calc.nonzero_of_pos {a : ℝ} (h : 0 < a) : a ≠ 0 := Lean.Grind.Preorder.ne_of_gt h
theorem Calc.mul_pos {a b : ℝ} (p : 0 < a) (q : 0 < b) : 0 < a * b := Lean.Grind.OrderedRing.mul_pos p q
theorem Calc.mul_nonneg {a b : ℝ} (p : 0 ≤ a) (q : 0 ≤ b) : 0 ≤ a * b := Lean.Grind.OrderedRing.mul_nonneg p q
theorem Calc.mul_nonzero {a b : ℝ} (p : a ≠ 0) (q : b ≠ 0) : a * b ≠ 0 := fun e => (Lean.Grind.Field.of_mul_eq_zero e).elim p q
theorem Calc.square (a : ℝ) : 0 ≤ a * a := Lean.Grind.Semiring.pow_two a ▸ Lean.Grind.OrderedRing.sq_nonneg
theorem Calc.add_pos {a b : ℝ} (p : 0 < a) (q : 0 ≤ b) : 0 < a + b := Lean.Grind.Preorder.lt_of_lt_of_le ((Lean.Grind.Semiring.add_zero a).symm ▸ p : 0 < a + 0) (Lean.Grind.OrderedAdd.add_le_right a q)
theorem Calc.number (a : ℝ) (n : Nat) (h : a = OfNat.ofNat (n + 1)) : 0 < a := by rw [h, Lean.Grind.Semiring.ofNat_succ, Lean.Grind.Semiring.add_comm]; exact Calc.add_pos Lean.Grind.OrderedRing.zero_lt_one (Lean.Grind.OrderedRing.ofNat_nonneg n)
theorem Calc.add_zero {a b c : ℝ} (h : a ≠ 0) (k : ℝ) (e : b = c) : a + k * (c - b) ≠ 0 := by rwa [e, Lean.Grind.AddCommGroup.sub_self, Lean.Grind.Semiring.mul_zero, Lean.Grind.Semiring.add_zero]
theorem Calc.zero {a : ℝ} (h : a ≠ 0) (e : a = 0) : False := h e
theorem Calc.some_point : Nonempty Point := arbitrary_point.elim fun a _ => ⟨a⟩
theorem Calc.some_line : Nonempty Line := Calc.some_point.elim fun a => (distinct_points a).elim fun b h => (line_from_points a b h).elim fun L _ => ⟨L⟩
theorem Calc.some_circle : Nonempty Circle := Calc.some_point.elim fun a => (distinct_points a).elim fun b h => (circle_from_points a b h).elim fun α _ => ⟨α⟩
theorem Calc.witness {α : Type} (n : Nonempty α) (p : α → Prop) : ∃ x, (∃ y, p y) → p x := (Classical.em (∃ y, p y)).elim (fun ⟨x, h⟩ => ⟨x, fun _ => h⟩) fun h => n.elim fun x => ⟨x, fun e => (h e).elim⟩
theorem Calc.exception {α : Type} (n : Nonempty α) (p : α → Prop) : ∃ x, p x → ∀ y, p y := (Calc.witness n (¬p ·)).elim fun x h => ⟨x, fun q y => Classical.byContradiction fun e => h ⟨y, e⟩ q⟩
