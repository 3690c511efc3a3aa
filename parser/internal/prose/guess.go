package prose

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/marks"
	"gbtool/schema"
)

// The counters that a guess may name though the book has not declared them. No reader sees them.
const (
	DiceTotal   = "dice-total"
	WoundsTaken = "wounds-taken"
	HitsLanded  = "hits-landed"
	RivalTotal  = "rival-total"
	TestsFailed = "tests-failed"
	EarlyEdge   = "early-edge"
	WayOut      = "way-out"
)

// HiddenCounters lists them.
var HiddenCounters = []string{DiceTotal, WoundsTaken, HitsLanded, RivalTotal, TestsFailed, EarlyEdge, WayOut}

// guess is what can be offered for one unread sentence.
type guess struct {
	answers []proposal.Answer
	follows bool
	like    string
}

// guess reads the paragraph again with a looser grammar, putting up with slight doubt and then with grave doubt.
// What such a reading makes of an unread sentence, written as marks, is an answer. It gives one guess for each sentence, or nil if none is needed.
func (r *reader) guess(freshMarks func() []*marks.Mark) []guess {
	if r.Charges == nil || !slices.ContainsFunc(r.sentences, func(s *sentence) bool { return s.unread }) {
		return nil
	}
	guesses := make([]guess, len(r.sentences))
	names := r.Names.WithCounters(HiddenCounters...)
	for _, tolerated := range []doubt{slight, grave} {
		p := r.Passage
		p.Names = names
		p.Marks, p.Found, p.Blocks = freshMarks(), &found.List{}, slices.Clone(p.Blocks)
		for i := range p.Blocks {
			p.Blocks[i].Tags = new([]string)
			if p.Blocks[i].Robot != nil {
				p.Blocks[i].Robot = new(schema.Robot)
			}
		}
		if loose, ok := read(p, guessingGrammar(language.For(p.Lang)), tolerated); ok {
			r.addAnswers(guesses, loose.reader)
			loose.Close()
		}
	}
	for i, s := range r.sentences {
		if s.unread {
			r.finishGuess(&guesses[i], s)
		}
	}
	return guesses
}

// addAnswers gives the first unread sentence of each unit one answer, which holds the marks of the whole unit.
func (r *reader) addAnswers(guesses []guess, loose *reader) {
	first := map[*sentence]int{}
	answers := make([]proposal.Answer, len(r.sentences))
	for i, s := range loose.sentences {
		sure := r.sentences[i]
		at, opened := first[s.unit]
		if s.unread || s.unit.moment() != "" && loose.houseRule(s.unit) == "" || !sure.unread && (!opened || slices.Equal(clausesOf(sure), clausesOf(s)) || hasKind(s.phrases, otherwise)) {
			continue
		}
		if !opened {
			at, first[s.unit] = i, i
			answers[at].Marks = r.marksAbove(loose, s)
		}
		if s.unit.moment() != "" {
			answers[at].Marks = append(answers[at].Marks, loose.houseMarks(s)...)
		} else {
			answers[at].Marks = append(answers[at].Marks, loose.marksFor(s, sure)...)
		}
		guesses[i].follows = guesses[i].follows || opened && loose.tolerated == slight
	}
	for i, answer := range answers {
		answer.Doubtful = loose.tolerated == grave
		isKnown := slices.ContainsFunc(guesses[i].answers, func(known proposal.Answer) bool { return slices.Equal(known.Marks, answer.Marks) })
		if len(answer.Marks) > 0 && !isKnown && (!answer.Doubtful || !isFree(answer)) {
			guesses[i].answers = append(guesses[i].answers, answer)
		}
	}
}

// marksAbove marks the dice or the exit that a sentence goes on with, if the sure reading saw nothing there.
func (r *reader) marksAbove(loose *reader, s *sentence) []proposal.Mark {
	opener := r.sentences[slices.Index(loose.sentences, s.unit)]
	isRule := slices.ContainsFunc(s.unit.items, func(item *flow.Item) bool { return item.Written != "" || item.Test != "" || item.Roll.Count > 0 })
	if !isRule || opener.unread || len(opener.items) > 0 || len(opener.marks) > 0 || s.unit.moment() != "" {
		return nil
	}
	return loose.marksFor(s.unit, opener)
}

