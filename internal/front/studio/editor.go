package studio

import (
	"cmp"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/source"
	"gbtool/internal/change/refactor"
	"gbtool/internal/change/review"
	"gbtool/internal/front/lsp"
	"gbtool/internal/front/panel"
	"gbtool/parser"
	"gbtool/schema"
)

// fileNamed puts what is about the whole book in its first file.
func fileNamed(m *parser.Manuscript, name string) *source.File {
	if m.SystemFile != nil && m.SystemFile.Name == name {
		return m.SystemFile
	}
	return m.Files[max(0, slices.IndexFunc(m.Files, func(file *source.File) bool { return file.Name == name }))]
}

type checked struct {
	Title    string          `json:"title"`
	Lang     string          `json:"lang"`
	Summary  string          `json:"summary"`
	Findings []placedFinding `json:"findings"`
}

type placedFinding struct {
	panel.Finding
	File  string   `json:"file"`
	Range lsp.Span `json:"range"`
}

// check is asked after each keystroke.
func (w *Worker) check(m *parser.Manuscript) checked {
	findings, list := w.server.Findings(), []placedFinding{}
	for _, finding := range panel.Findings(m, findings, w.lang) {
		file := fileNamed(m, finding.At.File)
		list = append(list, placedFinding{finding, file.Name, lsp.SpanOf(file, finding.At)})
	}
	return checked{m.Book.Title, m.Book.Lang, panel.Summary(m.Book, findings).In(w.lang), list}
}

type outlined struct {
	Paragraphs []entry `json:"paragraphs"`
	Shuffled   bool    `json:"shuffled"`
}

type entry struct {
	ID     string        `json:"id"`
	Words  string        `json:"words"`
	File   string        `json:"file"`
	Line   int           `json:"line"`
	Ending schema.Ending `json:"ending,omitempty"`
	// Printed is the number that readers see.
	Printed int `json:"printed"`
}

func outline(m *parser.Manuscript) outlined {
	entries := make([]entry, len(m.Book.Paragraphs))
	numbers, shuffled := numbering.Numbers{}, false
	if lock, err := numbering.ReadLock(m.Book); err == nil {
		numbers, shuffled = lock.Update(m.Book), lock.Deal != nil
	}
	for i := range m.Book.Paragraphs {
		p := &m.Book.Paragraphs[i]
		entries[i] = entry{p.ID, cmp.Or(p.Title, lsp.Opening(p)), p.At.File, p.At.Line, p.Ending, numbers[p.ID]}
	}
	return outlined{entries, shuffled}
}

type annotations struct {
	Headings []int     `json:"headings"`
	Links    []link    `json:"links"`
	Readings []reading `json:"readings"`
}

type link struct {
	Range  lsp.Span `json:"range"`
	ID     string   `json:"id"`
	Exists bool     `json:"exists"`
}

type reading struct {
	Range  lsp.Span `json:"range"`
	Says   string   `json:"says"`
	Unread bool     `json:"unread"`
}

// annotate gives the headings, the links and the readings of the lines that are on the screen.
func (w *Worker) annotate(m *parser.Manuscript, name string, from, to int) annotations {
	file, index := fileNamed(m, name), m.Book.Index()
	isShown := func(at schema.Position) bool { return at.File == name && from <= at.Line && at.Line <= to }
	headings, links, readings := []int{}, []link{}, []reading{}
	for i := range m.Book.Paragraphs {
		p := &m.Book.Paragraphs[i]
		if isShown(p.At) {
			headings = append(headings, p.At.Line)
		}
		isAbove := i+1 < len(m.Book.Paragraphs) && m.Book.Paragraphs[i+1].At.File == name && m.Book.Paragraphs[i+1].At.Line <= from
		if p.At.File != name || p.At.Line > to || isAbove {
			continue
		}
		for _, read := range review.Readings(m.Book, p) {
			readings = append(readings, reading{lsp.SpanOf(file, read.At), i18n.Join(read.Says, t("; ")).In(w.lang), read.Unread})
		}
	}
	for _, ref := range m.References {
		if ref.Kind == refactor.Paragraph && !ref.Defines && ref.At.Length > 0 && isShown(ref.At) {
			_, exists := index[ref.ID]
			links = append(links, link{lsp.SpanOf(file, ref.At), ref.ID, exists})
		}
	}
	return annotations{headings, links, readings}
}

// writeParagraph adds the paragraph that a link of another one leads to.
func writeParagraph(m *parser.Manuscript, id, from string) (any, error) {
	plan := refactor.CreateParagraph(m, id, from)
	if plan == nil {
		return nil, t("Paragraph %s cannot be added here. Type its heading where you want it.").Err(id)
	}
	return textsOf(plan), nil
}

func textsOf(plan *edit.Plan) map[string]string {
	texts := map[string]string{}
	for _, change := range plan.Changes {
		texts[change.Name] = change.Text
	}
	return texts
}
