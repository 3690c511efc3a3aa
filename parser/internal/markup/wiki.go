package markup

import (
	"path"
	"regexp"
	"strings"

	"gbtool/internal/base/fold"
)

// Wiki knows how one book writes its [[links]]. Twine puts the label before the bar, and Obsidian after it.
type Wiki struct {
	// exists reports whether a paragraph, or a section, has that name.
	exists      func(name string) bool
	targetFirst bool
}

// NewWiki learns the book's habit from the links in its files that can be read only one way.
func NewWiki(stories []string, exists func(name string) bool) *Wiki {
	w := &Wiki{exists: exists}
	lead, piped := 0, regexp.MustCompile(`\[\[([^][|\n]+?)\\?\|([^][|\n]+)\]\]`)
	for _, story := range stories {
		for _, sides := range piped.FindAllStringSubmatch(story, -1) {
			lead += w.likelihood(sides[1]) - w.likelihood(sides[2])
		}
	}
	w.targetFirst = lead > 0
	return w
}

// likelihood is 1 for what names a paragraph, or is written as only a target would be.
func (w *Wiki) likelihood(side string) int {
	side = strings.TrimSpace(side)
	if w.exists(w.Name(side)) || strings.HasPrefix(side, "#") {
		return 1
	}
	return 0
}

// TargetIsFirst reports whether [[left|right]] leads to left.
func (w *Wiki) TargetIsFirst(left, right string) bool {
	first, second := w.likelihood(left), w.likelihood(right)
	switch {
	case first != second:
		return first > second || right == ""
	case first == 0 && fold.IsNumber(left) != fold.IsNumber(right):
		return fold.IsNumber(left)
	}
	return w.targetFirst
}

// Name is the part of a target that names the paragraph: the heading of "file#heading", or else the file without its folder.
func (w *Wiki) Name(target string) string {
	file, heading, _ := strings.Cut(target, "#")
	heading, _, _ = strings.Cut(heading, "^")
	heading = strings.Trim(heading, "# ")
	heading = heading[strings.LastIndexByte(heading, '#')+1:]
	file = strings.TrimSuffix(path.Base(file), ".md")
	switch {
	case !strings.HasPrefix(target, "#") && w.exists(target), heading == "" && (file == "." || file == "/"):
		return target
	case heading != "":
		return heading
	}
	return file
}
