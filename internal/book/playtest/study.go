package playtest

import (
	"cmp"
	"maps"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/schema"
)

// Study is what some readers did. Its JSON is part of that of `gbtool playtests`.
type Study struct {
	// Files counts those that could be read.
	Files int `json:"files"`
	// Games is the sum of the four ways in which one may stand at its last move. Ended is for an ending that is neither a victory nor a death.
	Games  int `json:"games"`
	Won    int `json:"won"`
	Died   int `json:"died"`
	Ended  int `json:"ended"`
	GaveUp int `json:"gaveUp"`
	// Finished counts the games that met an ending and were recorded from their start, and WonAtOnce those whose first ending was a victory.
	Finished  int `json:"finished"`
	WonAtOnce int `json:"wonAtOnce"`
	// Places has an entry for each paragraph of the book.
	Places []Place `json:"-"`
	Links  []Link  `json:"links"`
	Notes  []Note  `json:"notes"`
	// Heroes holds the scores that each game began with.
	Heroes   []map[string]int `json:"-"`
	Warnings []i18n.Text      `json:"-"`
}

// Place counts the games that entered a paragraph, that died there even if the reader then went back, and that were left there unfinished.
type Place struct {
	Seen   int `json:"seen"`
	Died   int `json:"died"`
	GaveUp int `json:"gaveUp"`
}

// Link counts the games that went from one paragraph to another.
type Link struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Games int    `json:"games"`
}

// Note is what a reader wrote on a passage. Paragraph is empty if its words have changed since, and Number is the one that the reader saw.
type Note struct {
	Paragraph string `json:"paragraph"`
	Number    int    `json:"number"`
	Text      string `json:"text"`
	File      string `json:"file"`

	from *save
}

type outcome int

const (
	unfinished outcome = iota
	won
	died
	ended
)

// outcomeOf leaves unfinished a reader who is stuck, unless the paragraph simply stops.
func outcomeOf(end string, p *schema.Paragraph) outcome {
	switch end {
	case "victory":
		return won
	case "death", "killed", "wrecked":
		return died
	case "end":
		return ended
	}
	if end == "stuck" && p != nil && len(p.Choices) == 0 {
		return ended
	}
	return unfinished
}

func (s *Study) count(book *schema.Book, games []game) {
	index := book.Index()
	s.Games, s.Places = len(games), make([]Place, len(book.Paragraphs))
	links := map[[2]string]int{}
	for _, played := range games {
		s.Heroes = append(s.Heroes, played.Hero)
		s.countGame(book, index, played.Trail)
		taken := map[[2]string]bool{}
		for _, step := range played.Trail {
			link := [2]string{step.From, step.At}
			if step.From != "" && step.At != "" && !taken[link] {
				taken[link] = true
				links[link]++
			}
		}
	}
	s.Links = []Link{}
	for _, link := range slices.SortedFunc(maps.Keys(links), func(a, b [2]string) int {
		return cmp.Or(cmp.Compare(index[a[0]], index[b[0]]), cmp.Compare(index[a[1]], index[b[1]]), slices.Compare(a[:], b[:]))
	}) {
		s.Links = append(s.Links, Link{link[0], link[1], links[link]})
	}
	order := func(note Note) int {
		if i, known := index[note.Paragraph]; known {
			return i
		}
		return len(index) + note.Number
	}
	slices.SortStableFunc(s.Notes, func(a, b Note) int { return cmp.Compare(order(a), order(b)) })
}

func (s *Study) countGame(book *schema.Book, index map[string]int, trail []step) {
	seen, dead := map[string]bool{}, map[string]bool{}
	first, last := unfinished, unfinished
	place := &Place{}
	for _, step := range trail {
		var paragraph *schema.Paragraph
		place = &Place{} // for a paragraph of another edition
		if i, known := index[step.At]; known {
			paragraph, place = &book.Paragraphs[i], &s.Places[i]
		}
		last = outcomeOf(step.End, paragraph)
		first = cmp.Or(first, last)
		if !seen[step.At] {
			seen[step.At] = true
			place.Seen++
		}
		if last == died && !dead[step.At] {
			dead[step.At] = true
			place.Died++
		}
	}
	*map[outcome]*int{won: &s.Won, died: &s.Died, ended: &s.Ended, unfinished: &s.GaveUp}[last]++
	if last == unfinished {
		place.GaveUp++
	}
	if first != unfinished && !trail[0].Back {
		s.Finished++
		if first == won {
			s.WonAtOnce++
		}
	}
}

// Median is the middle value that a score had among the heroes, and reports false if none had it.
func (s *Study) Median(score string) (int, bool) {
	var values []int
	for _, hero := range s.Heroes {
		if value, has := hero[score]; has && value >= 0 && value <= limits.Number {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return 0, false
	}
	slices.Sort(values)
	return values[(len(values)-1)/2], true
}
