package gamebookformat

import (
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

type reader struct {
	*draft.Book
	inStory       bool
	startingItems []string
	// counted holds the counters that have been given a value.
	counted map[string]bool
	place
}

// place is what has been read of the present section.
type place struct {
	// conditions wait for the next link, and opposite is the condition that an xor link leaves to it.
	conditions []string
	opposite   string
	// offered is set after a link that the reader may pass over. Effects below it are held, to stand above it.
	offered bool
	held    []string
	// last is the link or the find that a price in this sentence belongs to.
	last subject
}

type subject int

const (
	nothing subject = iota
	link
	find
)

// markup finds a link, a tag with its text, bold or italic, and a blank line. A closing tag's name is never checked.
var markup = lazy.Regexp(`\[\[([^][]+)\](?:\[([^][]*)\])?\]|\[/?([bi])\]|\[(\w+)((?:\s[^][]*)?)\]([^[]*)\[/\w*\]|\n\s*\n`)

func (r *reader) section(text string, at int) {
	if !r.Fits(len(text)) {
		return
	}
	r.End()
	r.place = place{}
	first, done := len(r.Blocks), 0
	for _, match := range markup().FindAllStringSubmatchIndex(text, -1) {
		r.words(text[done:match[0]], at+done)
		group := func(n int) string { return text[max(0, match[2*n]):max(0, match[2*n+1])] }
		r.At, done = at+match[0], match[1]
		switch {
		case group(1) != "":
			r.link(strings.Fields(group(1)), group(2))
		case group(3) == "b":
			r.Bold = group(0) == "[b]"
		case group(3) == "i":
			r.Italic = group(0) == "[i]"
		case group(4) != "":
			r.tag(group(4), strings.TrimSpace(group(5)), strings.Join(strings.Fields(group(6)), " "))
		default:
			r.End()
			r.last = nothing
		}
	}
	r.words(text[done:], at+done)
	story := r.Since(first)
	r.At = at
	r.MarkAlone(r.held...)
	r.Blocks = append(r.Blocks, story...)
}

func (r *reader) words(text string, at int) {
	r.WriteAt(strings.ReplaceAll(text, "\r", ""), at)
	if strings.ContainsAny(text, ".!?") {
		r.last = nothing
	}
}

// link writes [[name]], where "auto" or "xor" may stand before the name.
func (r *reader) link(words []string, label string) {
	if len(words) == 0 {
		return
	}
	r.Link(words[len(words)-1], label)
	modes, own := words[:len(words)-1], strings.Join(r.conditions, " and ")
	var clauses []string
	if all := strings.Join(slices.DeleteFunc([]string{r.opposite, own}, func(s string) bool { return s == "" }), " and "); all != "" {
		clauses = append(clauses, "if "+all)
	}
	r.opposite = ""
	if slices.Contains(modes, "xor") && own != "" {
		r.opposite = "not " + own
		if strings.Contains(own, " ") {
			r.opposite = "not (" + own + ")"
		}
	}
	if slices.Contains(modes, "auto") {
		clauses = append(clauses, "must")
	} else {
		r.offered = true
	}
	r.conditions, r.last = nil, link
	if r.inStory {
		r.Mark(clauses...)
	}
}
