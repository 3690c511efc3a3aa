package propose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

// readsAsLink reports whether the words before a token are a link's phrase, however a scanner has cut or misspelt it.
func (s *story) readsAsLink(l *line, at int) bool {
	const longest = 20
	letters := make([]byte, 0, 2*longest)
	var seen [256]bool
	for i := at - 1; i >= 0 && len(letters) < longest && l.Tokens[i].Kind != words.Number && !prose.IsLink(l.Tokens[i]); i-- {
		if !isWord(l.Tokens[i]) {
			continue
		}
		letters = slices.Insert(letters, 0, []byte(l.Tokens[i].Text)...)
		for _, letter := range []byte(l.Tokens[i].Text) {
			seen[letter] = true
		}
		for _, spelling := range s.linkSpellings {
			if lacking(&seen, spelling) <= len(spelling)/6 && isSlip(string(letters), spelling) {
				return true
			}
		}
	}
	return false
}

// lacking counts the letters of a word that stand nowhere in another. Each is a slip, and far quicker to find.
func lacking(seen *[256]bool, meant string) (count int) {
	for i := range len(meant) {
		if !seen[meant[i]] {
			count++
		}
	}
	return count
}

// endsInLink reports whether a sentence ends in a link that the parser could not read.
func (s *story) endsInLink(l *line) bool {
	end := len(l.Tokens)
	for end > 0 && !isWord(l.Tokens[end-1]) && !prose.IsLink(l.Tokens[end-1]) {
		end--
	}
	return s.readsAsLink(l, end)
}

func (s *story) numbered(number int) *page { return s.byID[strconv.Itoa(number)] }

// findMangledLinks finds the numbers that follow something like a link's phrase.
func (s *story) findMangledLinks(l *line) {
	for at, t := range l.Tokens {
		if t.Kind != words.Number || !s.readsAsLink(l, at) || s.matchAt(s.pattern("no-paragraph"), l, at) > at {
			continue
		}
		// The number may have been cut too.
		digits := t.Text
		for _, more := range l.Tokens[at+1 : min(len(l.Tokens), at+3)] {
			if more.Kind != words.Number && more.Text != "-" {
				break
			}
			digits += strings.TrimPrefix(more.Text, "-")
		}
		to := cmp.Or(s.byID[digits], s.byID[t.Text])
		if to != nil && to != l.page && !slices.Contains(s.links[l.page.node], to.node) {
			s.addSecret(&secret{cue: l, to: to, printed: true})
		}
	}
}

// findPrintedNumbers takes the numbers in a cue's paragraph for its answers, where nothing else leads to them.
func (s *story) findPrintedNumbers(cue *line) {
	// The figures of a table of dice are not all paragraphs.
	const highestRoll = 12
	isTable := s.count("dice-word", cue.page.lines[:cue.index+1]) > 0
	var listed []*page
	for _, l := range cue.page.lines {
		for at, t := range l.Tokens {
			to := s.numbered(int(t.Value))
			inList := at+1 < len(l.Tokens) && !isWord(l.Tokens[at+1]) && (!isTable || t.Value > highestRoll)
			if t.Kind == words.Number && inList && l.Block == nil && to != nil && !s.reached[to.node] && !slices.Contains(listed, to) {
				listed = append(listed, to)
			}
		}
	}
	// One or two may be chance, or part of a sum.
	for _, to := range listed {
		if len(listed) > 2 {
			s.addSecret(&secret{cue: cue, to: to, printed: true})
		}
	}
}
