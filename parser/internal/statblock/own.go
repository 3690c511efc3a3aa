package statblock

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Labels are the figures of a book's own stat blocks: for each, the ways in which it can be written.
type Labels [][][]words.Token

// LabelsOf gives nil for a book that has no stat blocks of its own.
func LabelsOf(figures []schema.Figure) (labels Labels) {
	for _, figure := range figures {
		var ways [][]words.Token
		for _, name := range append([]string{figure.ID, figure.Name, figure.French}, figure.Aliases...) {
			ways = append(ways, words.Of(name))
		}
		labels = append(labels, ways)
	}
	return labels
}

// ownLabel reads one of the book's own labels. The longest wins.
func (s *scanner) ownLabel(i int) (f field) {
	for figure, ways := range s.own {
		for _, way := range ways {
			end := i + len(way)
			if len(way) > 0 && end < len(s.tokens) && end > f.words[1] && slices.EqualFunc(way, s.tokens[i:end], func(a, b words.Token) bool { return a.Text == b.Text }) {
				f = field{label: firstOwn + label(figure), words: [2]int{i, end}}
			}
		}
	}
	return f
}

// ownValue reads a number or dice, and returns where they end.
func (s *scanner) ownValue(f *field, at int) int {
	dice, taken := s.dice(at)
	if taken == 0 {
		like := field{label: bonus}
		taken, dice = s.value(&like, at)-at, like.dice
	}
	f.dice, f.number = dice, dice.Bonus
	return at + taken
}

// ownField reads one of the book's own labels, with its value.
func (s *scanner) ownField(i int) (f field, ok bool) {
	f = s.ownLabel(i)
	if f.label == noLabel {
		return f, false
	}
	at := s.past(f.words[1], ":=")
	end := s.ownValue(&f, at)
	f.state = known
	if s.deferring[s.text(at)] || s.text(at) == "?" {
		f.state, end = deferred, max(s.fieldEnd(at), at+1)
	}
	f.value = [2]int{at, end}
	return f, end > at
}

// ownTable reads a header of all the book's own labels, and the rows under it.
func (s *scanner) ownTable(first int) []Block {
	header, at := Block{own: true}, first
	for f := s.ownLabel(at); f.label != noLabel && !header.has(f.label); f = s.ownLabel(at) {
		header.fields, at = append(header.fields, f), s.past(f.words[1], ":/|")
	}
	if len(header.fields) < max(len(s.own), 2) || !s.tokens[first].Is(words.Capital) {
		return nil
	}
	return s.rowsUnder(header, first, at)
}

// ownBlock reads a stat block of the book's own. One that lacks figures must look like a block, so that a sentence is not taken for one.
func (s *scanner) ownBlock(first int) []Block {
	if s.own == nil {
		return nil
	}
	if rows := s.ownTable(first); len(rows) > 0 {
		return rows
	}
	b := Block{To: first, own: true}
	for i := first; ; i = s.past(b.To, ",;/|·•") {
		f, ok := s.ownField(i)
		if !ok || b.has(f.label) || i > first && s.tokens[i].Is(words.BlockStart) && !s.startsLine(f.value[1]) {
			break
		}
		b.fields, b.To = append(b.fields, f), f.value[1]
	}
	if b.fields == nil || !s.tokens[first].Is(words.Capital) || !s.startsLine(first) && s.owners[s.text(first-1)] {
		return nil
	}
	s.name(&b, first)
	standsAlone := b.Name != "" && !b.inSentence && s.startsLine(s.past(b.To, "."))
	// A printed book runs its one figure into the text: "… attacks. KAPPA VIGOUR: 9 Roll two dice."
	shouted := b.Name != "" && !b.inSentence && s.tokens[first].Is(words.Capitals) && s.tokens[b.nameAt[1]-1].Is(words.Capitals)
	// What only has a built-in system's figures is that system's to read.
	usual := !slices.ContainsFunc(b.fields, func(f field) bool { l, _ := s.label(f.words[0]); return l != skill && l != stamina })
	if whole := len(b.fields) == len(s.own); b.Name == "" || !whole && (usual || !standsAlone) || len(b.fields) == 1 && !standsAlone && !shouted {
		return nil
	}
	if s.text(b.To) == "." && !b.inSentence {
		b.To++
	}
	return []Block{b}
}

func (r Reader) ownEnemy(b *Block, enemy *schema.Enemy) (playable bool) {
	enemy.Kind, playable = schema.OwnEnemy, true
	var example []string
	for _, figure := range r.Figures {
		example = append(example, i18n.Name(figure.Name, figure.French).In(r.Lang)+" 5")
	}
	for i, figure := range r.Figures {
		f, vital := b.field(firstOwn+label(i)), figure.ID == string(schema.Stamina)
		fixed := vital || figure.ID == string(schema.Skill)
		switch {
		case f.state == deferred:
			playable = false
		case f.state == missing || !throw.Possible(f.dice) || fixed && (f.dice.Count > 0 || f.number < 0) || vital && f.number == 0 || f.number > limits.Number:
			r.Found.Fault("stat-block", enemy.At,
				i18n.T("%s has no usable value for %s.").With(enemy.Name, i18n.Name(figure.Name, figure.French)),
				i18n.T("Write it like `%s %s`.").With(enemy.Name, strings.Join(example, " ")))
			return false
		case vital:
			enemy.Stamina = f.number
		case fixed:
			enemy.Skill = f.number
		default:
			enemy.Figures = append(enemy.Figures, schema.Stat{ID: figure.ID, Value: f.dice})
		}
	}
	return playable
}
