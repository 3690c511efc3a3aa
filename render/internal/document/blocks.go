package document

import (
	"iter"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"gbtool/schema"
)

// blocks gives text its published form. holder is the id of its paragraph, if it has one.
// What needs no change is shared with the book, and the rest is copied.
func (d *Document) blocks(blocks []schema.Block, holder string) []schema.Block {
	published := blocks
	for i, block := range blocks {
		block.Blocks, block.Spans = d.blocks(block.Blocks, holder), d.spans(&block, holder)
		if isShared(block.Blocks, blocks[i].Blocks) && isShared(block.Spans, blocks[i].Spans) {
			continue
		}
		if isShared(published, blocks) {
			published = slices.Clone(blocks)
		}
		published[i] = block
	}
	return published
}

func isShared[T any](a, b []T) bool { return len(a) == 0 || &a[0] == &b[0] }

func (d *Document) spans(block *schema.Block, holder string) []schema.Span {
	var room [12]schema.Span
	spans := d.numbered(room[:0], block.Spans, holder)
	for i := range spans {
		span := &spans[i]
		span.Text = printable(span.Text)
		if span.Image != "" && d.Images[span.Image] == nil {
			span.Image, span.Italic = "", true
		}
	}
	if block.Kind != schema.Code {
		typeset(spans, d.Lang)
	}
	if slices.Equal(spans, block.Spans) {
		return block.Spans
	}
	return append([]schema.Span(nil), spans...)
}

// numbered adds spans with each link's published number, and gives one to a label that has none.
func (d *Document) numbered(out, spans []schema.Span, holder string) []schema.Span {
	for run := range Runs(spans) {
		first, start := &run[0], len(out)
		if out = append(out, run...); first.To == "" {
			continue
		}
		printed, hasNumber := d.Numbers.Printed(first.To), false
		for i := start; i < len(out); i++ {
			if out[i].Number {
				out[i].Text, hasNumber = printed, true
			}
		}
		// "Go back to the start of this paragraph" needs no number.
		if hasNumber || first.To == holder && strings.Contains(Words(run), "paragraph") {
			continue
		}
		link := schema.Span{To: first.To, Choice: first.Choice, Unread: first.Unread}
		open, figure, shut := link, link, link
		open.Text, figure.Text, figure.Number, shut.Text = d.T(" (turn to ", " (rendez-vous au "), printed, true, ")"
		out = append(out, open, figure, shut)
	}
	return out
}

// Runs cuts spans where a link starts or ends, so that each run is one link or holds none.
func Runs(spans []schema.Span) iter.Seq[[]schema.Span] {
	return func(yield func([]schema.Span) bool) {
		start := 0
		for i := 1; i <= len(spans); i++ {
			if i == len(spans) || spans[i].To != spans[start].To || spans[i].Choice != spans[start].Choice || spans[i].URL != spans[start].URL {
				if !yield(spans[start:i]) {
					return
				}
				start = i
			}
		}
	}
}

// Creature is one row of a Stats block.
type Creature struct {
	Name   string
	Fields []Field
}

// Field is one score of a Creature. Its Label has no colon.
type Field struct {
	Label, Value string
}

// Creatures reads a Stats block.
func Creatures(block schema.Block) []Creature {
	var creatures []Creature
	for _, row := range block.Blocks {
		if len(row.Blocks) == 0 {
			continue
		}
		cell := func(i int) string { return Plain(row.Blocks[i : i+1]) }
		creature := Creature{Name: cell(0)}
		for i := 1; i+1 < len(row.Blocks); i += 2 {
			creature.Fields = append(creature.Fields, Field{Label: strings.TrimRight(cell(i), ": \u00A0"), Value: cell(i + 1)})
		}
		creatures = append(creatures, creature)
	}
	return creatures
}

// Colon is what stands between a label and its value in a stat block.
func (d *Document) Colon() string { return d.T(" ", "\u00A0: ") }

// WebAddress is a span's URL as a strict reader wants it, or "" if it is not a web or mail address.
func WebAddress(span schema.Span) string {
	address, err := url.Parse(span.URL)
	if err != nil || address.Host == "" && address.Opaque == "" || !slices.Contains([]string{"http", "https", "mailto"}, address.Scheme) {
		return ""
	}
	return strings.NewReplacer(" ", "%20", `"`, "%22", "<", "%3C", ">", "%3E", "|", "%7C", "{", "%7B", "}", "%7D", "^", "%5E").Replace(address.String())
}

// IsNote tells words, such as special abilities, from a score.
func (f Field) IsNote() bool {
	return utf8.RuneCountInString(f.Value) > 16 || utf8.RuneCountInString(f.Label) > 16 && !strings.ContainsAny(f.Value, "0123456789")
}

// Tabular says whether there are several creatures with the same scores, which read best in columns.
func Tabular(creatures []Creature) bool {
	for _, creature := range creatures {
		if !slices.EqualFunc(creature.Fields, creatures[0].Fields, func(a, b Field) bool { return a.Label == b.Label && !a.IsNote() }) {
			return false
		}
	}
	return len(creatures) > 1
}

// ContinuesStats says whether blocks[i] is a line such as "SPECIAL ABILITIES: None", which is set with the stat block above it.
func ContinuesStats(blocks []schema.Block, i int) bool {
	if i == 0 || i >= len(blocks) || blocks[i-1].Kind != schema.Stats || blocks[i].Kind != schema.Prose {
		return false
	}
	label, _, found := strings.Cut(Plain(blocks[i:i+1]), ":")
	return found && len(label) < 40 && label == strings.ToUpper(label) && label != strings.ToLower(label)
}
