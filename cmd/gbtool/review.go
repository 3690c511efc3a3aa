package main

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer"
	"gbtool/internal/change/review"
	"gbtool/internal/front/interview"
	"gbtool/parser"
)

type reviewFlags struct {
	yes, again, system bool
	dir                string
	format             *string
}

func reviewCommand(a *app) *cobra.Command {
	var f reviewFlags
	command := &cobra.Command{
		Use:     a.t("review [BOOK]"),
		Short:   a.t("Answer questions on what gbtool could not read: endings, items, rules"),
		Long:    a.t("Turn what is unread or unmarked into questions with ready answers. Your answers are written into the book as marks and settings, and no word of the story changes. Stop when you like: the next run goes on from there."),
		Example: "  gbtool review\n  gbtool review manuscript.docx\n  gbtool review book --yes -o guessed",
		Args:    oneBook,
		RunE: func(command *cobra.Command, args []string) error {
			return a.review(command.Context(), bookPath(args), f)
		},
	}
	flags := command.Flags()
	flags.BoolVarP(&f.yes, "yes", "y", false, a.t("accept every likeliest proposal, into the copy that -o names"))
	flags.StringVarP(&f.dir, "output", "o", "", a.t("work on a copy, made in the new folder `DIR`"))
	flags.BoolVar(&f.again, "again", false, a.t("ask the questions that were skipped too"))
	flags.BoolVar(&f.system, "system", false, a.t("only write system.yaml, a rule system proposed from the book’s stat blocks"))
	f.format = a.formatFlag(command)
	_ = command.MarkFlagDirname("output")
	return command
}

func (a *app) review(ctx context.Context, path string, f reviewFlags) error {
	if f.yes && f.dir == "" {
		return i18n.T("--yes accepts guesses unseen, so it works on a copy. Name a new folder with -o.").Err()
	}
	m, from, err := a.load(path)
	if err != nil {
		return err
	}
	if len(m.Book.Paragraphs) == 0 {
		return i18n.T("found no paragraph in %[1]s, so there is nothing to review. `gbtool lint %[1]s` says why.").Err(path)
	}
	foreign := from != "" || !source.IsMarkdown(m.Files[0].Name)
	switch {
	case f.system:
		return a.proposeSystem(m)
	case f.yes:
		return a.acceptLikeliest(path, m, foreign, f)
	case *f.format == "json":
		return a.listProposals(path, from, m, f.again)
	}
	return a.askWriter(ctx, path, m, foreign, f)
}

func (a *app) proposeSystem(m *parser.Manuscript) error {
	const name = "system.yaml"
	text, err := review.ProposeSystem(m)
	if err != nil {
		return err
	}
	if err := edit.Create(m.Book.Dir, "review", map[string][]byte{name: text}); err != nil {
		return err
	}
	a.say(i18n.T("Wrote %s. Correct its starting values and write its round. Then put `system: %s` in the book’s frontmatter, in place of `rules`.").
		With(filepath.Join(m.Book.Dir, name), name))
	return nil
}

// markable is the book itself if it is in Markdown or plain text, and otherwise the one that an import would make.
func markable(path, from string, m *parser.Manuscript) (*parser.Manuscript, error) {
	if from == "" {
		return m, nil
	}
	im, err := importer.Convert(path, from)
	if err != nil {
		return nil, err
	}
	imported, err := parser.Parse(source.MainFile, im.Markdown())
	if err == nil {
		imported.Book.Dir, imported.Book.Embedded = m.Book.Dir, m.Book.Embedded
	}
	return imported, err
}

func (a *app) listProposals(path, from string, m *parser.Manuscript, again bool) error {
	m, err := markable(path, from, m)
	if err != nil {
		return err
	}
	session, err := review.Start(path, m, again)
	if err != nil {
		return err
	}
	return a.printJSON(session.JSON(a.lang))
}

