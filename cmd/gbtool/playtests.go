package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/playtest"
	"gbtool/internal/book/source"
	"gbtool/internal/front/report"
	"gbtool/internal/front/wrap"
	"gbtool/render"
	"gbtool/schema"
)

type playtestsFlags struct {
	report.Request
	dir        string
	anyEdition bool
	format     *string
}

func playtestsCommand(a *app) *cobra.Command {
	f := playtestsFlags{Request: report.Request{Plays: defaultPlays, Seed: 1}}
	command := &cobra.Command{
		Use:     a.t("playtests [BOOK] FILE..."),
		Short:   a.t("Show where your readers went, died and gave up, and what they noted"),
		Long:    a.t("Read the games that readers have exported from the playable page, and lay them over the map and the odds report. A FILE may be a folder of them."),
		Example: "  gbtool playtests anna.save.json ben.save.json\n  gbtool playtests book from-readers/",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(command *cobra.Command, args []string) error { return a.playtests(command.Context(), args, f) },
	}
	flags := command.Flags()
	f.format = a.formatFlag(command)
	flags.StringVarP(&f.dir, "output", "o", "dist/playtests", a.t("the `FOLDER` to write map.html and odds.html in"))
	flags.BoolVar(&f.anyEdition, "any-edition", false, a.t("count the games of other editions too"))
	flags.Var(&f.Budget, "budget", a.t("the `TIME,MEMORY` allowed to the solver (default: 5m,1GiB)"))
	_ = command.MarkFlagDirname("output")
	return command
}

// exportedGames lists the JSON files of a folder. Any other path stands for itself.
func exportedGames(path string) []string {
	entries, err := os.ReadDir(path)
	if err != nil {
		return []string{path}
	}
	var paths []string
	for _, entry := range entries {
		if isJSON(entry.Name()) && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(path, entry.Name()))
		}
	}
	return paths
}

func isJSON(path string) bool { return strings.EqualFold(filepath.Ext(path), ".json") }

// namesABook tells a first argument that is the book from one that is a reader's file, or a folder of them.
func namesABook(path string) bool {
	entries, err := os.ReadDir(path)
	if err != nil {
		return !isJSON(path)
	}
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return source.IsMain(entry.Name()) }) || len(exportedGames(path)) == 0
}

func (a *app) playtests(ctx context.Context, args []string, f playtestsFlags) error {
	var book, paths []string
	if len(args) > 1 && namesABook(args[0]) {
		book, args = args[:1], args[1:]
	}
	for _, arg := range args {
		paths = append(paths, exportedGames(arg)...)
	}
	m, err := a.open(book)
	if err != nil {
		return err
	}
	numbers, err := numbering.Current(m.Book)
	if err != nil {
		return err
	}
	edition := playtest.Edition{Book: m.Book}
	edition.Build, edition.Prints, err = render.Fingerprints(m.Book, numbers)
	if err != nil {
		return err
	}
	study := playtest.Gather(edition, paths, f.anyEdition)
	warnings := a.inLang(study.Warnings)
	for _, warning := range warnings {
		a.warnAll([]string{wrap.Printable(warning)})
	}
	if study.Games == 0 && len(study.Notes) == 0 {
		return i18n.T("there is no game or note to show. Readers make their files with “Flag”, then “Export this game”, on the playable page").Err()
	}
	f.Faults = m.Faults
	erase := func() {}
	if isTerminal(a.stderr) {
		f.Progress, erase = a.oddsProgress()
	}
	// An interruption stops only the solver, whose bounds are still true.
	solving, stop := signal.NotifyContext(ctx, os.Interrupt)
	compared, err := report.Compare(solving, m.Book, study, f.Request)
	stop()
	erase()
	if err != nil {
		return err
	}
	written, err := a.writePlaytests(ctx, m.Book, numbers, compared, f.dir)
	if err != nil {
		return err
	}
	if *f.format == "json" {
		return a.printJSON(struct {
			*report.Playtests
			Warnings []string `json:"warnings"`
			Written  []string `json:"written"`
		}{compared, warnings, written})
	}
	_, err = io.WriteString(a.stdout, compared.Text(a.lang)+"\n")
	for _, path := range written {
		a.say(i18n.T("Wrote %s").With(path))
	}
	return err
}

func (a *app) writePlaytests(ctx context.Context, book *schema.Book, numbers numbering.Numbers, compared *report.Playtests, dir string) ([]string, error) {
	options := render.Options{Outputs: []render.Output{render.Map}, Numbers: numbers, Lang: string(a.lang)}
	options.Aids.Overlays = compared.Overlays()
	result, err := render.Build(ctx, book, options)
	if err != nil {
		return nil, err
	}
	a.warnAll(result.Warnings)
	result.Files = slices.DeleteFunc(result.Files, func(file render.File) bool { return file.Name != "map.html" })
	if err := result.Write(dir); err != nil {
		return nil, err
	}
	page := filepath.Join(dir, "odds.html")
	return []string{filepath.Join(dir, "map.html"), page}, compared.WritePage(page, a.lang)
}
