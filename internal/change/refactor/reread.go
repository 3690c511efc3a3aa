package refactor

import (
	"path/filepath"

	"gbtool/internal/book/edit"
	"gbtool/internal/change/scratch"
	"gbtool/parser"
)

// Reread compiles the book as a plan for its Markdown files would leave it.
func Reread(m *parser.Manuscript, plan *edit.Plan) (*parser.Manuscript, error) {
	texts := make(map[string]string, len(m.Files))
	for _, file := range m.Files {
		texts[file.Name] = file.Text
	}
	sameFiles := true
	for _, change := range plan.Changes {
		if change.File != nil {
			delete(texts, change.File.Name)
		}
		sameFiles = sameFiles && change.File != nil && change.File.Name == change.Name
	}
	for _, change := range plan.Changes {
		texts[change.Name] = change.Text
	}
	if m.SystemFile != nil {
		texts[m.SystemFile.Name] = m.SystemFile.Text
		return loadCopy(texts)
	}
	unsaved := make(map[string]string, len(texts))
	for name, text := range texts {
		if len(texts) == 1 {
			return parser.Parse(name, []byte(text))
		}
		path, _ := filepath.Abs(filepath.Join(m.Book.Dir, name))
		unsaved[path] = text
	}
	if sameFiles {
		return new(parser.Draft).Load(m.Book.Dir, unsaved)
	}
	return loadCopy(texts)
}

func loadCopy(texts map[string]string) (*parser.Manuscript, error) {
	files := make(map[string][]byte, len(texts))
	for name, text := range texts {
		files[name] = []byte(text)
	}
	return scratch.Load("book", files)
}
