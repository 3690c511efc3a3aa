package prose

import (
	"slices"

	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/phrasebook"
	"gbtool/parser/internal/words"
)

// part is a stretch of a sentence: its conditions, and what follows from them.
type part struct {
	*sentence
	heads []phrase
	// body holds its links, actions and the other words that matter, in order.
	body []phrase
	// question is the range of tokens of a condition that was not understood.
	question [2]int
	// inherits is the part before, when this one only narrows its outcome.
	inherits *part
	// closed is set once a condition has followed its consequence: "turn to 12 if you win".
	closed bool
	// governors are the marks that belong to it.
	governors []governor
}

// governor is a mark, and the link that it governs, if any.
type governor struct {
	*marks.Mark
	link *link
}

func (p phrase) isConsequence() bool { return p.kind == isLink || p.isAction() }

func (p *part) hasConsequence() bool { return slices.ContainsFunc(p.body, phrase.isConsequence) }

func (p *part) holds(kinds ...phrasebook.Kind) bool {
	return slices.ContainsFunc(p.body, func(f phrase) bool { return slices.Contains(kinds, f.kind) })
}

func (p *part) headed(kinds ...phrasebook.Kind) bool {
	return slices.ContainsFunc(p.heads, func(f phrase) bool { return slices.Contains(kinds, f.kind) })
}

func (p *part) hasArm() bool { return slices.ContainsFunc(p.heads, phrase.isArm) }

func (p *part) ownLinks() []*link {
	if len(p.parts) == 1 && len(p.phrases) > 0 {
		return p.links
	}
	var links []*link
	for _, f := range p.body {
		if f.kind == isLink {
			links = append(links, p.links[p.tokens[f.from].Value])
		}
	}
	return links
}

// groupParts cuts a sentence wherever a new condition starts.
func (r *reader) groupParts(s *sentence) {
	var current *part
	start := func() {
		current = r.partStore.keep(part{sentence: s, heads: r.phraseStore.list(1), body: r.phraseStore.list(2)})
		s.parts = append(s.parts, current)
	}
	start()
	for i, f := range s.phrases {
		if !f.isHead() {
			if current.closed && f.isConsequence() {
				start()
			}
			current.body = append(current.body, f)
			continue
		}
		switch {
		case current.hasConsequence() && r.follows(current, f, s.phrases[i+1:]):
			if last := endOfEarlierChoice(current.body); last >= 0 && len(current.heads) == 0 {
				moved := current.body[last+1:]
				current.body = current.body[: last+1 : last+1]
				start()
				current.body = moved
			}
			current.closed = true
		case current.hasConsequence():
			previous := current
			if start(); f.kind == phrasebook.Check || f.kind == phrasebook.Wish || f.kind == phrasebook.Having {
				current.inherits = previous
			}
		case (current.hasArm() || len(current.heads) > 0 && f.kind == phrasebook.Otherwise) && (f.isArm() || f.kind == phrasebook.Otherwise):
			start()
		}
		current.heads = append(current.heads, f)
		if f.kind >= phrasebook.Having {
			current.question = [2]int{f.from, questionEnd(s, f)}
		}
	}
}

// follows reports whether a condition belongs to the consequence before it, not to one after it.
func (r *reader) follows(p *part, head phrase, later []phrase) bool {
	if head.kind == phrasebook.Otherwise || head.kind == phrasebook.IfSo {
		return false
	}
	var last phrase
	for _, f := range p.body {
		if f.isConsequence() {
			last = f
		}
	}
	between := p.tokens[last.to:head.from]
	adjacent := !p.tokens[head.from].Is(words.AfterDash) && !slices.ContainsFunc(between, func(t words.Token) bool {
		return t.Kind == words.Sign && t.Text != ")" && t.Text != "(" || r.book.Joiners[t.Text] || r.book.Choosing[t.Text]
	})
	if !slices.ContainsFunc(later, phrase.isConsequence) {
		return adjacent || !head.isArm() || !p.hasArm() && last.kind == isLink
	}
	// In "east (turn to 5) if you dare, west (turn to 6)", a bracket is no pause; in "Lose 2, if you drank, and turn to 5", a comma is none.
	onlyComma := len(between) == 1 && between[0].Text == "," && last.isEffect() && len(p.heads) == 0 && !head.isArm()
	return onlyComma || adjacent && (len(p.heads) == 0 || p.closed || !head.isArm()) && (!last.isTest() || !head.isArm())
}

// endOfEarlierChoice is the index of the link or test before the last, which a condition on the last does not cover; or -1.
func endOfEarlierChoice(body []phrase) int {
	before, last := -1, -1
	for i, f := range body {
		if f.kind == isLink || f.isTest() {
			before, last = last, i
		}
	}
	return before
}

func questionEnd(s *sentence, head phrase) int {
	for i := head.to; i < len(s.tokens); i++ {
		if t := s.tokens[i]; t.Text == linkToken || t.Text == "," || t.Text == ":" || t.Text == ";" || t.Text == "(" || t.Is(words.AfterDash) {
			return i
		}
	}
	return len(s.tokens)
}
