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

// IsMain reports whether a name is that of MainFile, in any letter case.
func IsMain(name string) bool { return strings.EqualFold(name, MainFile) }

// mainIn is the path of a folder's main file, or "".
func mainIn(dir string) string {
	for _, name := range []string{MainFile, "Book.md", "BOOK.md", "book.MD", "Book.MD", "BOOK.MD"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

func enclosingBook(dir string) (string, bool) {
	for {
		if mainIn(dir) != "" {
			return dir, true
		}
		if filepath.Dir(dir) == dir {
			return "", false
		}
		dir = filepath.Dir(dir)
	}
}

// BookOf is the book that a path belongs to: the folder of the book.md above a Markdown file, the folder of a file
// named like 12.md, else the path itself. A whole book beside a book.md is its own.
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
	if !IsMain(inside) && standsAlone(path, mainIn(dir)) {
		return path
	}
	book := path
	for i, part := range slices.Backward(strings.Split(inside, string(filepath.Separator))) {
		if strings.HasPrefix(part, ".") || i < strings.Count(inside, string(filepath.Separator)) && IsSkippedFolder(part) {
			return path
		}
		book = filepath.Join(book, "..")
	}
	return book
}

// standsAlone reports whether a file is left out of the book beside it, as a copy or as another book.
func standsAlone(path, main string) bool {
	file, mainFile := &File{Name: filepath.Base(path), Text: opening(path)}, &File{Name: MainFile, Text: opening(main)}
	return setting(file.Text, "publish") != "true" && (IsOtherBook(file.Text, mainFile.Text) || len(Originals([]*File{mainFile, file})) > 0 && firstParagraph().MatchString(file.Text))
}

// isNumberedPart tells 12.md, a paragraph or a chapter, from 1984.md, a whole book: only a first file may state the rules.
func isNumberedPart(path string) bool {
	number, err := strconv.ParseUint(Stem(path), 10, 64)
	if err != nil || number <= 1 {
		return err == nil
	}
	text := opening(path)
	return setting(text, "rules") == "" && setting(text, "lang") == ""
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
	return IsMarkdown(name) && !strings.EqualFold(name, "README.md") && !strings.ContainsAny(name[:1], ".#~")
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
			return i18n.T("%s holds more than %d Markdown files. Name the folder of one book.").Err(root.Name(), limits.Files)
		}
		return nil
	})
	sortNaturally(names)
	return names, err
}
