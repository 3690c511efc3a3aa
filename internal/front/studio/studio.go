// Package studio is the Go half of the studio: what its page asks of a worker.
//
// The page owns the writer's text. Before each request it copies what has changed into the worker's file system, which is in
// memory, so a worker holds nothing that a crash could lose, and the rest of gbtool runs as it does on a disk.
package studio

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/interview"
	"gbtool/internal/front/lsp"
	"gbtool/internal/front/report"
)

var t = i18n.T

// Worker answers one request at a time, about the book in the folder "book" of its root.
type Worker struct {
	root, dir string
	lang      i18n.Lang
	progress  func(report.Progress)
	server    *lsp.Embedded
	// warnings go out with the next answer.
	warnings []string
	// review is nil once the page has changed the book.
	review *questions
}

// New makes a worker, which tells progress how far the odds have come.
func New(root string, lang i18n.Lang, progress func(report.Progress)) *Worker {
	w := &Worker{root: root, dir: filepath.Join(root, "book"), lang: lang, progress: progress}
	w.server = lsp.Embed(w.dir, lang, func(warning string) { w.warnings = append(w.warnings, warning) })
	return w
}

// request holds what any request may carry. web/types.d.ts has the answers.
type request struct {
	Method string
	// Changed says that files have been written since the last request.
	Changed bool
	// Title is the name that the book had when it was opened.
	Title string
	File  string
	// From and To are lines, counted from 1.
	From, To      int
	Paragraph, ID string
	Ask           string
	Params        json.RawMessage
	Reply         *interview.Reply
	Again         bool
	Output        string
	Seed          uint64
	Text          string
	Original      []byte
	// Tablet is set on a device that would close a page for taking as much memory as the command does.
	Tablet bool
}

// response has a result and warnings, or else an error for the writer to read.
type response struct {
	Result   any      `json:"result"`
	Warnings []string `json:"warnings"`
	Error    string   `json:"error,omitempty"`
}

// Answer takes a request and gives its answer, both in JSON.
func (w *Worker) Answer(ctx context.Context, encoded []byte) []byte {
	w.warnings = []string{}
	result, err := w.answer(ctx, encoded)
	if err == nil {
		encoded, err = json.Marshal(response{Result: result, Warnings: w.warnings})
	}
	if err != nil {
		// The writer knows their files by their own names.
		own := strings.NewReplacer(w.incoming()+string(filepath.Separator), "", w.dir+string(filepath.Separator), "")
		encoded, _ = json.Marshal(response{Error: own.Replace(i18n.Explain(err).In(w.lang))})
	}
	return encoded
}

func (w *Worker) answer(ctx context.Context, encoded []byte) (result any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = t("internal error (%v). Your book is not at fault and was not changed; please report this.").Err(fmt.Sprint(fault))
		}
	}()
	var r request
	if err := json.Unmarshal(encoded, &r); err != nil {
		return nil, err
	}
	if r.Changed {
		w.server.Changed()
		w.review = nil
	}
	switch r.Method {
	case "open":
		return w.open()
	case "decode":
		return decode(r.File, r.Original)
	case "encode":
		return encode(r.File, r.Original, r.Text)
	case "ask":
		return w.server.Ask(r.Ask, r.File, r.Params)
	}
	m, err := w.server.Manuscript()
	if err != nil {
		return nil, err
	}
	// A book that states no title takes that of its folder, which is not the writer's here.
	if m.Book.Title == filepath.Base(w.root) {
		m.Book.Title = r.Title
	}
	switch r.Method {
	case "check":
		return w.check(m), nil
	case "outline":
		return outline(m), nil
	case "annotate":
		return w.annotate(m, r.File, r.From, r.To), nil
	case "write":
		return writeParagraph(m, r.ID, r.Paragraph)
	case "review":
		return w.interview(m, r.Reply, r.Again)
	case "shuffle":
		return shuffle(m, r.Seed)
	case "render":
		return w.render(ctx, m, r.Output)
	case "route":
		return w.route(ctx, m, r.Paragraph)
	case "odds":
		return w.odds(ctx, m, r.Tablet)
	}
	return nil, fmt.Errorf("no method %q", r.Method)
}
