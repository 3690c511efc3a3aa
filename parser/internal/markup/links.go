package markup

import (
	"bytes"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/picture"
)

// IsWebAddress reports whether a link leads to the web or to a mailbox.
func IsWebAddress(target string) bool {
	scheme, _, found := strings.Cut(target, ":")
	return found && slices.Contains([]string{"http", "https", "mailto"}, strings.ToLower(scheme))
}

func (w *walker) link(node *ast.Link, s style) {
	start := w.out.Len()
	w.inlines(node, s)
	link := Link{Target: unescape(node.Destination), Destination: w.find(node.Destination), End: w.endOf(node)}
	whole := Range{node.Pos(), link.End}
	switch name := strings.TrimLeft(link.Target, "# "); {
	case name == "":
		w.fault("markdown", whole,
			i18n.T("This link leads nowhere."),
			i18n.T("Give it a paragraph, as in `[go north](#12)`."))
		return
	case strings.TrimSpace(w.out.Text().S[start:]) == "" && len(w.Images) == w.imagesBefore(start):
		w.fault("markdown", whole,
			i18n.T("This link has no words, so it shows where it leads."),
			i18n.T("Put its words between the brackets."))
		w.put(name, s)
		link.Bare = true
	}
	link.Range = Range{start, w.out.Len()}
	w.Links = append(w.Links, link)
	w.noteTitle(node.Title, link.Destination)
	w.reached = max(w.reached, link.End)
}

func (w *walker) imagesBefore(offset int) int {
	n := len(w.Images)
	for n > 0 && w.Images[n-1].start >= offset {
		n--
	}
	return n
}

func (w *walker) endOf(node ast.Node) int {
	value, _ := node.AttributeString(endAttribute)
	end, _ := value.(int)
	return min(max(end, w.reached), len(w.bytes))
}

func (w *walker) noteTitle(title []byte, at Range) {
	if len(title) > 0 {
		w.fault("left-out", at,
			i18n.T("The title “%s” is a tooltip, which no edition shows.").With(string(title)),
			i18n.T("Put those words in the text, or delete them."))
	}
}

func (w *walker) address(node *ast.AutoLink, s style) {
	written, start := w.find(node.Label(w.bytes)), w.out.Len()
	target := string(node.URL(w.bytes))
	if node.AutoLinkType == ast.AutoLinkEmail {
		target = "mailto:" + target
	}
	w.copy(written.Start, written.End, s)
	w.Links = append(w.Links, Link{Range: Range{start, w.out.Len()}, Target: target, Destination: written, End: written.End})
}

func unescape(destination []byte) string {
	target := string(util.UnescapePunctuations(destination))
	if decoded, err := url.PathUnescape(target); err == nil && !strings.Contains(target, "://") {
		return decoded
	}
	return target
}

// find locates a link's destination. goldmark gives it as a slice of the source, unless it had to pad the line.
func (w *walker) find(part []byte) Range {
	start := cap(w.bytes) - cap(part)
	if start < 0 || start >= len(w.bytes) || len(part) == 0 || &w.bytes[start] != &part[0] {
		start = w.reached + max(0, bytes.Index(w.bytes[w.reached:], part))
	}
	return Range{start, min(start+len(part), len(w.bytes))}
}

// pictureSize is the width, or the width and the height, that Obsidian reads after a picture's description.
var pictureSize = lazy.Regexp(`(?:^|\\?\|) *\d+(?:x\d+)? *$`)

func (w *walker) image(node *ast.Image, s style) {
	if last, ok := node.LastChild().(*ast.Text); ok && bytes.ContainsRune(last.Segment.Value(w.bytes), '|') {
		last.Segment.Stop -= len(pictureSize().Find(last.Segment.Value(w.bytes)))
	}
	written := w.find(node.Destination)
	w.picture(unescape(node.Destination), written, false, s, func(s style) { w.inlines(node, s) })
	w.noteTitle(node.Title, written)
}

