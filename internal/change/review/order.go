package review

import (
	"cmp"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/digraph"
	"gbtool/internal/book/proposal"
	"gbtool/internal/game/prove"
	"gbtool/schema"
)

// Standing is how far a book is from a proof that it can be won.
type Standing struct {
	// Verdict says so in a few words.
	Verdict i18n.Text
	// Route is the shortest way to a victory, if there is one.
	Route  []string
	Unread int
}

// Standing is that of the book as the answers have left it.
func (s *Session) Standing() Standing { return s.standing() }

func standingOf(book *schema.Book) Standing {
	var s Standing
	for i := range book.Paragraphs {
		for _, sentence := range book.Paragraphs[i].Sentences {
			if sentence.Unread {
				s.Unread++
			}
		}
	}
	if len(victories(book)) == 0 {
		s.Verdict = t("no victory is marked yet")
		return s
	}
	route := prove.New(book).Route(prove.Request{})
	s.Route = route.IDs
	switch {
	case len(route.IDs) > 0:
		s.Verdict = t("the book can be won")
	case route.Impossible:
		s.Verdict = t("the book cannot be won yet")
	default:
		s.Verdict = t("no way to win has been found yet")
	}
	return s
}

func victories(book *schema.Book) []int {
	var found []int
	for i := range book.Paragraphs {
		if book.Paragraphs[i].Ending == schema.Victory {
			found = append(found, i)
		}
	}
	return found
}

// stage ranks the kinds of question by how much their answers change the proof.
func stage(kind proposal.Kind) int {
	first := []proposal.Kind{proposal.Victory, proposal.Secret, proposal.Ending, proposal.Declaration}
	if !slices.Contains(first, kind) {
		return len(first)
	}
	return slices.Index(first, kind)
}

// OneByOne has these questions asked singly, before the others. With none, they are asked together again.
func (s *Session) OneByOne(questions ...proposal.Question) {
	s.single = map[identity]bool{}
	for _, q := range questions {
		s.single[identify(q)] = true
	}
}

// Round is what to ask next.
type Round struct {
	// Offers are like questions, to settle together. There are none once all is answered.
	Offers []Offer
	// Siblings counts the like questions that wait to be asked one by one.
	Siblings int
	// Groups and Questions count what is left, these included.
	Groups, Questions int
}

// Left counts the questions that are left. Those that are asked together count as one.
func (s *Session) Left() int { return len(s.groups()) }

// Next gives the weightiest questions, with only the answers that the book can take.
func (s *Session) Next() Round {
	groups := s.groups()
	if len(groups) == 0 {
		return Round{}
	}
	all := slices.Concat(groups...)
	round, asked := Round{Groups: len(groups), Questions: len(all)}, groups[0]
	singles := slices.DeleteFunc(all, func(q proposal.Question) bool { return !s.single[identify(q)] })
	if len(singles) > 0 {
		asked, round.Siblings = singles[:1], len(singles)-1
	}
	round.Offers = s.Offers(asked)
	regroup := false
	for i, offer := range round.Offers {
		for _, answer := range asked[i].Answers {
			if !slices.ContainsFunc(offer.Answers, func(a proposal.Answer) bool { return written(a) == written(answer) }) {
				s.ruleOut(Pick{asked[i], answer})
				regroup = true
			}
		}
	}
	if regroup {
		return s.Next()
	}
	return round
}

// groups sorts the questions that are left, the weightiest first, and gathers those that can be settled together.
func (s *Session) groups() [][]proposal.Question {
	questions, distance := s.Questions(), s.distanceFromWinning()
	slices.SortStableFunc(questions, func(a, b proposal.Question) int {
		return cmp.Or(cmp.Compare(stage(a.Kind), stage(b.Kind)), cmp.Compare(distance(a), distance(b)), cmp.Compare(doubt(a), doubt(b)))
	})
	type likeness struct {
		kind           proposal.Kind
		like           string
		sure, answered bool
	}
	var groups [][]proposal.Question
	place := map[likeness]int{}
	for _, q := range questions {
		key := likeness{q.Kind, q.Like, isSure(q), len(q.Answers) > 0}
		if !key.answered {
			key.like = ""
		}
		i, known := place[key]
		if !known || key.answered && key.like == "" {
			i, place[key], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], q)
	}
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b proposal.Question) int { return cmp.Compare(s.index()[a.Paragraph], s.index()[b.Paragraph]) })
	}
	return groups
}

func doubt(q proposal.Question) int {
	if isSure(q) {
		return 0
	}
	return 1
}

// distanceFromWinning ranks a question: on the shortest route, on some chain of links to a victory, or elsewhere.
// Those with no ready answer come after all these.
func (s *Session) distanceFromWinning() func(proposal.Question) int {
	book, index := s.m.Book, s.index()
	if len(book.Paragraphs) == 0 {
		return func(proposal.Question) int { return 0 }
	}
	links := digraph.Links(book, index)
	reached, leads := links.Reach(index[book.Start]), links.Reverse().Reach(victories(book)...)
	route := s.standing().Route
	return func(q proposal.Question) int {
		switch i := index[q.Paragraph]; {
		case len(q.Answers) == 0:
			return 3
		case stage(q.Kind) < stage(proposal.Rule) || slices.Contains(route, q.Paragraph):
			return 0
		case reached[i] && leads[i]:
			return 1
		}
		return 2
	}
}