func clausesOf(s *sentence) []string {
	var clauses []string
	for _, item := range s.items {
		clauses = append(clauses, item.Clauses()...)
	}
	return clauses
}

func isFree(answer proposal.Answer) bool {
	return !slices.ContainsFunc(answer.Marks, func(m proposal.Mark) bool { return m.Clauses != "free" })
}

// marksFor writes what a loose reading made of a sentence. With `free` beside them, the marks stand in for all its prose.
func (r *reader) marksFor(s, sure *sentence) []proposal.Mark {
	end := r.Doc.Plain.Position(s.start, s.end)
	var list []proposal.Mark
	for n, item := range s.items {
		endsAgain := item.End != "" && n > 0 && s.items[n-1].End != "" && s.items[n-1].Outcome == item.Outcome
		if r.isWritten(item) || item.Fight != nil || endsAgain {
			continue
		}
		mark := proposal.Mark{After: end}
		clauses := item.Clauses()
		if i := slices.IndexFunc(s.links, func(l *link) bool { return l.item == item }); i >= 0 {
			clauses = slices.DeleteFunc(clauses, func(clause string) bool { return strings.HasPrefix(clause, "→") })
			if len(s.links) > 1 || len(s.branches) > 1 {
				mark.After = r.endOf(s.links[i])
			}
		} else if item.At == (schema.Position{}) {
			// A condition with nothing to govern is still an arm, or what a later `else` answers.
			if len(s.items) > 1 || !sure.unread || item.Outcome == nil && !r.otherwiseIsNext(slices.Index(r.sentences, s)) {
				continue
			}
			if r.leadsNowhere(item) {
				clauses = append(clauses, "end death")
			}
		} else if len(s.links) > 0 || len(s.branches) > 1 {
			mark.After = r.placeOf(s, item)
		}
		mark.Clauses = strings.Join(clauses, "; ")
		if mark.Clauses != "" {
			list = append(list, mark)
		}
	}
	if len(list) == 0 {
		return []proposal.Mark{{After: end, Clauses: cmp.Or(r.idleExit(s), "free")}}
	}
	// Dice within a sum do not stand for the words that ask for them.
	if len(list) > 1 || len(s.branches) > 1 || strings.Contains(list[0].Clauses, " * ") || sure.unread && len(s.links) > 0 && !isGuarded(s.items[len(s.items)-1]) {
		last := &list[len(list)-1]
		// A house rule takes no other clause.
		if strings.HasPrefix(last.Clauses, "when ") || s.items[len(s.items)-1].Written != "" {
			return append(list, proposal.Mark{After: last.After, Clauses: "free"})
		}
		last.Clauses += "; free"
	}
	return list
}

// placeOf is where the mark for an item that is no link goes. Between two links, it would be taken for the first one's.
func (r *reader) placeOf(s *sentence, item *flow.Item) schema.Position {
	next := slices.IndexFunc(s.links, func(l *link) bool { return l.at.Offset > item.At.Offset })
	if next > 0 && item.Effects != nil {
		return r.endOf(s.links[next])
	}
	return item.At
}

// leadsNowhere reports whether an item is a test's bad outcome, and all the paragraph's links are for the good one.
func (r *reader) leadsNowhere(item *flow.Item) bool {
	if item.Outcome == nil || item.Outcome.Kind != schema.Unlucky && item.Outcome.Kind != schema.Fail {
		return false
	}
	return len(r.links) > 0 && !slices.ContainsFunc(r.links, func(l *link) bool {
		return l.item == nil || l.item.Outcome == nil || l.item.Outcome.Kind == item.Outcome.Kind
	})
}

// isWritten reports whether an item comes from a mark that is already there.
func (r *reader) isWritten(item *flow.Item) bool {
	return slices.ContainsFunc(r.Marks, func(m *marks.Mark) bool {
		return item.At.Offset >= m.At.Offset && item.At.Offset < m.At.Offset+m.At.Length
	})
}

