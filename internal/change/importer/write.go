package importer

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/working"
)

// Write makes the book in dir, and returns the paths of its files. It replaces no file, and leaves none if it fails.
func (im *Import) Write(dir string) (paths []string, err error) {
	book := im.Manuscript.Book
	if len(book.Paragraphs) == 0 {
		return nil, i18n.T("found no paragraph in %s, read as %s. Give each paragraph its number, alone on a line, or name the file’s format with --from.").Err(im.draft.Name, im.Format)
	}
	im.draft.Lang, im.draft.Rules = book.Lang, string(book.Rules)
	files, sources := im.pictures(), im.bookFiles()
	for _, file := range sources {
		files[file.Name] = []byte(file.Text)
	}
	if err := checkFree(dir, files); err != nil {
		return nil, err
	}
	if err := edit.Create(dir, "import", files); err != nil {
		return nil, err
	}
	paths = []string{filepath.Join(dir, filepath.FromSlash(sources[0].Name))}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if name != sources[0].Name {
			paths = append(paths, filepath.Join(dir, filepath.FromSlash(name)))
		}
	}
	return paths, nil
}

// pictures gathers those inside the source and those that it names in its own folder. Any other is a loss. So it is with fonts.
func (im *Import) pictures() map[string][]byte {
	files, missing := maps.Clone(im.draft.Pictures), map[string]bool{}
	for _, image := range im.Manuscript.Images {
		if files[image.Path] != nil || missing[image.Path] {
			continue
		}
		if data := readBeside(im.Manuscript.Book.Dir, image.Path); data != nil {
			files[image.Path] = data
			continue
		}
		missing[image.Path] = true
		im.Losses = append(im.Losses, draft.Loss{What: draft.MissingPicture(image.Path), Paragraphs: strings.Fields(image.Paragraph)})
	}
	for _, font := range slices.Sorted(maps.Values(im.Manuscript.Book.Publishing.Fonts)) {
		if files[font] != nil || !working.IsAttachable(font) {
			continue
		}
		data, err := picture.Read(im.Manuscript.Book.Dir, font)
		if err == nil {
			files[font] = data
			continue
		}
		im.Losses = append(im.Losses, draft.Loss{What: i18n.T("The font %s is not in the manuscript or its folder. Put a copy in the book’s folder.").With(font)})
	}
	return files
}

// readBeside is nil unless name is a picture inside dir.
func readBeside(dir, name string) []byte {
	if !draft.IsLocalPicture(name) {
		return nil
	}
	data, _ := picture.Read(dir, name)
	return data
}

// checkFree refuses a folder where a file would be replaced, or would become part of the book. It takes from files
// the pictures that are already there.
func checkFree(dir string, files map[string][]byte) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err != nil {
			continue
		}
		if present := readBeside(dir, name); present == nil || !bytes.Equal(present, files[name]) {
			return i18n.T("%s already exists, and import never replaces a file. Name a new folder with -o.").Err(filepath.Join(dir, name))
		}
		delete(files, name)
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); source.IsMarkdown(name) && !strings.EqualFold(name, "README.md") {
			return i18n.T("%s would be read as part of the new book. Name a new folder with -o.").Err(filepath.Join(dir, name))
		}
	}
	return nil
}
