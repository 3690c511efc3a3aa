package refactor

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"gbtool/schema"
)

// Differs reports the first place where a book, once its paragraphs and declared names have those new ids,
// is not played or printed like another.
func Differs(before, after *schema.Book, paragraphs, names map[string]string) (schema.Position, bool) {
	return translation{paragraphs: paragraphs, names: names}.differs(before, after)
}

// translation is what a change is meant to alter.
type translation struct {
	paragraphs, names map[string]string
	// reworded is set when the story's own words change.
	reworded bool
}

func (t translation) differs(before, after *schema.Book) (schema.Position, bool) {
	index, as := after.Index(), translation{reworded: t.reworded}
	for i := range before.Paragraphs {
		p := &before.Paragraphs[i]
		j, found := index[cmp.Or(t.paragraphs[p.ID], p.ID)]
		if !found || !reflect.DeepEqual(t.paragraph(*p), as.paragraph(after.Paragraphs[j])) {
			return p.At, true
		}
	}
	var top schema.Position
	if len(before.Paragraphs) > 0 {
		top = before.Paragraphs[0].At
	}
	if len(before.Paragraphs) != len(after.Paragraphs) || len(before.Sections) != len(after.Sections) {
		return top, true
	}
	for i, section := range before.Sections {
		if !reflect.DeepEqual(t.plain(t.printed(section.Text)), as.plain(as.printed(after.Sections[i].Text))) {
			return section.At, true
		}
	}
	return top, !reflect.DeepEqual(t.settings(before), as.settings(after))
}

func (t translation) paragraph(p schema.Paragraph) any {
	var unread [][]string
	for _, sentence := range p.Sentences {
		if sentence.Unread {
			unread = append(unread, slices.Sorted(slices.Values(t.things(sentence.Mentions))))
		}
	}
	p.ID, p.Number, p.Sentences, p.Allows, p.Text = "", 0, nil, nil, t.printed(p.Text)
	return t.plain([]any{p, unread})
}

func (t translation) things(ids []string) []string {
	renamed := make([]string, len(ids))
	for i, id := range ids {
		renamed[i] = cmp.Or(t.names[id], id)
	}
	return renamed
}

// settings leaves out what a thing is called on the sheet, which follows its id unless it has a name of its own.
func (t translation) settings(book *schema.Book) any {
	things := map[string]any{}
	for _, item := range book.Items {
		id := cmp.Or(t.names[item.ID], item.ID)
		item.ID, item.Name, item.Aliases = "", "", nil
		things[id] = item
	}
	for _, counter := range book.Counters {
		things[cmp.Or(t.names[counter.ID], counter.ID)] = [2]int{counter.Start, counter.Heals}
	}
	for i, name := range slices.Concat(book.Codewords, book.Disciplines) {
		things[cmp.Or(t.names[name.ID], name.ID)] = i
	}
	hero := book.Hero
	hero.Items = t.things(hero.Items)
	return t.plain([]any{cmp.Or(t.paragraphs[book.Start], book.Start), book.Lang, book.Rules, book.Victories, book.Options, hero, things})
}

// printed is the text as a reader meets it on paper, wherever its spans are cut.
func (t translation) printed(blocks []schema.Block) []schema.Block {
	out := slices.Clone(blocks)
	for i := range out {
		var words, links strings.Builder
		last := ""
		for _, span := range out[i].Spans {
			to := cmp.Or(t.paragraphs[span.To], span.To)
			if span.Number {
				words.WriteString("[[" + to + "]]")
			} else if !t.reworded {
				words.WriteString(span.Text)
			}
			if link := to + span.URL + span.Image; link != "" && link != last {
				links.WriteString(link + " ")
				last = link
			}
		}
		out[i].Spans = []schema.Span{{Text: strings.Join(strings.Fields(words.String()), " "), URL: links.String()}}
		out[i].Blocks = t.printed(out[i].Blocks)
	}
	return out
}

// plain goes through JSON, so that a field added to the graph is compared without being named here.
func (t translation) plain(part any) any {
	var value any
	encoded, _ := json.Marshal(part) // the graph always encodes
	_ = json.Unmarshal(encoded, &value)
	t.translate(value)
	return value
}

func (t translation) translate(value any) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			t.translate(element)
		}
	case map[string]any:
		if _, isPlace := value["at"].(string); isPlace {
			delete(value, "at")
		}
		key, ids := "to", t.paragraphs
		switch op, _ := value["op"].(string); op {
		case "", string(schema.Pilot), string(schema.Remount), string(schema.IsPiloting), string(schema.RobotTag), string(schema.ScoreIs):
		case string(schema.Visited):
			key = "name"
		default:
			key, ids = "name", t.names
		}
		if id, ok := value[key].(string); ok {
			value[key] = cmp.Or(ids[id], id)
		}
		if tested, ok := value["test"].(string); ok {
			value["test"] = cmp.Or(t.names[tested], tested)
		}
		for _, element := range value {
			t.translate(element)
		}
	}
}
