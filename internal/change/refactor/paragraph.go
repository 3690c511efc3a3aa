package refactor

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/source"
	"gbtool/parser"
	"gbtool/schema"
)

// isParagraphID asks the parser whether a heading with that text is that paragraph.
func isParagraphID(id string) bool {
	m, err := parser.Parse("id.md", []byte("## "+id+"\n"))
	return err == nil && len(m.Book.Paragraphs) == 1 && m.Book.Paragraphs[0].ID == id
}

func (r *renamer) paragraph() error {
	if !isParagraphID(r.To) || r.To == "0" {
		return i18n.T("`%s` cannot name a paragraph. Use a number from 1 to %d, or one lower-case word such as `forest` or `cave-2`.").Err(r.To, limits.ParagraphNumber)
	}
	p := &r.m.Book.Paragraphs[r.m.Book.Index()[r.ID]]
	for _, err := range []error{r.checkFree(), r.checkMovable(p)} {
		if err != nil {
			return err
		}
	}
	files := r.fileRename(p)
	edits, err := r.headingEdits(p, files)
	if err != nil {
		return err
	}
	edits = append(edits, r.linkEdits(p, files)...)
	meant := translation{paragraphs: map[string]string{r.ID: r.To}}
	// The start is 1, else the first paragraph: when the rename moves it, the frontmatter has to say where it is.
	err = r.try(edits, files, meant)
	if err != nil && r.try(append(edits, r.startEdits()...), files, meant) != nil {
		return err
	}
	r.warnOfPossibleLinks()
	return r.keepPublishedNumber()
}

func (r *renamer) startEdits() []edit.Edit {
	start := r.m.Book.Start
	if start == r.ID {
		start = r.To
	}
	settings, err := readSettings(r.m.Files[0])
	if err != nil || settings.get("start") != nil {
		return nil
	}
	return []edit.Edit{settings.set("start", scalar(start))}
}

// checkMovable refuses to change a number that the reader works out, or that the writer has pinned.
func (r *renamer) checkMovable(p *schema.Paragraph) error {
	if p.Pin && fold.IsNumber(p.ID) {
		return i18n.T("%s: paragraph %s is marked `{pin}`, which keeps its number. Remove the mark to rename it.").Err(p.At.String(), p.ID)
	}
	for i := range r.m.Book.Paragraphs {
		from := &r.m.Book.Paragraphs[i]
		for _, choice := range from.Choices {
			if choice.Secret && (choice.To == p.ID || choice.Offset != 0 && from == p) {
				return i18n.T("%s: this secret has the reader work out a number, and its clue would be wrong if %s moved. Change the clue, the mark and the heading by hand.").Err(choice.At.String(), p.ID)
			}
		}
	}
	return nil
}

// fileRename renames a file that holds this paragraph alone and is named after it, unless the file is the whole book.
func (r *renamer) fileRename(p *schema.Paragraph) map[string]string {
	name, stem := p.At.File, source.Stem(p.At.File)
	if fold.ID(fold.WithoutZeros(stem)) != fold.ID(r.ID) || name == source.MainFile || len(r.m.Files) == 1 && p.At.Length > 0 {
		return nil
	}
	for i := range r.m.Book.Paragraphs {
		if other := &r.m.Book.Paragraphs[i]; other != p && other.At.File == name {
			return nil
		}
	}
	return map[string]string{name: path.Join(path.Dir(name), r.padded(stem)+path.Ext(name))}
}

// padded is the new id, with as many digits as an old number that had leading zeros.
func (r *renamer) padded(old string) string {
	if fold.IsNumber(r.To) && fold.IsNumber(old) && old[0] == '0' {
		return fmt.Sprintf("%0*s", len(old), r.To)
	}
	return r.To
}

func (r *renamer) headingEdits(p *schema.Paragraph, files map[string]string) ([]edit.Edit, error) {
	file := r.sources[p.At.File]
	settings, err := readSettings(file)
	switch {
	case p.At.Length == 0 && fold.IsNumber(r.To) && files != nil:
		return nil, nil
	case p.At.Length == 0 && err != nil:
		return nil, err
	case p.At.Length == 0:
		return []edit.Edit{settings.set("id", scalar(r.To))}, nil
	case fold.IsNumber(r.To) || !fold.IsNumber(r.ID) || err == nil && p.At.Offset < settings.end, strings.HasSuffix(r.before(p.At), "{#"):
		return []edit.Edit{{At: p.At, Text: r.padded(r.written(p.At))}}, nil
	}
	// "Section 12: Title" and "§12" are forms that only a number can take.
	line, start := file.Line(p.At.Line)
	under, _ := file.Line(p.At.Line + 1)
	words := strings.TrimLeft(line, "# \t")
	if !strings.HasPrefix(strings.TrimSpace(line), "#") && !strings.HasPrefix(under, "==") && !strings.HasPrefix(under, "--") {
		return nil, i18n.T("%s: a file with bare numbers cannot hold a named paragraph. Choose a number, or give the file headings such as `## %s` with `gbtool import`.").Err(p.At.String(), p.ID)
	}
	rest, _, _ := strings.Cut(line[end(p.At)-start:], "{")
	rest = strings.TrimRight(rest, "# \t")
	heading := r.To
	if p.Heading != nil {
		heading += " — " + strings.TrimLeft(rest, " :.)—–-")
	} else if p.Title != "" {
		dash, _, _ := strings.Cut(rest, p.Title)
		if dash != " - " && dash != " – " {
			dash = " — "
		}
		heading += dash + p.Title
	}
	return []edit.Edit{replace(file, start+len(line)-len(words), end(p.At)+len(rest), heading)}, nil
}

// number is 0 for a name.
func number(id string) int {
	n, _ := strconv.Atoi(id)
	return n
}

func (r *renamer) warnOfPossibleLinks() {
	for _, fault := range r.m.Faults {
		if fault.Rule == "possible-link" && fold.WithoutZeros(r.written(fault.At)) == r.ID {
			r.Warnings = append(r.Warnings, i18n.T("%s: this %s was not read as a link, and is left as it is.").With(fault.At.String(), r.ID))
		}
	}
}

func (r *renamer) keepPublishedNumber() error {
	lock, err := numbering.ReadLock(r.m.Book)
	if err != nil || lock.File == nil {
		return err
	}
	lock.Rename(map[string]string{r.ID: r.To})
	if lock.Deal == nil && fold.IsNumber(r.To) {
		delete(lock.Numbers, r.To)
	} else if lock.Deal == nil && fold.IsNumber(r.ID) {
		lock.Numbers[r.To] = number(r.ID)
	}
	r.Plan.Put(lock.Name, lock.File, lock.Text())
	return nil
}
