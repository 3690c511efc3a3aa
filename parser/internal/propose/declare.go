package propose

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// declareThings asks about each thing that is not declared.
//
// Declaring one makes a condition of every sentence that asks for it, so that is doubtful unless a reader can have it in time.
func (s *story) declareThings(way *way) {
	var picked []*thing
	// A writer who has marked some gains has left out on purpose the things that nothing asks for.
	isMarked := slices.ContainsFunc(s.things, func(t *thing) bool { return len(t.given) > 0 })
	for _, t := range s.things {
		needless := isMarked && len(t.asks) == 0
		switch {
		case t.declaredAs != "":
		case t.picked:
			picked = append(picked, t)
		case t.carried:
			s.declare(t.id, "starting item", t.shown.line, doubting(needless, s.carrying(t)), s.declaring(t))
		case t.obtainable():
			s.declare(t.id, string(t.kind()), t.shown.line, doubting(needless || s.comesTooLate(t) || way.barredBy[t.id], s.declaring(t)))
		case s.seemsCarried(t):
			s.declare(t.id, "item that nothing gives", t.shown.line, doubting(true, s.declaring(t)), doubting(true, s.carrying(t)))
		case len(t.asks) > 0 && t.kind() == found.Codeword:
			s.declare(t.id, "codeword that nothing gives", t.shown.line, doubting(true, s.declaring(t)))
		}
	}
	s.declarePicked(picked, way)
	asked := map[string]bool{}
	for _, m := range s.unsureThings {
		if m.thing == nil && !m.line.Marked && !asked[m.noun] && s.thingFor(m) == nil {
			asked[m.noun] = true
			t := &thing{names: []name{m.name}, shown: m, id: s.freeID(m.text())}
			s.declare(t.id, "item that nothing asks for", m.line, doubting(true, s.declaring(t)))
		}
	}
}

// comesTooLate reports whether a thing is asked for only before its gains, so that its true one may have been missed.
// Where the story plainly gives it, a link is more likely to be missing.
func (s *story) comesTooLate(t *thing) bool {
	isInTime := func(ask *mention) bool { return s.canHave(t, ask.line) || !s.leads(s.start, ask.line.page) }
	isPlain := func(gain *mention) bool { return s.strength(gain) >= plain && gain.line.page != t.asks[0].line.page }
	return len(t.asks) > 0 && !slices.ContainsFunc(t.asks, isInTime) && !slices.ContainsFunc(t.gains, isPlain)
}

func (s *story) declaring(t *thing) proposal.Answer {
	if t.kind() == found.Item || t.picked {
		return proposal.Answer{Settings: []proposal.Setting{s.itemSetting(t)}}
	}
	return proposal.Answer{Settings: []proposal.Setting{{Path: []string{string(t.kind()) + "s"}, Value: []string{t.shown.text()}}}}
}

func (s *story) carrying(t *thing) proposal.Answer {
	return proposal.Answer{Settings: []proposal.Setting{s.itemSetting(t), {Path: []string{"hero", "items"}, Value: []string{t.id}}}}
}

func (s *story) itemSetting(t *thing) proposal.Setting {
	value := map[string]any{"name": t.shown.text()}
	if aliases := s.aliases(t); aliases != nil {
		value["aliases"] = aliases
	}
	if heals := s.healing(t); heals > 0 {
		value["heals"] = heals
	}
	return proposal.Setting{Path: []string{"items", t.id}, Value: value}
}

// aliases lists the other spellings of a thing in sentences that the parser may be able to read.
func (s *story) aliases(t *thing) []string {
	var aliases []string
	known := []string{fold.ID(t.shown.text())}
	for _, m := range t.spellings {
		// A bare noun would also name the book's other keys.
		vague := m.kind == found.Item && len(m.traits) == 0 && len(t.names[0].traits) > 0 && (len(s.kindred(m.name)) > 1 || s.among("kit", m.noun))
		for _, text := range []string{m.text(), m.line.Words(m.spoken, m.to)} {
			other := s.bySpelling[fold.ID(text)]
			isFree := other == nil || other == t || other.declaredAs == "" && len(other.asks) == 0 && !other.obtainable()
			if !vague && isFree && !slices.Contains(known, fold.ID(text)) {
				aliases, known = append(aliases, text), append(known, fold.ID(text))
			}
		}
	}
	return aliases
}

// healing is the Stamina that a potion is said to restore, where it is found.
func (s *story) healing(t *thing) int {
	if !s.among("drinks", t.names[0].noun) || len(t.asks) > 0 {
		return 0
	}
	for _, m := range append([]*mention{t.shown}, t.gains...) {
		for _, l := range m.line.andNext(2) {
			// What the parser has read happens at once.
			if points := s.heals(l); points > 0 && !slices.ContainsFunc(l.Reading, isEffect) {
				return points
			}
		}
	}
	return 0
}

func (s *story) heals(l *line) int {
	for _, m := range s.all("heals", l) {
		return s.captured(l, m, "points")
	}
	return 0
}

// declarePicked settles together all that the reader chooses before the story starts.
//
// The book seldom says how many they may have. As items that the first paragraph offers, each reader can tick their own,
// and both sides of every condition stay open.
func (s *story) declarePicked(picked []*thing, way *way) {
	first := slices.IndexFunc(s.start.lines, func(l *line) bool { return l.Reading == nil && !l.Unread && len(l.Links) == 0 && l.Block == nil })
	if len(picked) == 0 || first < 0 {
		return
	}
	answer := func(isGiven func(*thing) bool) (a proposal.Answer) {
		var given, offered []string
		for _, t := range picked {
			a.Settings = append(a.Settings, s.itemSetting(t))
			if isGiven(t) {
				given = append(given, t.id)
			} else {
				offered = append(offered, t.id)
			}
		}
		if given != nil {
			a.Settings = append(a.Settings, proposal.Setting{Path: []string{"hero", "items"}, Value: given})
		}
		if offered != nil {
			a.Marks = s.start.lines[first].marking("may take " + strings.Join(offered, ", ")).Marks
		}
		return a
	}
	answers := []proposal.Answer{answer(func(*thing) bool { return false }), answer(func(*thing) bool { return true })}
	if len(picked) > mostPicks {
		answers = slices.Insert(answers, 0, answer(func(t *thing) bool { return t.carried && !way.barredBy[t.id] }))
	}
	s.declare(picked[0].id, "", picked[0].shown.line, answers...)
}

// titled gives a name typed in capitals the case of ordinary prose.
func titled(t words.Token, text string) string {
	if !t.Is(words.Capitals) {
		return text
	}
	letters := []rune(strings.ToLower(text))
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}
