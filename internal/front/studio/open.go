package studio

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"gbtool/internal/base/limits"
	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer"
	"gbtool/internal/change/review"
)

// incoming is the folder where the page puts what the writer has dropped.
func (w *Worker) incoming() string { return filepath.Join(w.root, "incoming") }

type opened struct {
	Title    string          `json:"title"`
	Files    contents        `json:"files"`
	Imported bool            `json:"imported"`
	Losses   []importer.Loss `json:"losses"`
	// Folder is where the book's own files lie among those dropped, for a page that is to save to them.
	Folder string `json:"folder"`
}

// open makes a book of what was dropped.
func (w *Worker) open() (any, error) {
	made := filepath.Join(w.root, "opened")
	defer func() { _, _ = os.RemoveAll(w.incoming()), os.RemoveAll(made) }()
	path, err := manuscriptIn(w.incoming())
	if err != nil {
		return nil, err
	}
	m, from, err := importer.Load(path)
	if err != nil {
		return nil, err
	}
	imported, losses := from != "" || !source.IsMarkdown(m.Files[0].Name), []importer.Loss{}
	if imported {
		losses, err = w.convert(path, made)
	} else {
		err = review.Copy(path, m, made)
	}
	if err != nil {
		return nil, err
	}
	files, err := readFolder(made)
	folder, _ := filepath.Rel(w.incoming(), m.Book.Dir)
	return opened{m.Book.Title, files, imported, losses, filepath.ToSlash(folder)}, err
}

func (w *Worker) convert(path, dir string) ([]importer.Loss, error) {
	im, err := importer.Convert(path, "")
	if err != nil {
		return nil, err
	}
	paths, err := im.Write(dir)
	if err != nil {
		return nil, err
	}
	return im.Report(paths, w.lang).Losses, nil
}

// manuscriptIn goes down through folders and archives that hold only one thing besides pictures.
func manuscriptIn(dir string) (string, error) {
	for unpacked := false; ; {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return "", err
		}
		entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
			return strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX" || holdsOnlyPictures(filepath.Join(dir, entry.Name()))
		})
		switch {
		case len(entries) == 0:
			return "", t("There is no manuscript in what you chose. Choose a Word, OpenDocument, text or Markdown file, or a book’s folder.").Err()
		case len(entries) > 1:
			return dir, nil
		}
		path := filepath.Join(dir, entries[0].Name())
		switch {
		case entries[0].IsDir():
			dir = path
		case strings.EqualFold(filepath.Ext(path), ".zip") && !unpacked:
			dir, unpacked = filepath.Join(dir, source.Stem(path)), true
			if err := unpack(path, dir); err != nil {
				return "", err
			}
		default:
			return path, nil
		}
	}
}

func holdsOnlyPictures(path string) bool {
	only := true
	_ = filepath.WalkDir(path, func(_ string, entry fs.DirEntry, err error) error {
		only = only && err == nil && (entry.IsDir() || picture.HasExtension(entry.Name()) || strings.HasPrefix(entry.Name(), "."))
		return err
	})
	return only
}

func unpack(path, dir string) error {
	unreadable := t("%s cannot be read as a zip archive: %s. Unpack it, and open the folder.")
	archive, err := zip.OpenReader(path)
	if err != nil {
		return unreadable.Err(path, err)
	}
	defer func() { _ = archive.Close() }()
	var size uint64
	for _, file := range archive.File {
		// Windows writes names with backslashes, or in the code page of DOS.
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
		if !utf8.ValidString(file.Name) {
			file.Name, _ = charmap.CodePage850.NewDecoder().String(file.Name)
		}
		size += min(file.UncompressedSize64, limits.UnpackedBytes+1)
	}
	if size > limits.UnpackedBytes || len(archive.File) > limits.Files {
		return t("%s unpacks to more than the limit of %d MB. Check that it is the right file, or leave out what is not part of the book.").Err(path, limits.UnpackedBytes>>20)
	}
	if err := os.CopyFS(dir, archive); err != nil {
		return unreadable.Err(path, err)
	}
	return nil
}
