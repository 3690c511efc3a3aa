package solve

import (
	"gbtool/internal/base/parallel"
)

// prepareToSettle adds a loop to those that are waiting. It reports false if there is no room.
func (p *pass) prepareToSettle(loop []int32, signature string) bool {
	s := &settling{pass: p, loop: loop, signature: signature, copies: map[int32]int32{}}
	s.split(func(from, to *node) bool { return from.paragraph == to.paragraph })
	p.waiting = append(p.waiting, s)
	return s.allotAll()
}

// maySettleMore reports whether another loop should join those that wait. With a few for each core, none stands idle for long.
func (p *pass) maySettleMore() bool {
	if len(p.waiting) == 0 {
		return true
	}
	last := p.waiting[len(p.waiting)-1].loop
	return p.cores > 1 && len(p.waiting) < 4*p.cores && p.room > int64(4*8*len(last)*p.nodes[last[0]].shape.cells)
}

// settleWaiting reports false if time ran out.
func (p *pass) settleWaiting() bool {
	if len(p.waiting) == 0 {
		return true
	}
	workers := []*pass{p}
	for len(workers) < min(p.cores, len(p.waiting)) {
		workers = append(workers, p.helper(len(workers)-1))
	}
	parallel.Each(len(p.waiting), len(workers), func(i, worker int) {
		p.waiting[i].pass = workers[worker]
		p.waiting[i].settle()
	})
	if p.ctx.Err() != nil {
		return false
	}
	for _, s := range p.waiting {
		s.pass = p
		p.file(s.signature, s.loop, s.answers())
	}
	p.waiting = nil
	return true
}

// helper is a pass with the same values and its own scratch space. Settling never touches the store.
func (p *pass) helper(index int) *pass {
	if index == len(p.helpers) {
		// A shape works out its spans when first asked, which two cores must not do at once.
		for _, s := range p.shapes {
			for free := range everyGauge + 1 {
				s.span(free)
				s.offsets(free)
			}
		}
		p.helpers = append(p.helpers, p.pass(p.ctx, &workspace{}))
	}
	h := p.helpers[index]
	h.schedule, h.policy, h.rounding, h.values, h.held, h.needsHealth = p.schedule, p.policy, p.rounding, p.values, p.held, p.needsHealth
	return h
}
