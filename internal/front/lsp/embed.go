package lsp

import (
	"encoding/json"
	"fmt"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/source"
	"gbtool/parser"
	"gbtool/schema"
)

// Embedded is the server for an editor in the same program, which keeps one book saved as it is typed, and asks for its findings.
type Embedded struct {
	server *server
	book   *book
}

// Embed serves the book at path. warn gets what the server would show in a message.
func Embed(path string, lang i18n.Lang, warn func(string)) *Embedded {
	s := &server{Options: Options{Lang: lang}, warn: warn}
	s.client.Workspace.WorkspaceEdit.DocumentChanges = true
	s.client.Workspace.WorkspaceEdit.ResourceOperations = []string{"create", "rename", "delete"}
	s.client.TextDocument.Hover.ContentFormat = []string{"plaintext"}
	return &Embedded{s, &book{path: path}}
}

// Changed says that a file has been written.
func (e *Embedded) Changed() { e.book.current = nil }

// Manuscript is the book as it stands.
func (e *Embedded) Manuscript() (*parser.Manuscript, error) {
	return e.server.snapshot(e.book).compile()
}

// Findings are those of a book that Manuscript could read.
func (e *Embedded) Findings() []diag.Diagnostic { return e.server.snapshot(e.book).findings() }

// Ask answers a textDocument request of the protocol, about a file of the book.
func (e *Embedded) Ask(request, file string, rawParams json.RawMessage) (any, error) {
	answer := map[string]func(*view, *params) (any, error){
		"completion": (*view).complete, "hover": (*view).hover, "definition": (*view).definition,
		"prepareRename": (*view).prepareRename, "rename": (*view).rename, "codeAction": (*view).codeActions,
	}[request]
	if answer == nil {
		return nil, fmt.Errorf("%s is not supported", request)
	}
	var p params
	if err := json.Unmarshal(rawParams, &p); err != nil {
		return nil, err
	}
	m, err := e.Manuscript()
	if err != nil {
		return nil, err
	}
	v := e.server.viewOf(e.book.current, m)
	v.file = v.files[file]
	if v.file == nil {
		return nil, nil
	}
	return answer(v, &p)
}

// Span is a place in a file, as the protocol writes it.
type Span = span

// SpanOf converts a position.
func SpanOf(file *source.File, at schema.Position) Span { return spanOf(file, at) }

// Opening is the first words of a paragraph, which stand for it in a list.
func Opening(p *schema.Paragraph) string { return opening(p.Text, shortOpening) }