// reviewCopy imports or copies a book into a new folder, and starts a session there.
func (a *app) reviewCopy(path string, m *parser.Manuscript, foreign bool, f reviewFlags) (*review.Session, error) {
	var err error
	if foreign {
		err = a.importToReview(path, f.dir)
	} else {
		err = review.Copy(path, m, f.dir)
	}
	if err != nil {
		return nil, err
	}
	return a.startReview(f.dir, f.again)
}

func (a *app) importToReview(path, dir string) error {
	im, err := importer.Convert(path, "")
	if err != nil {
		return err
	}
	paths, err := im.Write(dir)
	if err != nil {
		return err
	}
	for _, loss := range im.Report(paths, a.lang).Losses {
		a.warn(i18n.T("Not carried over as it was: %s%s").With(loss.Message, lossPlaces(loss.Paragraphs)))
	}
	return nil
}

func (a *app) startReview(path string, again bool) (*review.Session, error) {
	m, err := a.openToRewrite([]string{path})
	if err != nil {
		return nil, err
	}
	return review.Start(path, m, again)
}

func (a *app) acceptLikeliest(path string, m *parser.Manuscript, foreign bool, f reviewFlags) error {
	session, err := a.reviewCopy(path, m, foreign, f)
	if err != nil {
		return err
	}
	accepted, refused, err := session.AcceptLikeliest()
	if err != nil {
		return err
	}
	if *f.format == "json" {
		return a.printJSON(session.OutcomeJSON(accepted, refused, a.lang))
	}
	a.say(i18n.T("Wrote a copy of %s in %s.").With(path, f.dir))
	a.say(interview.Accepted(accepted))
	a.sumUp(session, f.dir)
	return nil
}

func (a *app) sumUp(session *review.Session, path string) {
	for _, line := range interview.Summary(session, quotePath(path)) {
		a.say(line)
	}
}

func (a *app) askWriter(ctx context.Context, path string, m *parser.Manuscript, foreign bool, f reviewFlags) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	console, restore := interview.Open(ctx, a.stdin, a.stdout, a.lang, wantsColour(a.stdout))
	defer restore()
	// A terminal that hands over single keys needs its line ends written out.
	a = &app{lang: a.lang, stdout: console, stderr: console}
	var session *review.Session
	var err error
	switch {
	case foreign && f.dir == "":
		session, f.dir, err = a.offerImport(console, path, f)
	case f.dir != "":
		session, err = a.reviewCopy(path, m, foreign, f)
	default:
		session, err = review.Start(path, m, f.again)
	}
	if err != nil || session == nil {
		return err
	}
	answers, err := interview.Run(console, session)
	if err != nil {
		return err
	}
	path = cmp.Or(f.dir, path)
	if answers > 0 {
		place := path
		if place == "." {
			place, _ = os.Getwd() // "saved in .." would name another folder
		}
		a.say(i18n.T("\n%s in %s.").With(
			i18n.Count(answers, i18n.T("%d answer is saved"), i18n.T("%d answers are saved")), place))
	} else if len(session.Questions()) == 0 {
		a.say(i18n.T("There is nothing to ask."))
	}
	a.sumUp(session, path)
	return nil
}

// offerImport proposes a folder named after the file, or to go on with the book that is already there. The session is nil if the writer declines.
func (a *app) offerImport(console *interview.Console, path string, f reviewFlags) (session *review.Session, dir string, err error) {
	dir = source.Stem(path)
	if filepath.Ext(path) == "" {
		dir += "-book"
	}
	_, statErr := os.Stat(filepath.Join(dir, source.MainFile))
	question := i18n.T("Your answers cannot be written into %s, which stays as it is. Import it into the new folder “%s”, and review it there?")
	if statErr == nil {
		question = i18n.T("%s cannot hold answers, but the folder “%s” already has a book. Go on with that one?")
	}
	if !console.Confirm(question.With(path, dir)) {
		a.say(i18n.T("Nothing was changed. To choose the folder: gbtool review %s -o FOLDER").With(quotePath(path)))
		return nil, "", nil
	}
	if statErr != nil {
		err = a.importToReview(path, dir)
	}
	if err == nil {
		session, err = a.startReview(dir, f.again)
	}
	return session, dir, err
}
