package importer

import (
	"reflect"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
	"gbtool/schema"
)

// pointAtSource moves every position from the Markdown to the file that the writer has, if that is text.
// A word processor's file has no lines, so its findings keep those of the Markdown.
func (im *Import) pointAtSource() {
	m := im.Manuscript
	for i := range m.Faults {
		m.Faults[i].Fix = nil
	}
	if im.files != nil {
		im.pointAtCopy()
	}
	if im.draft.Source == nil {
		return
	}
	made := m.Files[0]
	p := placer{im: im, made: made, shift: len(made.Text) - len(im.text.Markdown)}
	m.Files = nil
	movePositions(reflect.ValueOf(m), map[uintptr]bool{}, p.move)
	m.Files = []*source.File{im.draft.Source}
	quoted := regexp.MustCompile(regexp.QuoteMeta(strings.ToValidUTF8(made.Name, "")) + `:\d+:\d+`)
	for i := range m.Faults {
		message := &m.Faults[i].Message
		*message = i18n.Map(*message, func(form string) string { return quoted.ReplaceAllStringFunc(form, p.moveQuoted) })
	}
}

type placer struct {
	im   *Import
	made *source.File
	// shift is the size of the frontmatter.
	shift int
}

// movePositions finds the positions by their type, so that one added to the graph is not forgotten.
func movePositions(v reflect.Value, seen map[uintptr]bool, move func(schema.Position) schema.Position) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			movePositions(v.Elem(), seen, move)
		}
	case reflect.Slice:
		if element := v.Type().Elem(); element != reflect.TypeFor[schema.Block]() && element.Kind() >= reflect.Array && element.Kind() != reflect.String {
			for i := range v.Len() {
				movePositions(v.Index(i), seen, move)
			}
		}
	case reflect.Struct:
		if v.Type() != reflect.TypeFor[schema.Position]() {
			for i := range v.NumField() {
				// What the parser keeps for itself cannot be set, and may lead back to the manuscript.
				if field := v.Type().Field(i); field.IsExported() || field.Anonymous {
					movePositions(v.Field(i), seen, move)
				}
			}
		} else if v.CanSet() && !seen[v.UnsafeAddr()] {
			seen[v.UnsafeAddr()] = true
			at, _ := v.Interface().(schema.Position)
			v.Set(reflect.ValueOf(move(at)))
		}
	default:
	}
}

// move finds the same words in the source, near where their span came from, or else that place itself.
func (p placer) move(at schema.Position) schema.Position {
	const slack = 80
	if at.File == "" {
		return at
	}
	file, origins := p.im.draft.Source, p.im.text.Origins
	words := p.made.Text[min(at.Offset, len(p.made.Text)):min(at.Offset+at.Length, len(p.made.Text))]
	i := sort.Search(len(origins), func(i int) bool { return origins[i].Offset+p.shift > at.Offset }) - 1
	if i < 0 {
		return file.Position(0, 0)
	}
	from, into := min(origins[i].At, len(file.Text)), at.Offset-p.shift-origins[i].Offset
	for _, start := range []int{from + into, from + max(0, into-slack/8), from} {
		start = min(start, len(file.Text))
		reach := start + len(words) + slack + into/8
		if start == from+into {
			reach = start + len(words)
		}
		if n := strings.Index(file.Text[start:min(reach, len(file.Text))], words); n >= 0 && words != "" {
			return file.Position(start+n, start+n+len(words))
		}
	}
	_, size := utf8.DecodeRuneInString(file.Text[from:])
	return file.Position(from, from+size)
}

// moveQuoted moves a position that a message spells out.
func (p placer) moveQuoted(quoted string) string {
	parts := strings.Split(quoted, ":")
	number, _ := strconv.Atoi(parts[len(parts)-2])
	_, offset := p.made.Line(number)
	return p.move(schema.Position{File: p.made.Name, Offset: offset}).String()
}
