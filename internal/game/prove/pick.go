package prove

import (
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// pick takes the offers of an effect in every way.
func (v *visit) pick(m moment, e *schema.Effect, then func(moment)) {
	type basket struct {
		sheet
		taken int
	}
	seen := map[basket]bool{}
	var shop func(m moment, picked engine.Set, taken int)
	shop = func(m moment, picked engine.Set, taken int) {
		if seen[basket{m.sheet, taken}] || !v.spend() {
			return
		}
		seen[basket{m.sheet, taken}] = true
		mayStop := true
		var open [unwanted + 1][]int
		for i := range e.Offers {
			offer := &e.Offers[i]
			if picked.Has(i) || e.Count > 0 && taken == e.Count {
				continue
			}
			mayStop = mayStop && (e.Count == 0 || v.can(m.sheet, offer.If, false))
			if v.can(m.sheet, offer.If, true) {
				appeal := v.appealOf(offer, m.sheet)
				open[appeal] = append(open[appeal], i)
			}
		}
		for appeal, offers := range open {
			if appeal == needless && mayStop {
				then(m)
			}
			for _, i := range offers {
				offer, taking := &e.Offers[i], m
				taking.inOffer = true
				v.apply(taking, offer.Effects, func(after moment) {
					after.inOffer = false
					v.react(m.sheet, after, anything, func(after moment) {
						if e.Count > 0 || v.isWorthIt(m.sheet, after.sheet) {
							shop(after, picked.With(i, !offer.Repeats), taken+count(!offer.Repeats))
						}
					})
				})
			}
		}
	}
	shop(m, "", 0)
}

// isWorthIt is false where a search comes no better out of something that the reader may leave undone, such as paying for a
// thing that it ignores.
func (v *visit) isWorthIt(before, after sheet) bool {
	o := order{v.focus, v.isLenient()}
	return v.tracing || o.kind(before) != o.kind(after) || !o.covers(before, after)
}

// The appeals of an offer, in the order in which they are tried.
const (
	wanted = iota
	needless
	unwanted
)

// appealOf steers a replay straight to the basket that its search had. A shop of twenty things has a million others.
func (v *visit) appealOf(offer *schema.Offer, s sheet) int {
	if v.guide == nil {
		return wanted
	}
	for i := range offer.Effects {
		e := &offer.Effects[i]
		x, known := v.written(e)
		switch {
		case !known || x < firstName || e.Op == schema.Loss || e.Op == schema.Drop || e.Op == schema.Erase:
		case v.guide[x] != 0 && v.aim.get(x.at(0)) > s.get(x.at(0)):
			return wanted
		case v.guide[x]&low != 0:
			return unwanted
		}
	}
	return needless
}
