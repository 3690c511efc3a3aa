package prose

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/schema"
)

// checkMarks reports the marks that are well formed, but do not do what their writer most likely thinks.
func (r *reader) checkMarks(items []*flow.Item) {
	for _, s := range r.sentences {
		for _, mark := range s.marks {
			if mark.Faulty {
				continue
			}
			r.checkPrice(mark)
			if mark.If != nil && len(mark.Actions) == 0 && !s.unread && !s.rulesRobot && !governs(mark, items) {
				r.Found.Fault("unclear", mark.At,
					i18n.T("This condition governs no link and no effect, so every reader sees the sentence."),
					i18n.T("To hide the sentence from the others, write `show if` in place of `if`. Otherwise, move the mark to the link that it is about."))
			}
		}
	}
}

// governs reports whether a mark's condition guards an item that does something, or may be what a later `else` answers.
func governs(mark *marks.Mark, items []*flow.Item) bool {
	var holdsIt func(c schema.Condition) bool
	holdsIt = func(c schema.Condition) bool {
		return c.At.Offset >= mark.At.Offset && c.At.Offset < mark.At.Offset+mark.At.Length || slices.ContainsFunc(c.Args, holdsIt)
	}
	asked := false
	return slices.ContainsFunc(items, func(item *flow.Item) bool {
		guarded := item.If != nil && holdsIt(*item.If)
		asked = asked || guarded
		return item.DoesSomething() && (guarded || asked && item.Else)
	})
}

// checkPrice reports `{may take hat; gold -3}`, where a reader who leaves the hat pays all the same.
func (r *reader) checkPrice(mark *marks.Mark) {
	if len(mark.Actions) < 2 {
		return
	}
	effects := markEffects(mark)
	offer := slices.IndexFunc(effects, func(e schema.Effect) bool { return e.Op == schema.MayTake })
	if offer < 0 {
		return
	}
	for _, e := range effects[offer:] {
		if e.Op != schema.Loss && e.Op != schema.Drop {
			continue
		}
		item, price := effects[offer].Name, flow.EffectClause(e)
		r.Found.Fault("unclear", mark.At,
			i18n.T("`%s` applies even to a reader who leaves `%s`.").With(price, item),
			i18n.T("If it is the price, write `{may accept; take %[1]s; %[2]s}`, or use `may buy`. If everybody pays it, put it before `may take`.").With(item, price))
		return
	}
}
