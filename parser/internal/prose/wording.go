package prose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// wording is all that binding needs to know of a branch's words, beside its phrases.
type wording struct {
	// aboutFight is set when its conditions speak of fighting, or it does and has none.
	aboutFight bool
	// deniedLink is set for "you cannot turn to 3", and governedLink for "at the first wound, turn to 3".
	deniedLink, governedLink bool
	// namesThing is set when a link's words name something that the reader may lack, and no phrase explains it.
	namesThing bool
	// splitsLinks is set when its condition may not cover all its links: "if you have the key, turn to 5, or go back (turn to 6)".
	splitsLinks bool
	// listsWays is set when a colon opens its links: "you come to a fork: north (turn to 5), south (turn to 6)".
	listsWays bool
	// opensList is set when a colon stands between its condition and its link, which may be the first of several below it.
	opensList bool
	// asks is set when it ends in a question mark, and leadsIn in a colon.
	asks, leadsIn bool
	inList        bool
	// ifIsOnlyStory is set when its only "if" is in the course of the story, and not about the hero: "it would be a pity if it rained".
	ifIsOnlyStory bool
	// ifTrails is set when all its conditions come after the start of the story that they are about: "it is yours, if you want it".
	ifTrails bool
	// hasFigure is set when its sentence holds digits, and pays when its one link is for a reader who agrees to pay.
	hasFigure, pays bool
	// refuses is set when its condition says what the reader will not do: "if you would rather not pay 2 Gold Pieces".
	refuses bool
}

// weigh finds the doubt on each of a sentence's rules, and gives each branch its unexplained signs and its wording.
func (r *reader) weigh(s *sentence) {
	s.isBareLink = len(s.links) == 1 && !slices.ContainsFunc(s.tokens, func(t words.Token) bool { return t.Kind == words.Word })
	s.isQuestion = slices.ContainsFunc(s.tokens, func(t words.Token) bool { return t.Text == "?" })
	for noticed := range s.unexplained {
		owner := s.branches[0]
		for _, b := range s.branches {
			if b.firstToken() <= noticed.from {
				owner = b
			}
		}
		owner.unexplained = append(owner.unexplained, noticed)
	}
	for _, b := range s.branches {
		for i, f := range b.body {
			switch {
			case f.kind == do && f.meaning != nil:
				b.body[i].doubt = max(f.doubt, r.account(b, f))
				b.body[i].traits |= r.traitsOfPlace(s, f)
			case f.kind == goTo:
				denied, governed := r.accountForLink(b, f)
				b.deniedLink, b.governedLink = b.deniedLink || denied, b.governedLink || governed
			}
		}
		if len(s.tokens) > 0 {
			r.findWording(b)
		}
	}
}

// traitsOfPlace finds a rule that stands in a link's label, and a loss of money, which cannot be chosen without the money.
func (r *reader) traitsOfPlace(s *sentence, f phrase) (traits trait) {
	if t := s.tokens[f.from]; r.markedUpLinkAt(int(t.Start), int(t.End)) != nil {
		traits |= inLabel
	}
	if effects := f.action.Effects; len(effects) == 1 && effects[0].Op == schema.Loss && effects[0].Score == "" && effects[0].Amount.Count == 0 {
		for at := f.from; at < f.to; at++ {
			if r.matchAt(s, r.grammar.money, at) > at {
				traits |= spends
			}
		}
	}
	return traits
}

func (r *reader) findWording(b *branch) {
	last := b.tokens[len(b.tokens)-1].Text
	b.asks, b.leadsIn, b.inList = last == "?", last == ":", r.Doc.InList(b.start)
	b.hasFigure = slices.ContainsFunc(b.tokens, func(t words.Token) bool { return t.Kind == words.Number })
	b.ifIsOnlyStory = len(b.heads) == 1 && b.heads[0].kind == unknownIf && len(b.signs) == 0 && r.isOnlyStoryIf(b.sentence, b.heads[0])
	b.ifTrails = len(b.heads) > 0 && b == b.branches[0] && !b.leadsIn && !b.headed(when, ask) && !r.opensStatement(b.sentence, b.heads[0].from)
	if price := slices.IndexFunc(b.body, func(f phrase) bool { return f.is(priced) }); price >= 0 && len(b.heads) > 0 {
		b.refuses = r.finds(b.sentence, r.grammar.refusal, b.heads[0].from, b.body[price].from)
	}
	about := b.tokens
	if b.question[1] > 0 {
		about = b.tokens[b.question[0]:b.question[1]]
	}
	b.aboutFight = r.firstFight >= 0 && slices.ContainsFunc(about, func(t words.Token) bool { return r.grammar.fightWords[t.Text] })
	links := b.ownLinks()
	if len(links) == 0 {
		return
	}
	from, to := b.extent()
	for at := from; at < to && len(links) == 1; at++ {
		b.pays = b.pays || r.grammar.paying[b.tokens[at].Text] && !r.hedged(b.tokens[max(from, at-4):at])
	}
	first := slices.IndexFunc(b.body, func(f phrase) bool { return f.kind == goTo })
	if first >= 0 {
		lead := b.tokens[min(b.afterHeads(b.body[first].from), b.body[first].from):b.body[first].from]
		hasColon := slices.IndexFunc(lead, func(t words.Token) bool { return t.Text == ":" }) > 0
		b.listsWays, b.opensList = hasColon && len(links) > 1, hasColon && b.holds(offer)
	}
	if len(links) > 1 && first >= 0 {
		// One "you may" offers them all, unless a second one or a semicolon starts afresh, or it came before the condition.
		b.splitsLinks = !b.holds(offer) || r.asksAboutInferred(b) || b.offersBeforeCondition() || hasKind(b.body[first:], offer) ||
			slices.ContainsFunc(b.tokens[b.body[first].to:b.body[len(b.body)-1].from], func(t words.Token) bool { return t.Text == ";" })
	}
	// A writer who names the rule system and marks this paragraph is trusted to have marked the choices that need a thing.
	trusted := r.ForGbtool && len(r.Marks) > 0 && (b.headed(wish) || b.holds(offer))
	b.namesThing = !b.headed(when, ifSo, otherwise) && !trusted && len(r.links) > 1 && len(r.unexplainedThings(b)) > 0
}