// picture adds one, whose name stands at written.
func (w *walker) picture(name string, written Range, anywhere bool, s style, describe func(style)) {
	at, start := w.Source.Position(written.Start, written.End), w.out.Len()
	s.image = name
	if !strings.Contains(name, ":") && !path.IsAbs(name) {
		name = strings.ReplaceAll(name, `\`, "/")
		s.image = w.book.Pictures.Find(path.Dir(at.File), name, anywhere)
	}
	describe(s)
	if w.out.Len() == start {
		w.put(" ", s)
	}
	w.Images = append(w.Images, Image{Path: s.image, At: at, start: start})
}

// embed reads Obsidian's ![[picture.png|description|300]].
func (w *walker) embed(node *bracketed, s style) {
	inside := Range{node.start + len("![["), node.end - len("]]")}
	name, _, _ := strings.Cut(w.Source.S[inside.Start:inside.End], "|")
	description := Range{min(inside.Start+len(name)+1, inside.End), inside.End}
	description.End -= len(pictureSize().FindString(w.Source.S[description.Start:description.End]))
	written := w.trim(Range{inside.Start, inside.Start + len(strings.TrimSuffix(name, `\`))})
	name = w.Source.S[written.Start:written.End]
	if picture.HasExtension(name) {
		w.picture(name, written, true, s, func(s style) { w.copy(description.Start, description.End, s) })
		w.reached = node.end
		return
	}
	if node.start == 0 || w.bytes[node.start-1] == '\n' {
		w.fault("markdown", Range{node.start, node.end},
			i18n.T("Only a picture can be embedded, so this is read as a link."),
			i18n.T("Copy the text here, or remove the `!`."))
	}
	w.copy(node.start, node.start+1, s)
	w.wikiLink(Range{node.start + 1, node.end}, s)
}

// wikiLink reads [[12]], Twine's [[label->12]], [[12<-label]] and [[label|12]], and Obsidian's [[12|label]].
func (w *walker) wikiLink(whole Range, s style) {
	target := Range{whole.Start + 2, whole.End - 2}
	label, inside := target, w.Source.S[target.Start:target.End]
	sides := func(at, size int) (Range, Range) {
		return w.trim(Range{target.Start, target.Start + len(strings.TrimSuffix(inside[:at], `\`))}), w.trim(Range{target.Start + at + size, target.End})
	}
	right, left, pipe := strings.LastIndex(inside, "->"), strings.Index(inside, "<-"), strings.LastIndex(inside, "|")
	switch {
	case right > 0 && right > pipe:
		label, target = sides(right, 2)
	case pipe > 0:
		label, target = sides(pipe, 1)
		w.DependsOnOthers = true
		if w.book.Wiki().TargetIsFirst(w.text(label), w.text(target)) {
			label, target = target, label
		}
	case left > 0:
		target, label = sides(left, 2)
	default:
		target = w.trim(target)
		label = target
	}
	bare, start := label == target || label.Start == label.End, w.out.Len()
	name := w.wikiName(w.text(target))
	target.Start += max(0, strings.LastIndex(w.text(target), name))
	target.End = target.Start + len(name)
	if bare {
		label = target
	}
	w.copy(label.Start, label.End, s)
	w.Links = append(w.Links, Link{Range: Range{start, w.out.Len()}, Target: "#" + name, Destination: target, End: whole.End, Bare: bare})
	w.reached = whole.End
}

func (w *walker) text(r Range) string { return w.Source.S[r.Start:r.End] }

func (w *walker) trim(r Range) Range {
	s := w.text(r)
	r.Start += len(s) - len(strings.TrimLeft(s, " \u00A0"))
	return Range{r.Start, r.Start + len(strings.Trim(s, " \u00A0"))}
}

// wikiName is the part of [[file#heading]] or [[folder/file]] that names the paragraph.
func (w *walker) wikiName(target string) string {
	if !strings.ContainsAny(target, "#/.") {
		return target
	}
	w.DependsOnOthers = true
	return w.book.Wiki().Name(target)
}
