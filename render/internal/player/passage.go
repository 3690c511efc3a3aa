package player

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"

	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

// batch is some paragraphs as JSON, and their fingerprints, from which that of the book is made.
type batch struct {
	json, prints []byte
	err          error
}

// passageWriter writes each paragraph as a Passage of web/types.d.ts. The paragraphs are nearly all of a page,
// so it writes their text itself, into buffers that it keeps, and leaves only the rules to encoding/json.
type passageWriter struct {
	document *document.Document
	text     *setter
	// heading stands above the first paragraph, and robots is the book's as JSON, with any system of its own.
	heading string
	robots  []byte

	encoder               encoder
	json, prints, scratch []byte
}

func (w *passageWriter) batch(from, to int) batch {
	w.json, w.prints = w.json[:0], w.prints[:0]
	for i := from; i < to; i++ {
		p := &w.document.Paragraphs[i]
		before := w.text.sections(p.Before)
		if i == 0 {
			before += w.heading
		} else {
			w.json = append(w.json, ',')
		}
		w.passage(p, before)
	}
	return batch{bytes.Clone(w.json), bytes.Clone(w.prints), w.encoder.err}
}

func (w *passageWriter) passage(p *document.Paragraph, before string) {
	w.json = appendString(append(w.json, `{"id":`...), p.ID)
	w.key("number")
	w.json = strconv.AppendInt(w.json, int64(p.Number), 10)
	w.words("title", p.Title)
	if p.Heading != nil {
		w.words("heading", w.text.bare.Spans(p.TitleSpans()))
	}
	w.words("ending", string(p.Source.Ending))
	w.flag("todo", p.Source.Todo)
	w.words("before", before)
	w.key("html")
	w.scratch = w.text.paragraph(w.scratch[:0], p.Text)
	w.json = appendString(w.json, w.scratch)

	w.prints = append(append(w.prints, p.ID...), ' ')
	w.fingerprint("stamp", w.rules(p.Source)...)
	w.scratch = appendWords(w.scratch[:0], p.Text)
	w.fingerprint("print", w.scratch)
	w.needs(p.Source.Choices)
	w.offerNeeds(p.Source)
	w.unread(p.Source)
	w.json = append(w.json, '}')
}

func (w *passageWriter) key(name string) {
	w.json = append(append(append(w.json, `,"`...), name...), `":`...)
}

// words leaves out an empty text, and flag a false one.
func (w *passageWriter) words(name, text string) {
	if text != "" {
		w.key(name)
		w.json = appendString(w.json, text)
	}
}

func (w *passageWriter) flag(name string, set bool) {
	if set {
		w.key(name)
		w.json = append(w.json, "true"...)
	}
}

func (w *passageWriter) fingerprint(name string, parts ...[]byte) {
	start := len(w.prints)
	w.prints = fingerprint(w.prints, parts...)
	w.key(name)
	w.json = appendString(w.json, w.prints[start:])
	w.prints = append(w.prints, ' ')
}

// rules writes what the engine plays, and returns what its stamp is made from.
func (w *passageWriter) rules(p *schema.Paragraph) [][]byte {
	w.scratch = append(w.scratch[:0], '[')
	appendList(w, "steps", p.Steps)
	appendList(w, "leaving", p.Leaving)
	start := len(w.scratch)
	w.scratch = w.appendChoices(w.scratch, p.Choices)
	w.publish("choices", start)
	appendList(w, "enemies", p.Enemies)
	w.scratch[len(w.scratch)-1] = ']'
	if slices.ContainsFunc(p.Steps, func(step schema.Step) bool { return step.Fight != nil }) || w.document.Book.System != nil {
		return [][]byte{fingerprint(nil, w.scratch), w.robots} // a fight under way refers to the robot's rules too
	}
	return [][]byte{w.scratch}
}

func appendList[Entry any](w *passageWriter, name string, entries []Entry) {
	if len(entries) == 0 {
		w.scratch = append(w.scratch, "null,"...)
		return
	}
	start := len(w.scratch)
	w.scratch = w.encoder.append(w.scratch, entries)
	w.publish(name, start)
}

// publish copies the part of the rules that scratch holds from start.
func (w *passageWriter) publish(name string, start int) {
	w.key(name)
	w.json = append(w.json, w.scratch[start:]...)
	w.scratch = append(w.scratch, ',')
}

// appendChoices writes by itself those that are only a link, as most are.
func (w *passageWriter) appendChoices(out []byte, choices []schema.Choice) []byte {
	out = append(out, '[')
	for i := range choices {
		if i > 0 {
			out = append(out, ',')
		}
		rules := choices[i]
		rules.To, rules.At = "", (schema.Position{})
		if reflect.ValueOf(&rules).Elem().IsZero() {
			out = append(appendString(append(out, `{"to":`...), choices[i].To), '}')
		} else {
			out = w.encoder.append(out, &choices[i])
		}
	}
	return append(out, ']')
}

func (w *passageWriter) needs(choices []schema.Choice) {
	all, flee := map[int]string(nil), ""
	for i := range choices {
		choice := &choices[i]
		if choice.If == nil {
			continue
		}
		if all == nil {
			all = map[int]string{}
		}
		all[i] = needs(w.document, *choice.If)
		if choice.On != nil && choice.On.Kind == schema.Flee {
			flee = all[i]
		}
	}
	if all != nil {
		w.key("needs")
		w.json = w.encoder.append(w.json, all)
	}
	w.words("fleeNeeds", flee)
}

// offerNeeds files each condition under its own JSON, since an offer may stand in any part of the rules.
func (w *passageWriter) offerNeeds(p *schema.Paragraph) {
	all := map[string]string{}
	engine.EachEffect(p, func(effect *schema.Effect) {
		for _, offer := range effect.Offers {
			if offer.If != nil {
				all[string(w.encoder.append(nil, offer.If))] = needs(w.document, *offer.If)
			}
		}
	})
	if len(all) > 0 {
		w.key("offerNeeds")
		w.json = w.encoder.append(w.json, all)
	}
}

func (w *passageWriter) unread(p *schema.Paragraph) {
	sentences := p.Sentences
	unread, partly, mentions := false, false, []string(nil)
	for i := range sentences {
		unread, mentions = unread || sentences[i].Unread, append(mentions, sentences[i].Mentions...)
		partly = partly || sentences[i].Unread && sentences[i].Marked
	}
	w.flag("unread", unread)
	w.flag("partly", partly)
	if exits := engine.UnreadExits(p); len(exits) > 0 {
		w.key("unreadExits")
		w.json = w.encoder.append(w.json, exits)
	}
	if len(mentions) > 0 {
		w.key("mentions")
		w.json = w.encoder.append(w.json, mentions)
	}
}

// needs words a condition for the reader, who knows paragraphs by their published numbers.
func needs(d *document.Document, c schema.Condition) string {
	return d.Typeset(describe.Requirement(d.Book, d.Numbers.InCondition(c)).In(d.Lang))
}
