package main

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/paper"
	"gbtool/render"
	"gbtool/schema"
)

// rendering is what the flags of render ask for.
type rendering struct {
	render.Options
	dir     string
	force   bool
	shuffle bool
	deal    func(*numbering.Lock) numbering.Deal
	json    bool
}

func renderCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "render " + a.t("[BOOK]"),
		Short:   a.t("Make the playable page, the sheet, the map, or editions to print and read"),
		Long:    a.t("Check the book, then make the outputs asked for. With none named, make --html, --sheet and --map."),
		Example: "  gbtool render\n  gbtool render --pdf --print --paper pocket --shuffle\n  gbtool render --around 12 --depth 3",
		Args:    oneBook,
	}
	r, flags := rendering{deal: a.dealFlags(command)}, command.Flags()
	outputs := a.outputFlags(command)
	flags.StringVarP(&r.dir, "output", "o", "dist", a.t("the `FOLDER` to write in"))
	flags.BoolVar(&r.force, "force", false, a.t("go on although the book has errors"))
	flags.BoolVar(&r.shuffle, "shuffle", false, a.t("deal the numbers, and keep them in a lock file beside the book"))
	flags.BoolVar(&r.NoRules, "no-rules", false, a.t("print no chapter of rules"))
	flags.StringVar(&r.Aids.Around, "around", "", a.t("map only what lies around paragraph `P`"))
	flags.IntVar(&r.Aids.Depth, "depth", 2, a.t("let --around reach `N` links away"))
	flags.BoolVar(&r.Print, "print", false, a.t("make the PDF a paperback for a printer: book.pdf and cover.pdf"))
	flags.Var((*paperFlag)(&r.Paper), "paper", a.t("page size of the PDF and DOCX, or measures such as 5.5x8.5in (default: the book’s, else a5)"))
	_ = command.RegisterFlagCompletionFunc("paper", cobra.FixedCompletions(paper.Names(), cobra.ShellCompDirectiveNoFileComp))
	format := a.formatFlag(command)
	_ = command.MarkFlagDirname("output")
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := cmp.Or(needs(command, "depth", "around"), needs(command, "seed", "shuffle"), needs(command, "victory-anywhere", "shuffle")); err != nil {
			return err
		}
		r.Outputs, r.Lang, r.json = outputs(), string(a.lang), *format == "json"
		if r.Print {
			r.Outputs = append(r.Outputs, render.PDF)
		}
		if r.Aids.Around != "" {
			r.Outputs = append(r.Outputs, render.Map)
		}
		return a.render(command.Context(), args, r)
	}
	return command
}

// paperFlag takes the name of a size, or its measures.
type paperFlag string

func (p *paperFlag) String() string { return string(*p) }
func (p *paperFlag) Type() string   { return strings.Join(paper.Names(), "|") }

func (p *paperFlag) Set(value string) error {
	*p = paperFlag(value)
	_, err := paper.Named(value)
	return err
}

// outputFlags adds a flag for each output, and returns a way to read them.
func (a *app) outputFlags(command *cobra.Command) func() []render.Output {
	all := []struct {
		output render.Output
		usage  string
	}{
		{render.HTML, a.t("the playable page: index.html")},
		{render.Sheet, a.t("the Adventure Sheet: sheet.html")},
		{render.Map, a.t("the map: map.html, map.svg and map.dot")},
		{render.PDF, a.t("the book to print: book.pdf and sheet.pdf")},
		{render.EPUB, a.t("the e-book: book.epub")},
		{render.DOCX, a.t("the Word document: book.docx")},
		{render.Twee, a.t("the story for Twine: book.twee")},
	}
	for _, flag := range all {
		command.Flags().Bool(string(flag.output), false, flag.usage)
	}
	return func() (outputs []render.Output) {
		for _, flag := range all {
			if wanted, _ := command.Flags().GetBool(string(flag.output)); wanted {
				outputs = append(outputs, flag.output)
			}
		}
		return outputs
	}
}

// needs refuses a flag that does nothing without another.
func needs(command *cobra.Command, flag, other string) error {
	if command.Flags().Changed(flag) && !command.Flags().Changed(other) {
		return i18n.T("--%s needs --%s").Err(flag, other)
	}
	return nil
}

// edition is a book once it is numbered and built, before anything is written.
type edition struct {
	lock    *numbering.Lock
	numbers numbering.Numbers
	result  *render.Result
	err     error
}

func (r rendering) build(ctx context.Context, book *schema.Book) edition {
	lock, err := numbering.ReadLock(book)
	if err != nil {
		return edition{err: err}
	}
	if r.shuffle {
		lock.Shuffle(book, r.deal(lock))
	}
	r.Numbers = lock.Update(book)
	result, err := render.Build(ctx, book, r.Options)
	return edition{lock, r.Numbers, result, err}
}

func (a *app) render(ctx context.Context, args []string, r rendering) error {
	m, err := a.open(args)
	if err != nil {
		return err
	}
	// The page is quick to make and shows no finding, so it need not wait for them.
	made := func() edition { return r.build(ctx, m.Book) }
	if slices.Equal(r.Outputs, []render.Output{render.HTML}) && len(m.Book.Paragraphs) > 0 {
		early := r
		made = parallel.Start(func() edition { return early.build(ctx, m.Book) })
	}
	r.Aids.Findings, err = a.lintFirst(m, r.force)
	if err != nil {
		return err
	}
	e := made()
	if e.err != nil {
		return e.err
	}
	result, lock := e.result, e.lock
	if err := result.Write(r.dir); err != nil {
		return err
	}
	warnings := slices.Concat(result.Warnings, a.inLang(numbering.Doubts(m.Book, m.Faults, e.numbers)))
	paths := []string{}
	for _, file := range result.Files {
		paths = append(paths, filepath.Join(r.dir, file.Name))
	}
	saved, err := lock.Save(m.Book.Dir)
	if err != nil {
		warnings = append(warnings, i18n.T("the numbers may change on a later build: %s").With(err).In(a.lang))
	} else if saved {
		paths = append(paths, filepath.Join(m.Book.Dir, lock.Name))
	}
	if r.json {
		return a.printJSON(map[string]any{"files": paths, "warnings": append([]string{}, warnings...), "notes": append([]string{}, result.Notes...), "numbers": e.numbers})
	}
	a.warnAll(warnings)
	for _, path := range paths {
		a.say(i18n.T("Wrote %s").With(path))
	}
	for _, note := range result.Notes {
		a.say(i18n.Same("%s").With(note))
	}
	if saved && lock.File == nil {
		a.say(i18n.T("%s holds the paragraphs’ numbers, so that they stay the same next time. Keep it with the book.").With(lock.Name))
	}
	return nil
}

func (a *app) inLang(texts []i18n.Text) []string {
	lines := []string{}
	for _, text := range texts {
		lines = append(lines, text.In(a.lang))
	}
	return lines
}

func (a *app) warnAll(warnings []string) {
	for _, warning := range warnings {
		a.warn(i18n.T("warning: %s").With(warning))
	}
}