func (b *branch) offersBeforeCondition() bool {
	return len(b.heads) > 0 && b.heads[0].kind == when && !b.heads[0].isArm() && b.isOffered(b.heads[0])
}

func (r *reader) isOnlyStoryIf(s *sentence, head phrase) bool {
	question := s.tokens[head.from:questionEnd(s, head)]
	opens := r.skipFillers(s, 0, head.from) >= head.from-1
	return r.finds(s, r.grammar.unreal, head.from, len(s.tokens)) || !opens && !holdsAny(question, r.grammar.reader)
}

// opensStatement reports whether only fillers and commas part a token from the start of its sentence, a colon, a semicolon or a joiner.
func (r *reader) opensStatement(s *sentence, at int) bool {
	start := at
	for start > 0 && !words.OneOf(s.tokens[start-1].Text, ";:") && !r.grammar.joiners[s.tokens[start-1].Text] {
		start--
	}
	for start < at {
		next := r.skipFillers(s, start, at)
		if next == start && s.tokens[start].Kind != words.Sign {
			return false
		}
		start = max(next, start+1)
	}
	return true
}

// extent is the range of a branch's tokens.
func (b *branch) extent() (from, to int) {
	i := slices.Index(b.branches, b)
	if i > 0 {
		from = b.firstToken()
	}
	if i+1 < len(b.branches) {
		return from, b.branches[i+1].firstToken()
	}
	return from, len(b.tokens)
}

// unexplainedThings are the things that a branch uses outside its phrases, and that a new hero does not have.
func (r *reader) unexplainedThings(b *branch) []found.Reference {
	from, to := b.extent()
	var things []found.Reference
	for at := from; at < to; at++ {
		entry, taken := r.Names.Spoken(b.tokens[at:], found.Item, found.Codeword, found.Discipline)
		// A codeword is often an ordinary word, and is then told by its capital.
		isName := entry.Kind == found.Item || at > 0 && b.tokens[at].Is(words.Capital)
		isHeld := entry.Kind != found.Item || r.ForGbtool && len(b.heads) == 0 || slices.ContainsFunc(b.tokens[max(from, at-4):at], func(t words.Token) bool { return r.grammar.holding[t.Text] })
		if taken > 0 && isName && isHeld && !b.explains(at) && !r.isSpoken(b.tokens[at]) && !slices.Contains(r.Kit, entry.ID) && !r.isGiven(entry.ID) {
			things = append(things, found.Reference{Kind: entry.Kind, ID: entry.ID})
		}
	}
	return things
}

// speaksOfPaying reports whether the reader is asked to pay, which makes a rule of a sum that a character names.
func (r *reader) speaksOfPaying() bool {
	return len(r.links) > 1 && slices.ContainsFunc(r.Tokens, func(t words.Token) bool { return r.grammar.paying[t.Text] })
}

// isGiven reports whether a mark or a phrase of the paragraph changes a thing, which explains its other mentions.
func (r *reader) isGiven(id string) bool {
	return r.anyAction(func(effects []schema.Effect) bool {
		return slices.ContainsFunc(effects, func(e schema.Effect) bool { return e.Name == id })
	})
}

func (r *reader) anyAction(wanted func([]schema.Effect) bool) bool {
	for _, mark := range r.Marks {
		if wanted(markEffects(mark)) {
			return true
		}
	}
	return slices.ContainsFunc(r.sentences, func(s *sentence) bool {
		return slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.kind == do && f.meaning != nil && wanted(f.action.Effects) })
	})
}
