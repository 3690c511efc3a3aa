package engine

import (
	"slices"

	"gbtool/schema"
)

// offers adds what the reader may still take from the Pick under way.
func (t *turn) offers(options []Option) (all []Option, open bool) {
	offers := t.effects()[t.Effect].Offers
	for i := range offers {
		if !t.Picked.Has(i) {
			holds := t.holds(offers[i].If)
			options = append(options, Option{Action{Kind: Pick, Index: i}, closedIf(!holds, Unmet), pick(holds, nil, offers[i].If)})
			open = open || holds
		}
	}
	return options, open
}

func (t *turn) pickOptions(options []Option) []Option {
	options, open := t.offers(options)
	if !open || t.effects()[t.Effect].Count == 0 {
		options = append(options, Option{Action: Action{Kind: Leave}})
	}
	return options
}

// offerPick waits for the reader, unless they have taken all that they can.
func (t *turn) offerPick(e *schema.Effect) {
	_, open := t.offers(nil)
	if open && (e.Count == 0 || len(slices.Collect(t.Picked.All())) < e.Count) {
		t.Phase = Picking
	} else {
		t.endPick()
	}
}

func (t *turn) endPick() { t.Phase, t.Effect, t.Picked = applying, t.Effect+1, "" }

func (t *turn) takeOffer(index int) {
	offer := &t.effects()[t.Effect].Offers[index]
	t.Phase, t.Picked = applying, t.Picked.With(index, !offer.Repeats)
	for i := 0; i < len(offer.Effects) && t.Phase != Over; i++ {
		t.apply(&offer.Effects[i])
	}
}

// load adds an option to drop each item that takes room in the bag.
func (t *turn) load(options []Option) []Option {
	for i := range t.Items.Len() {
		if t.Items.At(i) == Carried && !t.Book.Items[i].Weightless {
			options = append(options, Option{Action: Action{Kind: Drop, Index: i}})
		}
	}
	return options
}

// weigh makes the reader drop things for as long as the bag holds too many.
func (t *turn) weigh() {
	heavy := t.System.Bag > 0 && len(t.load(nil)) > t.System.Bag
	switch {
	case heavy && t.Frame.When != overloaded:
		t.push(Frame{When: overloaded, Then: t.resumption()})
		t.Phase = Dropping
	case !heavy && t.Phase == Dropping:
		t.pop()
	}
}
