package propose

import (
	"math/bits"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/schema"
)

// way is a walk from the start to a victory that breaks as few conditions as could be managed.
type way struct {
	nodes []int
	// bars holds the proposed conditions that it had to break, and barredBy what they ask for.
	bars     map[*need]bool
	barredBy map[string]bool
}

// walker looks for that walk. Links alone cannot tell that a key and its door lie on rival branches, so it carries a sheet.
// As in the prover, the sheet holds only the facts that an earlier try has shown to matter. Dice, fights and counters never stop it.
type walker struct {
	*story
	// gates holds the conditions of each link, by paragraph.
	gates [][]gate
	// changes holds what each paragraph does to facts.
	changes [][]change
	// followed gives the bit of each fact that is on the sheet.
	followed map[string]sheet
}

type sheet uint32

type gate struct {
	to    int
	known *schema.Condition
	needs []*need
	// unless holds the needs whose other case this link is.
	unless []*need
}

type change struct {
	fact           string
	gain, optional bool
}

// These bound the work: facts on the sheet, and sheets taken into one paragraph.
const (
	mostFacts  = 24
	mostSheets = 48
)

func (s *story) walk(needs []*need) *way {
	w := &walker{story: s, followed: map[string]sheet{}}
	w.prepare(needs)
	for {
		steps := w.search()
		result, broken := w.replay(steps)
		before := len(w.followed)
		for _, fact := range broken {
			if w.followed[fact] == 0 && len(w.followed) < mostFacts {
				w.followed[fact] = 1 << len(w.followed)
			}
		}
		if len(w.followed) == before {
			return result
		}
	}
}

func (w *walker) prepare(needs []*need) {
	w.gates, w.changes = make([][]gate, len(w.pages)), make([][]change, len(w.pages))
	for _, p := range w.pages {
		for _, c := range p.waysOn() {
			if to := w.byID[c.To]; to != nil {
				w.gates[p.node] = append(w.gates[p.node], gate{to: to.node, known: c.If})
			}
		}
		for _, found := range w.secrets[p] {
			g := gate{to: found.to.node}
			if found.need != nil {
				g.needs = []*need{found.need}
			}
			w.gates[p.node] = append(w.gates[p.node], g)
		}
		// What is left are the ways back from a visit.
		for _, to := range w.links[p.node] {
			if !slices.ContainsFunc(w.gates[p.node], func(g gate) bool { return g.to == to }) {
				w.gates[p.node] = append(w.gates[p.node], gate{to: to})
			}
		}
		for _, e := range p.effects() {
			if gain := slices.Contains(gainOps, e.Op); gain || e.Op == schema.Drop || e.Op == schema.Erase {
				w.changes[p.node] = append(w.changes[p.node], change{fold.ID(e.Name), gain, e.Op == schema.MayTake || !gain})
			}
		}
	}
	for _, n := range needs {
		if g := w.gateOf(n.link); g != nil && (!n.doubtful || n.pending) && w.willHold(n) {
			g.needs = append(g.needs, n)
			for _, b := range n.others {
				if other := w.gateOf(b.place); other != nil {
					other.unless = append(other.unless, n)
				}
			}
		}
	}
	for _, t := range w.things {
		for _, m := range t.gains {
			clause, _ := w.gainClauses(m)
			w.changes[m.line.page.node] = append(w.changes[m.line.page.node], change{fold.ID(t.id), true, clause == "may take" || w.has("if", m.line)})
		}
		if t.picked && !t.carried {
			w.changes[w.start.node] = append(w.changes[w.start.node], change{fold.ID(t.id), true, true})
		}
	}
}

// willHold reports whether a need is to become a condition, which it cannot while it names a thing that nothing gives.
func (w *walker) willHold(n *need) bool {
	return !slices.ContainsFunc(n.things, isNeverGiven) && (!n.pending || n.things != nil)
}

func (w *walker) gateOf(link place) *gate {
	if link.line == nil || w.byID[link.link().To] == nil {
		return nil
	}
	gates, to := w.gates[link.line.page.node], w.byID[link.link().To].node
	for i := range gates {
		if gates[i].to == to {
			return &gates[i]
		}
	}
	return nil
}

// step is a paragraph entered with a sheet.
type step struct {
	node int
	held sheet
	// via is the link taken to get here from the step before.
	via    *gate
	before *step
}

// search finds a walk to a victory, trying all those that break fewer conditions first. It is nil if links lead to none.
func (w *walker) search() []*step {
	first := &step{node: w.start.node}
	for _, t := range w.things {
		if t.carried {
			first.held |= w.followed[fold.ID(t.id)]
		}
	}
	entered := make([][]sheet, len(w.pages))
	// A proposed condition can be withdrawn, so breaking one is tried before breaking one that the book has.
	var queues [3][]*step
	queues[0] = []*step{first}
	for {
		cost := slices.IndexFunc(queues[:], func(queue []*step) bool { return len(queue) > 0 })
		if cost < 0 {
			return nil
		}
		at := queues[cost][0]
		queues[cost] = queues[cost][1:]
		if !admits(entered[at.node], at.held) {
			continue
		}
		entered[at.node] = append(entered[at.node], at.held)
		if slices.Contains(w.victories, at.node) {
			return at.trail()
		}
		for _, held := range w.sheetsAfter(at) {
			for i := range w.gates[at.node] {
				g := &w.gates[at.node][i]
				cost := w.cost(g, held)
				queues[cost] = append(queues[cost], &step{g.to, held | w.followed[visit(w.pages[at.node])], g, at})
			}
		}
	}
}