// finishGuess adds the answers that need no reading, and says which guesses are alike.
func (r *reader) finishGuess(g *guess, s *sentence) {
	end := r.Doc.Plain.Position(s.start, s.end)
	switch {
	case s.block != nil && s.block.Enemy >= 0:
		g.answers = []proposal.Answer{{Marks: []proposal.Mark{{After: end, Clauses: "ally"}}}, {Marks: []proposal.Mark{{After: end, Clauses: "free"}}}}
		if r.seemsPeaceful() && !r.seemsFriendly(slices.Index(r.sentences, s)) {
			slices.Reverse(g.answers) // with no word of a friend either, a stat block is still likelier an enemy's
		}
	case len(r.links) == 1 && len(s.links) == 1 && len(s.signs) == 0 && r.firstFight < 0 && len(g.answers) == 0 && !slices.ContainsFunc(s.phrases, phrase.isDo) && !r.mayBeArm(s):
		// Whatever its condition, the paragraph's only link is every reader's.
		g.answers = []proposal.Answer{{Marks: []proposal.Mark{{After: end, Clauses: "free"}}}}
	}
	switch {
	case len(g.answers) > 0 && !g.answers[0].Doubtful:
		g.like = likeness(g.answers[0].Marks[0].Clauses)
	case len(r.Blocks) > 0:
		g.like = "fight rule left to the reader"
	case len(s.links) > 0:
		g.like = "choice left to the reader"
	default:
		g.like = "rule left to the reader"
	}
}

// mayBeArm reports whether a sentence opens on a condition below dice that are unread.
func (r *reader) mayBeArm(s *sentence) bool {
	return slices.ContainsFunc(s.phrases, phrase.isHead) && slices.ContainsFunc(r.sentences, func(above *sentence) bool {
		return above.start < s.start && above.unread && hasKind(above.signs, diceSign)
	})
}

// likeness is the kind of a mark, whatever its figures and names.
func likeness(clauses string) string {
	word, rest, _ := strings.Cut(clauses, " ")
	if strings.HasPrefix(rest, "+") || strings.HasPrefix(rest, "-") || strings.HasPrefix(rest, "=") {
		return "change"
	}
	return strings.TrimSuffix(word, ";")
}

// guessScope gives a branch the likeliest of the conditions that a sure reading leaves open.
func (p *pass) guessScope(sc *scope, onLink *linkExtras) {
	for _, head := range sc.heads {
		if head.isArm() {
			sc.condition = flow.All(sc.condition, head.condition) // "if you win without being hurt"
		}
	}
	above := sc.above.from
	switch {
	case slices.ContainsFunc(sc.body, addsToDice):
		p.joinLatestRoll(sc)
	case sc.pays && p.price != nil:
		onLink.add(phrase{traits: spends, meaning: p.price})
		if p.Charges(sc.ownLinks()[0].to, p.price.action.Effects[0]) {
			onLink.effects = nil
		}
		sc.optional, sc.unit, p.price = true, p.priceUnit, nil
	case sc.namesThing && sc.condition == nil && len(sc.ownLinks()) == 1:
		thing := p.unexplainedThings(sc.branch)[0]
		sc.condition, sc.optional = &schema.Condition{Op: schema.ConditionOp(thing.Kind), Name: thing.ID}, true
	case above != nil && !sc.above.onlyNextEffect && len(sc.heads) == 0 && sc.outcome == nil && !sc.holds(anyway, goTo) && slices.ContainsFunc(sc.body, phrase.isDo):
		sc.outcome, sc.condition, sc.undecided = above.outcome, above.condition, above.undecided
		sc.joinArm(above)
	case above != nil && above.ownOutcome && len(sc.heads) == 0 && sc.outcome == nil && !sc.holds(anyway) && slices.ContainsFunc(sc.body, phrase.isEffect):
		sc.outcome = above.outcome
		sc.joinArm(above)
	}
}

// joinArm makes one answer of a test and a sentence that goes on with one of its arms.
func (sc *scope) joinArm(arm *scope) {
	if arm.test != nil {
		sc.unit = arm.unit
	}
}

func isGuarded(item *flow.Item) bool { return item.Outcome != nil || item.If != nil || item.Else }
