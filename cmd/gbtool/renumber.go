package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/numbering"
	"gbtool/internal/change/renumber"
)

func renumberCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "renumber " + a.t("[BOOK]") + " --shuffle|--compact",
		Short:   a.t("Rewrite the paragraph numbers in the source"),
		Long:    a.t("Change the numbers in headings, prose, marks, links, frontmatter and file names, and nothing else. All files change or none does."),
		Example: "  gbtool renumber --compact --dry-run\n  gbtool renumber --shuffle --seed 7",
		Args:    oneBook,
	}
	shuffle := command.Flags().Bool("shuffle", false, a.t("deal the numbers so that choices do not spoil each other"))
	compact := command.Flags().Bool("compact", false, a.t("close the gaps and keep the order"))
	dryRun := command.Flags().Bool("dry-run", false, a.t("show the changes and make none"))
	deal, format := a.dealFlags(command), a.formatFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if *shuffle == *compact {
			return i18n.T("choose either --shuffle or --compact").Err()
		}
		if err := cmp.Or(needs(command, "seed", "shuffle"), needs(command, "victory-anywhere", "shuffle")); err != nil {
			return err
		}
		m, err := a.openToRewrite(args)
		if err != nil {
			return err
		}
		lock, err := numbering.ReadLock(m.Book)
		if err != nil {
			return err
		}
		var result *renumber.Result
		if *shuffle {
			result, err = renumber.Shuffle(m, lock, deal(lock))
		} else {
			result, err = renumber.Compact(m, lock)
		}
		if err == nil && !*dryRun {
			err = result.Plan.Apply("renumber")
		}
		if err != nil {
			return err
		}
		return a.reportRenumbering(result, *dryRun, *format == "json")
	}
	return command
}

// dealFlags adds the flags that steer a shuffle. One that is not given keeps the value in the lock file.
func (a *app) dealFlags(command *cobra.Command) func(*numbering.Lock) numbering.Deal {
	flags := command.Flags()
	seed := flags.Uint64("seed", 0, a.t("with --shuffle: another number `N` gives another deal"))
	anywhere := flags.Bool("victory-anywhere", false, a.t("with --shuffle: do not put the main victory last"))
	return func(lock *numbering.Lock) numbering.Deal {
		deal := *cmp.Or(lock.Deal, &numbering.Deal{})
		if flags.Changed("seed") {
			deal.Seed = *seed
		}
		if flags.Changed("victory-anywhere") {
			deal.VictoryAnywhere = *anywhere
		}
		return deal
	}
}

func (a *app) reportRenumbering(result *renumber.Result, dryRun, asJSON bool) error {
	if asJSON {
		return a.printJSON(map[string]any{"moves": result.Moves, "written": !dryRun && len(result.Plan.Changes) > 0, "warnings": a.inLang(result.Warnings)})
	}
	a.warnAll(a.inLang(result.Warnings))
	paragraphs := i18n.Count(len(result.Moves), i18n.T("%d paragraph"), i18n.T("%d paragraphs"))
	files := i18n.Count(len(result.Plan.Changes), i18n.T("%d file"), i18n.T("%d files"))
	switch {
	case len(result.Plan.Changes) == 0:
		a.say(i18n.T("No number needs to change."))
	case dryRun:
		_, _ = fmt.Fprint(a.stdout, result.Plan.Diff())
		a.warn(i18n.T("This would renumber %s and change %s. Nothing was written.").With(paragraphs, files))
	default:
		a.say(i18n.T("Renumbered %s and changed %s.").With(paragraphs, files))
	}
	return nil
}
