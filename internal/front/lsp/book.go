package lsp

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer"
	"gbtool/internal/change/refactor"
	"gbtool/internal/change/review"
	"gbtool/lint"
	"gbtool/parser"
	"gbtool/schema"
)

// book is a file or a folder with an open document. It may turn out to be no gamebook.
type book struct {
	path  string
	draft parser.Draft
	lint  lint.Draft
	// recognised stays set, so that findings do not vanish while the writer retypes the only link.
	recognised bool
	// current is nil once the text has changed.
	current *snapshot
	due     bool
	// published holds the URIs for which the editor shows findings.
	published map[string]bool
}

// snapshot is a book as it was at one moment. It is compiled and linted at most once, by whoever needs it first.
type snapshot struct {
	taken    time.Time
	compile  func() (*parser.Manuscript, error)
	findings func() []diag.Diagnostic
	linted   atomic.Bool
	// from names the format of another program, once compile has run. A word processor's file has no lines to point at.
	from     string
	lineless bool
	review   func() (*review.Session, error)
}

// shelfLife bounds how long a closed file is taken on trust, since not every editor reports changes on disk.
const shelfLife = 2 * time.Second

func (s *server) snapshot(b *book) *snapshot {
	if b.current == nil {
		unsaved := s.unsaved(b)
		shot := &snapshot{taken: time.Now()}
		shot.compile = sync.OnceValues(func() (*parser.Manuscript, error) { return shot.load(b, unsaved) })
		shot.findings = sync.OnceValue(func() []diag.Diagnostic {
			m, _ := shot.compile()
			defer shot.linted.Store(true)
			return b.lint.Check(m)
		})
		shot.review = sync.OnceValues(func() (*review.Session, error) {
			m, _ := shot.compile()
			return review.Start(b.path, m, true)
		})
		b.current = shot
	}
	return b.current
}

// load reads a book of one file in any format that lint does.
func (shot *snapshot) load(b *book, unsaved map[string]string) (m *parser.Manuscript, err error) {
	own := func() (*parser.Manuscript, error) { return b.draft.Load(b.path, unsaved) }
	text, isFile := unsaved[b.path]
	switch {
	case !isFile:
		return own()
	case strings.HasPrefix(text, "PK\x03\x04") || text == "" && importer.HasExtension(b.path):
		// An editor's text of an archive is of no use.
		m, shot.from, err = importer.Load(b.path)
	default:
		m, shot.from, err = importer.LoadFile(b.path, own, func() ([]byte, error) { return []byte(text), nil })
	}
	shot.lineless = shot.from != "" && !importer.IsOnlyForGamebooks(shot.from)
	return m, err
}

// changedOnDisk reports whether a file that is not open has been written since the snapshot.
func (s *server) changedOnDisk(shot *snapshot) bool {
	if time.Since(shot.taken) < shelfLife {
		return false
	}
	m, err := shot.compile()
	since := shot.taken.Add(-shelfLife)
	shot.taken = time.Now()
	return err != nil || slices.ContainsFunc(m.Files, func(file *source.File) bool {
		path := filepath.Join(m.Book.Dir, file.Name)
		info, err := os.Stat(path)
		return s.documents[path] == nil && (err != nil || info.ModTime().After(since))
	})
}

// isGamebook tells a gamebook from the notes and manuals that an editor also opens: it states its rules,
// or at least a third of its paragraphs send the reader on as a gamebook does.
func isGamebook(m *parser.Manuscript, from string) bool {
	if !slices.Contains(m.Book.Inferred, "rules") || importer.IsOnlyForGamebooks(from) {
		return true
	}
	if m.Files[0].Name == source.MainFile && slices.ContainsFunc(m.Book.Paragraphs, func(p schema.Paragraph) bool { return p.Ending != "" || p.Todo }) {
		return true
	}
	index, telling := m.Book.Index(), 0
	for i := range m.Book.Paragraphs {
		p := &m.Book.Paragraphs[i]
		if p.Ending == schema.Victory || slices.ContainsFunc(p.Choices, func(c schema.Choice) bool {
			_, exists := index[c.To]
			return p.Number > 0 && c.To[0] >= '0' && c.To[0] <= '9' || exists && printsNumber(p.Text)
		}) {
			telling++
		}
	}
	return telling > 0 && 3*telling >= len(m.Book.Paragraphs)
}

