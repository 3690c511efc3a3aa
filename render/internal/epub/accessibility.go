package epub

import (
	"bytes"
	"fmt"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

// survey is what the pictures of the text mean for a reader who cannot see them.
type survey struct {
	pictures    int
	undescribed []string
	moving      bool
}

func (w *writer) surveyPictures() survey {
	var found survey
	var walk func([]schema.Block)
	walk = func(blocks []schema.Block) {
		for _, block := range blocks {
			walk(block.Blocks)
			for _, span := range block.Spans {
				if picture := w.Images[span.Image]; picture != nil {
					found.add(picture, span.Text)
				}
			}
		}
	}
	for _, p := range w.Book.Paragraphs {
		walk(p.Text)
	}
	for _, section := range w.Book.Sections {
		walk(section.Text)
	}
	return found
}

func (s *survey) add(picture *document.Image, description string) {
	s.pictures++
	s.moving = s.moving || moves(picture)
	if strings.TrimSpace(description) == "" {
		s.undescribed = append(s.undescribed, picture.Path)
	}
}

func moves(picture *document.Image) bool {
	if picture.Format == "gif" {
		const frameControl = "\x00\x21\xF9\x04"
		return bytes.Count(picture.Data, []byte(frameControl)) > 1 || bytes.Contains(picture.Data, []byte("NETSCAPE2.0"))
	}
	return picture.Format == "png" && bytes.Contains(picture.Data[:min(len(picture.Data), 4096)], []byte("acTL")) ||
		picture.Format == "svg" && bytes.Contains(picture.Data, []byte("@keyframes"))
}

// accessibility is the metadata of EPUB Accessibility 1.1. It claims no conformance, which takes a person's review.
func (w *writer) accessibility() string {
	found := w.surveyPictures()
	modes, sufficient, hazard := []string{"textual"}, []string{"textual"}, "none"
	features := []string{"tableOfContents", "structuralNavigation", "readingOrder", "displayTransformability"}
	summary := w.T("A gamebook. Each paragraph has a heading, and each choice is a link. The reader rolls the dice and keeps the Adventure Sheet.")
	switch {
	case len(found.undescribed) > 0:
		modes, sufficient = append(modes, "visual"), []string{"textual,visual"}
		summary += w.T(" Some pictures have no description.")
		w.warnings = append(w.warnings, i18n.T("%s: a picture has no description (%d in all), so the EPUB cannot be said to suit blind readers. Write one between its brackets: ![A tower](%[1]s).").With(found.undescribed[0], len(found.undescribed)))
	case found.pictures > 0:
		modes, sufficient, features = append(modes, "visual"), append(sufficient, "textual,visual"), append(features, "alternativeText")
		summary += w.T(" Every picture has a description.")
	}
	if found.moving {
		hazard = "unknown"
	}
	var b strings.Builder
	write := func(property string, values ...string) {
		for _, value := range values {
			fmt.Fprintf(&b, "<meta property=\"schema:%s\">%s</meta>\n", property, escape(value))
		}
	}
	write("accessMode", modes...)
	write("accessModeSufficient", sufficient...)
	write("accessibilityFeature", features...)
	write("accessibilityHazard", hazard)
	write("accessibilitySummary", summary)
	return b.String()
}
