package review

import (
	"maps"
	"path/filepath"
	"slices"

	"gbtool/internal/book/edit"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/picture"
	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/internal/change/refactor"
	"gbtool/parser"
)

// Copy makes the book that was read from path again in dir, which must be new or empty, with its
// pictures, its numbering lock and its skipped questions. It leaves no part of a copy if it fails.
func Copy(path string, m *parser.Manuscript, dir string) error {
	if !edit.IsEmpty(dir) {
		return t("%[1]s already exists, and review never replaces a file. Name a new folder with -o, or go on there with `gbtool review %[1]s`.").Err(dir)
	}
	files, err := gather(m)
	if err != nil {
		return err
	}
	if system := m.SystemFile; system != nil && !filepath.IsLocal(system.Name) {
		if beside, err := source.ReadSystem(dir, system.Name); err != nil || beside.Text != system.Text {
			return t("a copy in %s would not find the system file %s. Name a folder beside the book’s with -o.").Err(dir, system.Name)
		}
	}
	if isInside(dir, path) {
		files[source.ApartFile] = nil
	}
	if err := edit.Create(dir, "review", files); err != nil {
		return err
	}
	return keepTitle(m, dir)
}

// keepTitle states the title of a book that was named after its file, since its copy would be named after the folder.
func keepTitle(original *parser.Manuscript, dir string) error {
	if len(original.Files) > 1 || !slices.Contains(original.Book.Inferred, "title") {
		return nil
	}
	copied, err := parser.Load(dir)
	if err != nil || copied.Book.Title == original.Book.Title {
		return err
	}
	title := proposal.Setting{Path: []string{"title"}, Value: original.Book.Title}
	plan, err := refactor.Annotate(copied, proposal.Answer{Settings: []proposal.Setting{title}})
	if err != nil {
		return err
	}
	return plan.Apply("review")
}

func gather(m *parser.Manuscript) (map[string][]byte, error) {
	lock, err := numbering.ReadLock(m.Book)
	if err != nil {
		return nil, err
	}
	kept, err := readMemory(m)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, file := range append(slices.Clone(m.Files), m.SystemFile, lock.File, kept.file) {
		if file == nil || !filepath.IsLocal(file.Name) {
			continue
		}
		files[file.Name], err = file.Encode(file.Text)
		if err != nil {
			// A file of mixed encodings could not take an answer.
			files[file.Name] = []byte(file.Text)
		}
	}
	carried := slices.Collect(maps.Values(m.Book.Publishing.Fonts))
	for _, image := range m.Images {
		carried = append(carried, image.Path)
	}
	for _, path := range carried {
		// A picture or a font that cannot be read is missing from the copy as from the book, and lint says so.
		content, err := picture.Read(m.Book.Dir, path)
		if err == nil {
			files[path] = content
		}
	}
	return files, nil
}

func isInside(dir, book string) bool {
	dir, _ = filepath.Abs(dir)
	book, _ = filepath.Abs(book)
	relative, err := filepath.Rel(book, dir)
	return err == nil && filepath.IsLocal(relative)
}
