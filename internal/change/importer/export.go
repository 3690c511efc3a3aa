package importer

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer/working"
	"gbtool/parser"
	"gbtool/schema"
)

// Export is a book's working copy in Word, and its numbering lock if it has one.
type Export struct {
	Word, Lock []byte
}

// ToWord makes the working copy of the book at path, in any format. It reads the copy back, and what does not give
// the same graph is set as plain Markdown.
func ToWord(bookPath string, lang i18n.Lang) (*Export, error) {
	book, m, err := gather(bookPath)
	if err != nil {
		return nil, err
	}
	want, literal := passagesOf(m.Book), map[int]bool{}
	heads := map[schema.Position]bool{}
	for i := range m.Book.Paragraphs {
		heads[schema.Position{File: m.Book.Paragraphs[i].At.File, Line: m.Book.Paragraphs[i].At.Line}] = true
	}
	starts := map[string][]int{}
	for i, p := range want {
		starts[p.at.File] = append(starts[p.at.File], i)
	}
	layout := working.Layout{IsHead: func(file string, line int) bool { return heads[schema.Position{File: file, Line: line}] }}
	isLiteral := func(file string, line int) bool {
		n, _ := slices.BinarySearchFunc(starts[file], line+1, func(i, line int) int { return want[i].at.Line - line })
		return n > 0 && literal[starts[file][n-1]]
	}
	for _, layout.IsLiteral = range []func(string, int) bool{isLiteral, isLiteral, func(string, int) bool { return true }} {
		file, err := working.Word(book, layout, cmp.Or(m.Book.Publishing.Locale, m.Book.Lang), lang)
		if err != nil {
			return nil, err
		}
		back, err := convert("copy.docx", file, detect("copy.docx", file))
		if err != nil {
			return nil, err
		}
		if markChanged(want, passagesOf(back.Manuscript.Book), literal) == 0 {
			return &Export{Word: file, Lock: book.Others[working.LockFile]}, nil
		}
	}
	return nil, notTheSame(bookPath, want, literal)
}

func notTheSame(bookPath string, want []passage, changed map[int]bool) error {
	return i18n.T("%s cannot be made a working copy, as it would not come back the same near %s. Mend what `gbtool lint` finds there, or else report this.").Err(bookPath, want[slices.Min(slices.Collect(maps.Keys(changed)))].at)
}

// gather lists what the copy is to hold, and compiles it as it will be once it is imported.
func gather(bookPath string) (*working.Book, *parser.Manuscript, error) {
	m, from, err := Load(bookPath)
	if err != nil {
		return nil, nil, err
	}
	book := &working.Book{Others: map[string][]byte{}}
	isOwn := from == "" && source.IsMarkdown(m.Files[0].Name)
	if isOwn {
		book.Files = ownFiles(m)
	} else {
		im, err := Convert(bookPath, from)
		if err != nil {
			return nil, nil, err
		}
		if slices.Contains(m.Book.Inferred, "rules") {
			im.draft.Rules = "" // stating them would change how some sentences are read
		}
		book.Files = im.bookFiles()
	}
	if len(m.Book.Paragraphs) == 0 {
		return nil, nil, i18n.T("found no paragraph in %s.").Err(bookPath)
	}
	for _, name := range sideFiles(m) {
		content := m.Book.Embedded[name]
		if content == nil {
			content, _ = picture.Read(m.Book.Dir, name) // lint reports what is missing
		}
		if content != nil && working.IsAttachable(name) {
			book.Others[name] = content
		}
	}
	lock, err := numbering.ReadLock(m.Book)
	if err != nil {
		return nil, nil, err
	}
	if lock.File != nil {
		book.Others[working.LockFile] = []byte(lock.File.Text)
	}
	gathered, err := compileFiles("copy", book)
	if err == nil && gathered.Book.Title != m.Book.Title && source.IsMain(book.Files[0].Name) {
		book.Files[0].Text = withTitle(book.Files[0].Text, m.Book.Title) // it came from the name of a file or a folder
		gathered, err = compileFiles("copy", book)
	}
	if err != nil {
		return nil, nil, err
	}
	want, changed := passagesOf(m.Book), map[int]bool{}
	if isOwn && markChanged(want, passagesOf(gathered.Book), changed) > 0 {
		return nil, nil, notTheSame(bookPath, want, changed)
	}
	return book, gathered, nil
}

func sideFiles(m *parser.Manuscript) []string {
	names := slices.Sorted(maps.Values(m.Book.Publishing.Fonts))
	for _, image := range m.Images {
		names = append(names, image.Path)
	}
	return names
}

var systemSetting = lazy.Regexp(`(?m)^(system *: *["']?)\.\./`)

// ownFiles leaves out the notes that are kept in a book's folder, and takes in a system file that lies beside it.
func ownFiles(m *parser.Manuscript) (files []working.File) {
	used := map[string]bool{m.Files[0].Name: true}
	for _, p := range passagesOf(m.Book) {
		used[p.at.File] = true
	}
	for _, file := range m.Files {
		if used[file.Name] {
			files = append(files, working.File{Name: file.Name, Text: file.Text})
		}
	}
	if len(files) == 1 {
		files[0].Name = source.MainFile
	}
	if m.SystemFile != nil {
		files[0].Text = systemSetting().ReplaceAllString(files[0].Text, "$1")
		files = append(files, working.File{Name: path.Clean(strings.TrimPrefix(m.SystemFile.Name, "../")), Text: m.SystemFile.Text})
	}
	return files
}

func withTitle(text, title string) string {
	setting := "title: " + strconv.Quote(title) + "\n"
	if opening, rest, _ := strings.Cut(strings.TrimLeft(text, " \r\n"), "\n"); strings.TrimSpace(opening) == "---" {
		return "---\n" + setting + rest
	}
	return "---\n" + setting + "---\n\n" + text
}

// passage is a paragraph, a section or a book's settings, as JSON with no position in it.
type passage struct {
	at   schema.Position
	json string
}

var positionInJSON = lazy.Regexp(`"(?:[^"\\]|\\.)*:\d+:\d+"`)

// passagesOf lists the settings, then the rest in the order of each file.
func passagesOf(book *schema.Book) []passage {
	of := func(at schema.Position, value any) passage {
		text, _ := json.Marshal(value)
		return passage{at, positionInJSON().ReplaceAllString(string(text), `""`)}
	}
	var passages []passage
	for _, section := range book.Sections {
		passages = append(passages, of(section.At, section))
	}
	for i := range book.Paragraphs {
		passages = append(passages, of(book.Paragraphs[i].At, &book.Paragraphs[i]))
	}
	slices.SortStableFunc(passages, func(a, b passage) int {
		return cmp.Or(strings.Compare(a.at.File, b.at.File), a.at.Offset-b.at.Offset)
	})
	settings := *book
	settings.Paragraphs, settings.Sections, settings.Title, settings.Inferred = nil, nil, "", nil
	return append([]passage{of(schema.Position{File: "frontmatter"}, &settings)}, passages...)
}

// markChanged notes the wanted passages that did not come back, and counts the differences.
func markChanged(want, got []passage, changed map[int]bool) (count int) {
	returned := map[string]bool{}
	for _, p := range got {
		returned[p.json] = true
	}
	for i, p := range want {
		if !returned[p.json] {
			changed[i] = true
			count++
		}
	}
	if count == 0 && len(got) != len(want) {
		changed[0] = true
		return 1
	}
	return count
}
