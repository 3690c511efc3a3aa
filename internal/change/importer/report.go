package importer

import "gbtool/internal/base/i18n"

// Report says what an import made. It is the JSON of `gbtool import`.
type Report struct {
	From string `json:"from"`
	// Files starts with book.md.
	Files      []string `json:"files"`
	Paragraphs int      `json:"paragraphs"`
	Links      int      `json:"links"`
	Losses     []Loss   `json:"losses"`
}

// Loss is one kind of thing that was not carried over, and the paragraphs where it was met.
type Loss struct {
	Message    string   `json:"message"`
	Paragraphs []string `json:"paragraphs"`
}

// Report describes the import, once Write has made those files.
func (im *Import) Report(files []string, lang i18n.Lang) Report {
	paragraphs := im.Manuscript.Book.Paragraphs
	report := Report{From: im.Format, Files: files, Paragraphs: len(paragraphs), Losses: []Loss{}}
	for i := range paragraphs {
		report.Links += len(paragraphs[i].Choices)
	}
	for _, loss := range im.Losses {
		report.Losses = append(report.Losses, Loss{loss.What.In(lang), append([]string{}, loss.Paragraphs...)})
	}
	return report
}
