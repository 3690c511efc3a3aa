package serve

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/drafting"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/numbering"
	"gbtool/internal/change/importer"
	"gbtool/internal/front/panel"
	"gbtool/lint"
	"gbtool/parser"
	"gbtool/render"
	"gbtool/schema"
)

// follow builds the book after each change. A new change stops the build of the last.
func (d *desk) follow(ctx context.Context, changes <-chan struct{}) {
	var building sync.WaitGroup
	defer building.Wait()
	abandon := func() {}
	for {
		select {
		case <-ctx.Done():
			return
		case <-changes:
			abandon()
			building.Wait()
			buildCtx, cancel := context.WithCancel(ctx)
			abandon = cancel
			building.Go(func() {
				defer cancel()
				d.buildOrExplain(buildCtx)
			})
		}
	}
}

func (d *desk) buildOrExplain(ctx context.Context) {
	explain := func(problem i18n.Text) {
		d.update(func(s *status) { s.Problem = problem.In(d.options.Lang) })
		d.report(problem)
	}
	defer func() {
		if fault := recover(); fault != nil {
			explain(i18n.T("internal error (%v). Your book is not at fault; please report this.").With(fmt.Sprint(fault)))
		}
	}()
	if err := d.build(ctx); err != nil && ctx.Err() == nil {
		explain(i18n.Explain(err))
	}
}

func (d *desk) report(line i18n.Text) {
	if d.options.Report != nil {
		d.options.Report(i18n.Same("%s  %s").With(time.Now().Format(time.TimeOnly), line))
	}
}

// build publishes each part as soon as it is ready, the quickest first.
func (d *desk) build(ctx context.Context) error {
	var manuscript *parser.Manuscript
	var err error
	// A renumbering changes many files, and the game must not be carried through a book that is half done.
	notice, unsettled := edit.Read(d.options.Book, func() { manuscript, _, err = importer.Load(d.options.Book) })
	if err := cmp.Or(unsettled, err); err != nil {
		return err
	}
	if notice != (i18n.Text{}) {
		d.report(notice)
	}
	book, findings := manuscript.Book, lint.Check(manuscript)
	summary := panel.Summary(book, findings)
	numbers, err := numbering.Current(book)
	options := render.Options{Numbers: numbers, Lang: string(d.options.Lang), Aids: drafting.Aids{Preview: true, Findings: findings}}
	var player []byte
	if err == nil && len(book.Paragraphs) > 0 {
		player, err = renderPage(ctx, book, options, render.HTML, "index.html")
	}
	rules := rulesOf(book)
	d.update(func(s *status) {
		s.Title, s.Summary, s.Problem, s.Odds = book.Title, summary.In(d.options.Lang), "", nil
		if rules == d.solved.rules {
			s.Odds = d.solved.odds
		}
		s.Findings = panel.Findings(manuscript, findings, d.options.Lang)
		if player != nil {
			s.Draft, s.Paragraphs = d.keep("player", player), listParagraphs(book, numbers)
			if diag.Count(findings, diag.Error) == 0 {
				s.Good = s.Draft
			}
		}
	})
	if err != nil {
		return err
	}
	d.report(summary)

	chart, err := renderPage(ctx, book, options, render.Map, "map.html")
	if err != nil {
		return err
	}
	d.update(func(s *status) { s.Map = d.keep("map", chart) })
	if rules == d.solved.rules {
		return nil
	}
	return d.buildOdds(ctx, book, rules)
}

func listParagraphs(book *schema.Book, numbers numbering.Numbers) []paragraph {
	list := make([]paragraph, len(book.Paragraphs))
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		list[i] = paragraph{ID: p.ID, Number: numbers[p.ID], Title: p.Title}
	}
	return list
}

func renderPage(ctx context.Context, book *schema.Book, options render.Options, output render.Output, name string) ([]byte, error) {
	options.Outputs = []render.Output{output}
	result, err := render.Build(ctx, book, options)
	if err != nil {
		return nil, err
	}
	return result.Files[slices.IndexFunc(result.Files, func(file render.File) bool { return file.Name == name })].Content, nil
}

// keep stores a page, during an update. Its address comes from its content, so one that has not changed is not reloaded.
func (d *desk) keep(kind string, content []byte) string {
	sum := sha256.Sum256(content)
	address := fmt.Sprintf("/%s?book=%s&v=%x", kind, d.status.Book, sum[:8])
	d.pages[address] = content
	return address
}
