package refactor

import (
	"net/url"
	"path"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/edit"
	"gbtool/schema"
)

func (r *renamer) linkEdits(p *schema.Paragraph, files map[string]string) []edit.Edit {
	var edits []edit.Edit
	// unwrapped holds the Markdown links whose label prints the number: they become [[name]], and lose their destination.
	var unwrapped []schema.Position
	places := r.linkPlaces()
	for _, at := range places {
		if around, ok := r.unwrap(at); ok {
			edits, unwrapped = append(edits, around...), append(unwrapped, around[1].At)
		}
	}
	for _, at := range places {
		if covers(unwrapped, at) {
			continue
		}
		edits = append(edits, r.linkEdit(at)...)
		if renamed := files[p.At.File]; renamed != "" {
			edits = append(edits, r.fileLinkEdit(at, path.Base(p.At.File), path.Base(renamed))...)
		}
	}
	return edits
}

func covers(spans []schema.Position, at schema.Position) bool {
	for _, span := range spans {
		if span.File == at.File && span.Offset <= at.Offset && end(at) <= end(span) {
			return true
		}
	}
	return false
}

// linkPlaces adds to the references the destinations that spell the name with percent escapes, as editors complete them.
func (r *renamer) linkPlaces() []schema.Position {
	var places []schema.Position
	for _, ref := range r.References(r.m) {
		if !ref.Defines {
			places = append(places, ref.At)
		}
	}
	for _, file := range r.m.Files {
		for _, match := range escapedDestination().FindAllStringSubmatchIndex(file.Text, -1) {
			if name := file.Text[match[2]:match[3]]; !fold.IsNumber(r.ID) && r.spells(unescaped(name)) {
				places = append(places, file.Position(match[2], match[3]))
			}
		}
	}
	return places
}

var escapedDestination = lazy.Regexp(`(?:\]\(|\]: *)(?:[^\s()]*[#/])?([\w-]*%[\w%-]+)(?:\.md)?(?:[\s)]|$)`)

// spells reports whether a destination is the paragraph's name, alone or with its title.
func (r *renamer) spells(destination string) bool {
	id := fold.ID(destination)
	return id == fold.ID(r.ID) || id == fold.ID(r.ID+" "+r.m.Book.Paragraphs[r.m.Book.Index()[r.ID]].Title)
}

func unescaped(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func (r *renamer) linkEdit(at schema.Position) []edit.Edit {
	written, before := unescaped(r.written(at)), r.before(at)
	// "3a" is a name, but prose can hold it as it does a number.
	isLettered := !fold.IsNumber(r.ID) && fold.IsNumber(r.ID[:1])
	switch {
	case fold.IsNumber(written) && fold.IsNumber(r.To):
		return []edit.Edit{{At: at, Text: r.padded(written)}}
	case isLettered && r.inProse(at) && fold.IsNumber(r.To):
		return []edit.Edit{{At: at, Text: r.To}}
	case isLettered && r.inProse(at):
		return []edit.Edit{{At: at, Text: "[[" + r.To + "]]"}}
	case !fold.IsNumber(written) && !r.spells(written):
		return nil // a heading's own {#anchor}
	case !fold.IsNumber(written):
	case r.inProse(at):
		return []edit.Edit{{At: at, Text: "[[" + r.To + "]]"}}
	case strings.Contains(before[strings.LastIndexAny(before, " \t\r\n([")+1:], "#"):
		// All of "#section-12-the-title" goes, since the heading loses that form.
		rest := r.after(at) + "\n"
		at = r.sources[at.File].Position(strings.LastIndex(before, "#")+1, end(at)+strings.IndexAny(rest, ")]> \t\r\n"))
	}
	return []edit.Edit{{At: at, Text: r.To}}
}

// inProse reports whether the reader sees a number as it is typed: it is in no mark, destination, [[link]] or setting.
func (r *renamer) inProse(at schema.Position) bool {
	before := r.before(at)
	word := before[strings.LastIndexAny(before, " \t\r\n")+1:]
	inside := func(opener, closer string) bool {
		return strings.LastIndex(before, opener) > strings.LastIndex(before, closer)
	}
	if settings, err := readSettings(r.sources[at.File]); err == nil && at.Offset < settings.end {
		return false
	}
	inMark := inside("{", "}") && !strings.HasSuffix(before[:strings.LastIndex(before, "{")], `\`)
	return !inMark && !inside("[[", "]]") && !inside("](", ")") && !strings.Contains(word, "#") && !strings.HasPrefix(r.after(at), ".md")
}

// unwrap removes the brackets and the destination of "[turn to 12](#12)" when 12 becomes a name.
func (r *renamer) unwrap(at schema.Position) ([]edit.Edit, bool) {
	if fold.IsNumber(r.To) || !fold.IsNumber(r.written(at)) || !r.inProse(at) {
		return nil, false
	}
	before, after := r.before(at), r.after(at)
	open, shut := strings.LastIndexAny(before, "[]"), strings.IndexAny(after, "[]")
	if open < 0 || before[open] != '[' || shut < 0 || !strings.HasPrefix(after[shut:], "](") {
		return nil, false
	}
	file, length := r.sources[at.File], strings.Index(after[shut:], ")")+1
	return []edit.Edit{replace(file, open, open+1, ""), replace(file, end(at)+shut, end(at)+shut+length, "")}, true
}

// fileLinkEdit mends the file's name in a destination such as "12.md#12".
func (r *renamer) fileLinkEdit(at schema.Position, from, to string) []edit.Edit {
	before := r.before(at)
	if !strings.HasSuffix(before, from+"#") {
		return nil
	}
	return []edit.Edit{replace(r.sources[at.File], len(before)-len(from)-1, len(before)-1, to)}
}
