package propose

import (
	"slices"
	"strings"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/words"
)

// ownScore is a score that the rule system lacks.
type ownScore struct {
	word   string
	shown  *line
	name   string
	tested bool
	// isTime is set on hours or days that the reader ticks off.
	isTime bool
	// points is the most that each paragraph moves it by.
	points map[*page]int
}

func (s *story) declareScores(way *way) {
	for _, score := range s.ownScores() {
		if len(score.points) < min(3, 1+len(s.pages)/20) || s.isTaken(score.word) {
			continue
		}
		spent := 0
		for _, node := range way.nodes {
			spent += score.points[s.pages[node]]
		}
		usual := s.language.Values("hint-usual-starts")[score.word]
		starts := []int{max(6, usual, spent+1), 0, 10}
		switch {
		case usual > 0:
			starts = slices.Insert(starts, 0, usual)
		case score.tested:
			// Two dice must be able to fall either way.
			starts = slices.Insert(starts, 0, 8)
		case score.isTime || s.set("burdens")[score.word]:
			starts = []int{0, 10}
		}
		if start, ok := s.statedStart(score.word); ok {
			starts = slices.Insert(starts, 0, start)
		}
		value := map[string]any{"name": score.name}
		if score.isTime {
			value["aliases"] = []string{s.root(score.word)}
		}
		s.declareCounter(score.word, score.shown, value, starts)
	}
}

func (s *story) ownScores() []*ownScore {
	var scores []*ownScore
	byWord := map[string]*ownScore{}
	for _, p := range s.pages {
		for _, l := range p.lines {
			for _, m := range s.all("score", l) {
				at := m.captured("name")
				t := l.Tokens[at]
				isTime := m.captured("time") >= 0
				if l.dismissed() || !t.Is(words.Capital) && !isTime || !s.isOwnScore(l, at) {
					continue
				}
				word, name := t.Text, titled(t, l.Words(at, at+1))
				if isTime {
					word = s.root(word) + "s"
					name = word
				}
				if byWord[word] == nil {
					byWord[word] = &ownScore{word: word, shown: l, name: name, isTime: isTime, points: map[*page]int{}}
					scores = append(scores, byWord[word])
				}
				byWord[word].tested = byWord[word].tested || m.captured("test") >= 0
				byWord[word].points[p] = max(byWord[word].points[p], s.captured(l, m, "points"))
			}
		}
	}
	return scores
}

// isOwnScore rules out what is declared, and the system's scores, even as a scanner spells them.
func (s *story) isOwnScore(l *line, at int) bool {
	word := l.Tokens[at].Text
	_, declared := s.Names.Spoken(l.Tokens[at:], found.Counter)
	if len(word) < 3 || declared > 0 || s.isTaken(word) || s.set("not-scores")[word] || s.small[word] {
		return false
	}
	if score, ok := names.Score(word); ok {
		return !s.Names.Has(score)
	}
	for score := range s.set("scores") {
		if isSlip(word, score) || strings.HasPrefix(score, word) {
			return false
		}
	}
	return true
}

// statedStart finds a score's starting value in the opening. Of one that is rolled, it takes the middle.
func (s *story) statedStart(word string) (start int, ok bool) {
	for _, p := range s.opening() {
		// The dice may be rolled a sentence or two before the score is named.
		rolled, rolledAt := 0, -1
		for _, l := range p.lines {
			for _, m := range s.all("score-start", l) {
				if l.Tokens[m.captured("name")].Text == word {
					return s.captured(l, m, "start"), true
				}
			}
			for _, m := range s.all("dice", l) {
				rolled, rolledAt = s.captured(l, m, "dice")*7/2, l.index
			}
			for _, m := range s.all("plus", l) {
				rolled += s.captured(l, m, "plus")
			}
			isNamed := slices.ContainsFunc(l.Tokens, func(t words.Token) bool { return t.Text == word })
			if isNamed && p.node < 0 && rolledAt >= 0 && l.index-rolledAt <= 2 {
				return rolled, true
			}
		}
	}
	return 0, false
}
