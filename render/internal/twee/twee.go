// Package twee writes a book as Twee 3, for Twine's default story format, Harlowe. The reader plays the rules by hand.
package twee

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

const introduction = "Introduction"

type writer struct {
	*document.Document
	out      strings.Builder
	passages int
	// uses counts how often each picture is shown, by path.
	uses map[string]int
}

// Book is the Twee file, with one passage for each paragraph, named by its number.
func Book(d *document.Document, edition document.Edition) (file []byte, warnings []i18n.Text, err error) {
	w := &writer{Document: d, uses: map[string]int{}}
	document.EachPicture(d.Book, func(path string, _ schema.Position) { w.uses[path]++ })
	first := strconv.Itoa(d.Numbers[d.Book.Start])
	start := first
	if len(d.Front) > 0 {
		start = introduction
	}
	title := strings.TrimLeft(strings.Join(strings.Fields(d.Book.Title), " "), ":")
	fmt.Fprintf(&w.out, ":: StoryTitle\n%s\n\n:: StoryData\n{\n  \"ifid\": %q,\n  \"format\": \"Harlowe\",\n  \"format-version\": \"3.3.9\",\n  \"start\": %q\n}\n",
		cmp.Or(title, d.Tagline()), strings.ToUpper(d.UUID()), start)
	if len(d.Front) > 0 {
		w.passage(introduction, w.sections(d.Front)+"[["+d.T("Turn to ")+first+"->"+first+"]]")
	}
	for _, p := range d.Paragraphs {
		heading := "## " + strconv.Itoa(p.Number)
		if p.Title != "" {
			heading += " — " + w.styled(p.TitleSpans())
		}
		w.passage(strconv.Itoa(p.Number), w.sections(p.Before)+heading+"\n"+w.blocks(p.Text))
	}
	w.extras(edition)
	for _, path := range slices.Sorted(maps.Keys(w.uses)) {
		if picture := d.Images[path]; picture != nil && w.uses[path] > 1 {
			w.passage(picture.Name, imageTag(picture, ""))
		}
	}
	return []byte(w.out.String()), nil, nil
}

// extras adds the passages that no paragraph links to, and a footer that leads to them and to secret paragraphs.
func (w *writer) extras(edition document.Edition) {
	var footer []string
	aside := func(name string, sections []document.Section) {
		if len(sections) > 0 {
			w.passage(name, w.sections(sections)+`(link-undo: "`+w.T("Back")+`")`)
			footer = append(footer, "[["+name+"]]")
		}
	}
	if edition.WriteRules {
		aside(w.T("Rules"), w.WrittenRules())
	}
	aside(w.T("Appendix"), w.Back)
	if slices.ContainsFunc(w.Book.Paragraphs, hasSecret) {
		footer = append(footer, fmt.Sprintf(
			`(link-rerun: "%s")[(set: _number to (prompt: "%s", ""))(if: (passages: where its name is _number)'s length > 0)[(go-to: _number)]]`,
			w.T("Turn to a number…"), w.T("Which paragraph?")))
	}
	if len(footer) > 0 {
		w.passage("Footer [footer]", "<hr>"+strings.Join(footer, " · "))
	}
}

func hasSecret(p schema.Paragraph) bool {
	return slices.ContainsFunc(p.Choices, func(choice schema.Choice) bool { return choice.Secret })
}

// passage adds one at the next place in a grid, as Twine would otherwise pile them up.
func (w *writer) passage(header, text string) {
	const across, step = 20, 150
	fmt.Fprintf(&w.out, "\n:: %s {\"position\":\"%d,%d\"}\n%s\n", header, step*(1+w.passages%across), step*(1+w.passages/across), strings.TrimSpace(text))
	w.passages++
}

func (w *writer) sections(sections []document.Section) string {
	text := ""
	for _, section := range sections {
		if section.Title != "" {
			text += "### " + w.styled(section.TitleSpans()) + "\n"
		}
		text += w.blocks(section.Text) + "\n\n"
	}
	return text
}
