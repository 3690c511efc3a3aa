package solve

import (
	"context"
	"slices"
)

// improves is how much better an option must be to replace a state's own: a little more than rounding can explain.
const improves = 1 + 1e-14

// policyIteration solves a small decision process by policy iteration.
//
// Each policy is valued by eliminating its states one by one, which is exact however rarely a loop is left. A state that the
// policy keeps in the loop for ever is worth 0, and a policy changes only for the better, so staying never passes for winning.
type policyIteration struct {
	// starts holds where each state's options begin.
	starts  []int32
	options []option
	steps   []step

	// policy holds each state's option, counted from its first. It is kept between solves, which are often alike.
	policy []int32
	values []float64

	// equations holds each state's value in terms of states that are eliminated later; order lists those eliminated so far.
	equations []option
	unknowns  []step
	order     []int32
	// turns holds 1 plus each state's place in order, or 0, or -1 while its successors are being eliminated.
	turns   []int32
	weights []float64
	pending []int32
}

// option is worth gain, plus the worth of its steps. Its chance of leaving the loop is leak.
type option struct {
	gain, leak float64
	first, end int32
}

type step struct {
	chance float64
	to     int32
}

func resized[T any](list []T, length int) []T {
	list = slices.Grow(list[:0], length)[:length]
	clear(list)
	return list
}

func (t *policyIteration) reset(states int) {
	if len(t.policy) != states {
		t.policy = resized(t.policy, states)
	}
	t.values, t.weights = resized(t.values, states), resized(t.weights, states)
	t.equations, t.turns = resized(t.equations, states), resized(t.turns, states)
}

func (t *policyIteration) clearOptions() {
	t.starts, t.options, t.steps = t.starts[:0], t.options[:0], t.steps[:0]
}

func (t *policyIteration) addState() { t.starts = append(t.starts, int32(len(t.options))) }

func (t *policyIteration) addOption() {
	t.options = append(t.options, option{first: int32(len(t.steps)), end: int32(len(t.steps))})
}

func (t *policyIteration) addStep(chance float64, to int) {
	t.steps = append(t.steps, step{chance, int32(to)})
	t.options[len(t.options)-1].end++
}

// addExit gives the index of the option, whose gain the caller sets.
func (t *policyIteration) addExit(chance float64) int {
	t.options[len(t.options)-1].leak += chance
	return len(t.options) - 1
}

func (t *policyIteration) solve(ctx context.Context) {
	t.starts = append(t.starts[:len(t.policy)], int32(len(t.options)))
	for state, chosen := range t.policy {
		t.policy[state] = min(chosen, t.starts[state+1]-t.starts[state]-1)
	}
	// The total can only rise; once rounding stops it from doing so, a further change would be noise.
	for total := t.evaluate(); t.improve() && ctx.Err() == nil; {
		before := total
		total = t.evaluate()
		if total <= before {
			break
		}
	}
}

func (t *policyIteration) worth(o *option, steps []step) float64 {
	value := o.gain
	for _, s := range steps[o.first:o.end] {
		value += s.chance * t.values[s.to]
	}
	return value
}

// improve gives each state its best option by the present values.
func (t *policyIteration) improve() (changed bool) {
	for _, state := range t.order {
		options := t.options[t.starts[state]:t.starts[state+1]]
		for i := range options {
			if int32(i) == t.policy[state] {
				continue
			}
			if value := t.worth(&options[i], t.steps); value > t.values[state]*improves {
				t.values[state], t.policy[state], changed = value, int32(i), true
			}
		}
	}
	return changed
}

// evaluate values the policy, and gives the sum over its states.
func (t *policyIteration) evaluate() (total float64) {
	t.order, t.unknowns = t.order[:0], t.unknowns[:0]
	clear(t.turns)
	for state := range t.policy {
		if t.turns[state] == 0 {
			t.visit(int32(state))
		}
	}
	for _, state := range slices.Backward(t.order) {
		t.values[state] = t.worth(&t.equations[state], t.unknowns)
		total += t.values[state]
	}
	return total
}

// visit eliminates a state after its successors, which leaves few unknowns in its equation.
// The stack is its own, since a browser's is too short for a long loop.
func (t *policyIteration) visit(root int32) {
	type frame struct{ state, step int32 }
	t.turns[root] = -1
	for calls := []frame{{state: root}}; len(calls) > 0; {
		top := &calls[len(calls)-1]
		chosen := t.options[t.starts[top.state]+t.policy[top.state]]
		if chosen.first+top.step == chosen.end {
			t.eliminate(top.state, chosen)
			t.order = append(t.order, top.state)
			t.turns[top.state] = int32(len(t.order))
			calls = calls[:len(calls)-1]
			continue
		}
		to := t.steps[chosen.first+top.step].to
		top.step++
		if t.turns[to] == 0 {
			t.turns[to] = -1
			calls = append(calls, frame{state: to})
		}
	}
}

// eliminate rewrites a state's equation without itself, and without the states that were eliminated before it.
func (t *policyIteration) eliminate(state int32, equation option) {
	t.pending = t.pending[:0]
	t.gather(1, t.steps[equation.first:equation.end])
	for known := t.takeEarliest(); known >= 0; known = t.takeEarliest() {
		weight, other := t.weights[known], &t.equations[known]
		t.weights[known] = 0
		equation.gain, equation.leak = equation.gain+weight*other.gain, equation.leak+weight*other.leak
		t.gather(weight, t.unknowns[other.first:other.end])
	}
	// The chance of not coming back is found by adding, since 1 minus that of coming back would lose its digits.
	t.weights[state] = 0
	away := equation.leak
	for _, other := range t.pending {
		away += t.weights[other]
	}
	if away == 0 {
		t.equations[state] = option{leak: 1}
		return
	}
	equation.gain, equation.leak, equation.first = equation.gain/away, equation.leak/away, int32(len(t.unknowns))
	for _, other := range t.pending {
		if t.weights[other] != 0 {
			t.unknowns = append(t.unknowns, step{t.weights[other] / away, other})
			t.weights[other] = 0
		}
	}
	equation.end = int32(len(t.unknowns))
	t.equations[state] = equation
}

// gather adds some steps to the equation being rewritten.
func (t *policyIteration) gather(weight float64, steps []step) {
	for _, s := range steps {
		if add := weight * s.chance; add > 0 {
			if t.weights[s.to] == 0 {
				t.pending = append(t.pending, s.to)
			}
			t.weights[s.to] += add
		}
	}
}

// takeEarliest removes from pending the state that was eliminated first, or gives -1 if none has been.
func (t *policyIteration) takeEarliest() int32 {
	best := -1
	for i, state := range t.pending {
		if t.turns[state] > 0 && (best < 0 || t.turns[state] < t.turns[t.pending[best]]) {
			best = i
		}
	}
	if best < 0 {
		return -1
	}
	state, last := t.pending[best], len(t.pending)-1
	t.pending[best], t.pending = t.pending[last], t.pending[:last]
	return state
}