// admits lets a new sheet into a paragraph: any while there is room, then only one that holds more than all before it.
func admits(entered []sheet, held sheet) bool {
	if len(entered) < mostSheets {
		return !slices.Contains(entered, held)
	}
	return !slices.ContainsFunc(entered, func(other sheet) bool { return bits.OnesCount32(uint32(other)) >= bits.OnesCount32(uint32(held)) })
}

func (at *step) trail() []*step {
	var steps []*step
	for ; at != nil; at = at.before {
		steps = append(steps, at)
	}
	slices.Reverse(steps)
	return steps
}

// sheetsAfter gives the sheet once a paragraph has run, and the same for a reader who turns down all that they may.
func (w *walker) sheetsAfter(at *step) []sheet {
	eager, wary := at.held, at.held
	for _, c := range w.changes[at.node] {
		bit := w.followed[c.fact]
		switch {
		case !c.gain:
			eager, wary = eager&^bit, wary&^bit
		case c.optional:
			eager |= bit
		default:
			eager, wary = eager|bit, wary|bit
		}
	}
	return slices.Compact([]sheet{eager, wary})
}

// truth is what is known of a condition. It may be both, when a fact is not followed.
type truth struct{ can, cannot bool }

func (w *walker) cost(g *gate, held sheet) int {
	has := func(fact string) truth {
		bit := w.followed[fact]
		return truth{bit == 0 || held&bit != 0, held&bit == 0}
	}
	switch {
	case g.known != nil && !judge(g.known, has).can:
		return 2
	case len(g.broken(has)) > 0:
		return 1
	}
	return 0
}

// broken lists the proposed conditions that keep a link shut.
func (g *gate) broken(has func(string) truth) []*need {
	var broken []*need
	for _, n := range g.needs {
		if !n.judge(has).can {
			broken = append(broken, n)
		}
	}
	if !slices.ContainsFunc(g.unless, func(n *need) bool { return n.judge(has).cannot }) {
		broken = append(broken, g.unless...)
	}
	return broken
}

func (n *need) judge(has func(string) truth) truth {
	var parts []truth
	for _, fact := range n.facts {
		if strings.Contains(fact, ">=") {
			parts = append(parts, truth{true, true})
		} else {
			parts = append(parts, has(fact))
		}
	}
	for _, part := range n.parts {
		parts = append(parts, part.judge(has))
	}
	return combine(parts, n.all, n.not)
}

func judge(c *schema.Condition, has func(string) truth) truth {
	switch c.Op {
	case schema.HasItem, schema.HasCodeword, schema.HasDiscipline:
		return has(fold.ID(c.Name))
	case schema.Visited:
		return has("visited " + c.Name)
	case schema.Not, schema.And, schema.Or:
		parts := make([]truth, len(c.Args))
		for i := range c.Args {
			parts[i] = judge(&c.Args[i], has)
		}
		return combine(parts, c.Op == schema.And, c.Op == schema.Not)
	case schema.IsPiloting, schema.RobotTag, schema.SpeedIs, schema.ScoreIs, schema.CounterIs, schema.Compares: // see below
	}
	return truth{true, true}
}

func combine(parts []truth, all, not bool) truth {
	whole := truth{all, !all}
	for _, part := range parts {
		if all {
			whole = truth{whole.can && part.can, whole.cannot || part.cannot}
		} else {
			whole = truth{whole.can || part.can, whole.cannot && part.cannot}
		}
	}
	if not {
		return truth{whole.cannot, whole.can}
	}
	return whole
}

// replay follows a walk with every fact, and lists those of the conditions that it breaks.
func (w *walker) replay(steps []*step) (result *way, broken []string) {
	result = &way{bars: map[*need]bool{}, barredBy: map[string]bool{}}
	held := map[string]truth{}
	for _, t := range w.things {
		if t.carried {
			held[fold.ID(t.id)] = truth{can: true}
		}
	}
	var asked []string
	has := func(fact string) truth {
		asked = append(asked, fact)
		if known, ok := held[fact]; ok {
			return known
		}
		return truth{cannot: true}
	}
	for _, at := range steps {
		if g := at.via; g != nil {
			asked = nil
			needs := g.broken(has)
			if g.known != nil && !judge(g.known, has).can || needs != nil {
				broken = append(broken, asked...)
			}
			for _, n := range needs {
				result.bars[n] = true
				for _, t := range n.things {
					result.barredBy[t.id] = true
				}
			}
			held[visit(w.pages[at.before.node])] = truth{can: true}
		}
		for _, c := range w.changes[at.node] {
			held[c.fact] = truth{c.gain, !c.gain || c.optional && has(c.fact).cannot}
		}
		result.nodes = append(result.nodes, at.node)
	}
	return result, broken
}