func printsNumber(blocks []schema.Block) bool {
	return slices.ContainsFunc(blocks, func(b schema.Block) bool {
		return printsNumber(b.Blocks) || slices.ContainsFunc(b.Spans, func(s schema.Span) bool { return s.Number })
	})
}

// view is a compiled book, as one request sees it.
type view struct {
	*server
	m     *parser.Manuscript
	shot  *snapshot
	files map[string]*source.File
	// file is the one that the request is about.
	file *source.File
}

// view is nil for what is no gamebook, or cannot be read.
func (s *server) view(b *book) *view {
	if b.current != nil && s.changedOnDisk(b.current) {
		s.touch(b)
	}
	shot := s.snapshot(b)
	m, err := shot.compile()
	if err != nil {
		return nil
	}
	b.recognised = b.recognised || isGamebook(m, shot.from)
	if !b.recognised {
		return nil
	}
	return s.viewOf(shot, m)
}

func (s *server) viewOf(shot *snapshot, m *parser.Manuscript) *view {
	v := &view{server: s, m: m, shot: shot, files: make(map[string]*source.File, len(m.Files))}
	for _, file := range m.Files {
		v.files[file.Name] = file
	}
	return v
}

// inBook answers null for a document that is not part of a gamebook.
func (s *server) inBook(answer func(*view, *params) (any, error)) method {
	return func(_ context.Context, p *params) (any, error) {
		path := pathOf(p.TextDocument.URI)
		if s.documents[path] == nil {
			return nil, nil
		}
		v := s.view(s.documents[path].book)
		if v == nil || v.shot.lineless {
			return nil, nil
		}
		name, _ := filepath.Rel(v.m.Book.Dir, path)
		v.file = v.files[filepath.ToSlash(name)]
		if v.file == nil {
			return nil, nil
		}
		return answer(v, p)
	}
}

// rewriting keeps gbtool's syntax out of a file of another program. A method that the writer asked for says why.
func rewriting(answer func(*view, *params) (any, error), asked bool) func(*view, *params) (any, error) {
	return func(v *view, p *params) (any, error) {
		switch {
		case v.shot.from == "":
			return answer(v, p)
		case asked:
			return nil, i18n.T("This file is in the %s format, which gbtool reads but never rewrites. Make a book of it with `gbtool import`.").Err(v.shot.from)
		}
		return nil, nil
	}
}

func (v *view) path(name string) string { return filepath.Join(v.m.Book.Dir, filepath.FromSlash(name)) }

func (v *view) uri(name string) string {
	if d := v.documents[v.path(name)]; d != nil {
		return d.uri
	}
	return uriOf(v.path(name))
}

func (v *view) locate(at schema.Position) location {
	return location{v.uri(at.File), spanOf(v.files[at.File], at)}
}

func (v *view) holds(at schema.Position, offset int) bool {
	return at.Offset <= offset && offset <= at.Offset+at.Length && at.File == v.file.Name
}

// referenceAt also takes a cursor just after a name, and a link that spells no id, such as one to a heading's anchor.
func (v *view) referenceAt(p position) (parser.Reference, bool) {
	offset := offsetOf(v.file.Text, p)
	for _, ref := range v.m.References {
		if ref.At.Length > 0 && v.holds(ref.At, offset) {
			return ref, true
		}
	}
	for i := range v.m.Book.Paragraphs {
		for _, choice := range v.m.Book.Paragraphs[i].Choices {
			if v.holds(choice.At, offset) {
				return parser.Reference{Kind: refactor.Paragraph, ID: choice.To, At: choice.At}, true
			}
		}
	}
	// In another program's file, only the start of a link is known.
	for _, ref := range slices.Backward(v.m.References) {
		if v.shot.from != "" && !ref.Defines && ref.At.Line == p.Line+1 && ref.At.Offset <= offset && !strings.Contains(v.file.Text[ref.At.Offset:offset], "]") {
			return ref, true
		}
	}
	return parser.Reference{}, false
}
