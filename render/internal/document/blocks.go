package document

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gbtool/internal/i18n"
	"gbtool/schema"
)

// blocks copies text into its published form. at is the paragraph or section that holds it.
func (d *Document) blocks(blocks []schema.Block, at schema.Position) []schema.Block {
	blocks = slices.Clone(blocks)
	for i := range blocks {
		block := &blocks[i]
		block.Blocks = d.blocks(block.Blocks, at)
		block.Spans = d.numbered(block.Spans, at)
		for j := range block.Spans {
			span := &block.Spans[j]
			span.Text = printable(span.Text)
			if span.Image != "" && d.image(span.Image, i18n.Same(at.String())) == nil {
				span.Image, span.Italic = "", true
			}
		}
		if block.Kind != schema.Code {
			typeset(block.Spans, d.Lang)
		}
	}
	return blocks
}

// numbered copies spans with each link's published number, and adds it to a label that has none.
func (d *Document) numbered(spans []schema.Span, at schema.Position) []schema.Span {
	var out []schema.Span
	for _, run := range Runs(spans) {
		first := run[0]
		number, exists := d.Numbers[first.To]
		printed := first.To
		if exists {
			printed = strconv.Itoa(number)
		}
		hasNumber := false
		for _, span := range run {
			if span.Number && span.To != "" {
				span.Text, hasNumber = printed, true
			}
			out = append(out, span)
		}
		if first.To != "" && !hasNumber && !d.saysStartAgain(run, at) {
			link := schema.Span{To: first.To, Choice: first.Choice, Unread: first.Unread}
			open, figure, shut := link, link, link
			open.Text, figure.Text, figure.Number, shut.Text = d.T(" (turn to ", " (rendez-vous au "), printed, true, ")"
			out = append(out, open, figure, shut)
		}
	}
	return out
}

// saysStartAgain spots "go back to the start of this paragraph", which needs no number. at is where its paragraph stands.
func (d *Document) saysStartAgain(link []schema.Span, at schema.Position) bool {
	i, exists := d.index[link[0].To]
	return exists && d.Book.Paragraphs[i].At == at && strings.Contains(Plain([]schema.Block{{Spans: link}}), "paragraph")
}

// Runs cuts spans where a link starts or ends, so that each run is one link or holds none.
func Runs(spans []schema.Span) [][]schema.Span {
	var runs [][]schema.Span
	start := 0
	for i := 1; i <= len(spans); i++ {
		if i == len(spans) || spans[i].To != spans[start].To || spans[i].Choice != spans[start].Choice || spans[i].URL != spans[start].URL {
			runs = append(runs, spans[start:i])
			start = i
		}
	}
	return runs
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
