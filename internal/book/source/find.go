package source

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
)

// MainFile is the file that marks a folder as a book, and is read first.
const MainFile = "book.md"

// ApartFile marks a folder as no part of the book around it. A copy made inside a book's own folder has one.
const ApartFile = ".gbtool-apart"

// Default is the book meant when none is named: the nearest folder with a book.md from the current one upwards, else book/.
func Default() string {
	here, err := os.Getwd()
	if err != nil {
		return "book"
	}
	if dir, ok := enclosingBook(here); ok {
		if relative, err := filepath.Rel(here, dir); err == nil {
			return relative
		}
	}
	return "book"
}

func enclosingBook(dir string) (string, bool) {
	for {
		if info, err := os.Stat(filepath.Join(dir, MainFile)); err == nil && !info.IsDir() {
			return dir, true
		}
		if filepath.Dir(dir) == dir {
			return "", false
		}
		dir = filepath.Dir(dir)
	}
}

// BookOf is the book that a path belongs to: the folder of the book.md above a Markdown file, the folder of a file
// named like 12.md, else the path itself.
func BookOf(path string) string {
	absolute, err := filepath.Abs(path)
	if info, statErr := os.Stat(path); err != nil || statErr != nil || !info.Mode().IsRegular() || !isBookFile(info.Name()) {
		return path
	}
	dir, ok := enclosingBook(filepath.Dir(absolute))
	if !ok {
		if isNumberedPart(path) {
			return filepath.Dir(path)
		}
		return path
	}
	inside, _ := filepath.Rel(dir, absolute)
	book := path
	for i, part := range slices.Backward(strings.Split(inside, string(filepath.Separator))) {
		if strings.HasPrefix(part, ".") || i < strings.Count(inside, string(filepath.Separator)) && IsSkippedFolder(part) {
			return path
		}
		book = filepath.Join(book, "..")
	}
	return book
}

// isNumberedPart tells 12.md, a paragraph or a chapter, from 1984.md, a whole book: only a first file may state the rules.
func isNumberedPart(path string) bool {
	number, err := strconv.ParseUint(Stem(path), 10, 64)
	if err != nil || number <= 1 {
		return err == nil
	}
	settings, opens := strings.CutPrefix(strings.TrimSpace(opening(path)), "---")
	settings, _, _ = strings.Cut(settings, "\n---")
	return !opens || !strings.Contains(settings, "\nrules:") && !strings.Contains(settings, "\nlang:")
}

// opening is the start of a file's text, or nothing if it cannot be read.
func opening(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	content, _ := io.ReadAll(io.LimitReader(file, 16<<10))
	decoded, err := Decode(path, content)
	if err != nil {
		return ""
	}
	return decoded.Text
}

// Stem is a file's name without its folder or extension.
func Stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

func isBookFile(name string) bool {
	// Editors keep locks and backups under names that start with a dot, a hash or a tilde.
	return strings.EqualFold(filepath.Ext(name), ".md") && !strings.EqualFold(name, "README.md") && !strings.ContainsAny(name[:1], ".#~")
}

// IsSkippedFolder reports whether a folder of that name holds no part of the book around it.
func IsSkippedFolder(name string) bool {
	return strings.HasPrefix(name, ".") || name == "dist" || name == "node_modules"
}

func isApart(root *os.Root, dir string) bool {
	_, err := root.Lstat(filepath.Join(dir, ApartFile))
	return err == nil
}

// list names the files of a folder in reading order.
func list(root *os.Root) ([]string, error) {
	var names []string
	err := fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return unreadable(filepath.Join(root.Name(), name), err)
		case entry.IsDir() && name != "." && (IsSkippedFolder(entry.Name()) || isApart(root, name)):
			return fs.SkipDir
		case !entry.IsDir() && isBookFile(entry.Name()):
			names = append(names, name)
		}
		if len(names) > limits.Files {
			return i18n.T(
				"%s holds more than %d Markdown files. Name the folder of one book.",
				"%s contient plus de %d fichiers Markdown. Indiquez le dossier d’un seul livre.",
			).Err(root.Name(), limits.Files)
		}
		return nil
	})
	sortNaturally(names)
	return names, err
}
