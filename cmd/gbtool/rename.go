package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/refactor"
	"gbtool/parser"
)

func renameCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     a.t("rename [BOOK] OLD NEW"),
		Short:   a.t("Rename a paragraph, item, counter, codeword or discipline"),
		Long:    a.t("Change a number or a name wherever it is used. The book is read again first, and must play the same. All files change or none does."),
		Example: a.t("  gbtool rename 12 forest\n  gbtool rename key brass-key --diff"),
		Args:    cobra.RangeArgs(2, 3),
	}
	dryRun := command.Flags().Bool("dry-run", false, a.t("show the changes and make none"))
	command.Flags().BoolVar(dryRun, "diff", false, a.t("the same as --dry-run"))
	kind := choiceFlag(command, "kind", "", []string{"paragraph", "item", "counter", "codeword", "discipline"},
		a.t("what OLD is, if it names two things"))
	format := a.formatFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		book, names := args[:len(args)-2], args[len(args)-2:]
		m, err := a.openToRewrite(book)
		if err != nil {
			return err
		}
		symbol, err := refactor.Find(m, names[0], parser.ReferenceKind(*kind))
		if err != nil {
			return err
		}
		renaming, err := refactor.Rename(m, symbol, names[1])
		if err != nil {
			return err
		}
		if *dryRun {
			err = renaming.Plan.Check()
		} else {
			err = renaming.Plan.Apply("rename")
		}
		if err != nil {
			return err
		}
		return a.reportRenaming(renaming, *dryRun, *format == "json")
	}
	return command
}

func (a *app) reportRenaming(r *refactor.Renaming, dryRun, asJSON bool) error {
	names := []string{}
	for _, change := range r.Plan.Changes {
		names = append(names, change.File.Name)
	}
	if asJSON {
		return a.printJSON(map[string]any{
			"kind": r.Kind, "from": r.ID, "to": r.To, "files": names, "diff": r.Plan.Diff(),
			"written": !dryRun && len(names) > 0, "warnings": a.inLang(r.Warnings),
		})
	}
	a.warnAll(a.inLang(r.Warnings))
	files := i18n.Count(len(names), i18n.T("%d file"), i18n.T("%d files"))
	switch {
	case len(names) == 0:
		a.say(i18n.T("That is already its name."))
	case dryRun:
		_, _ = fmt.Fprint(a.stdout, r.Plan.Diff())
		a.warn(i18n.T("This would change %s. Nothing was written.").With(files))
	default:
		a.say(i18n.T("Renamed %s to %s in %s.").With(r.ID, r.To, files))
	}
	return nil
}
