package main

import (
	"os"
	"time"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
)

func undoCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "undo " + a.t("[BOOK]"),
		Short:   a.t("Take back the last change that gbtool made to a book"),
		Long:    a.t("Put the files back as they were before the last command that changed them. Run it again to go further back. If you have edited one of them since, nothing changes."),
		Example: "  gbtool undo\n  gbtool undo --dry-run\n  gbtool undo --redo",
		Args:    oneBook,
	}
	var options edit.UndoOptions
	command.Flags().BoolVar(&options.Redo, "redo", false, a.t("make again the change that was last undone"))
	command.Flags().BoolVar(&options.DryRun, "dry-run", false, a.t("list the files and change none"))
	format := a.formatFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		path := bookPath(args)
		if _, err := os.Stat(path); err != nil && len(args) == 0 && edit.HasHistory(".") {
			path = "." // a folder of lone files, or of a book whose making was undone
		}
		undone, err := edit.Undo(path, options)
		if err != nil {
			return err
		}
		return a.reportUndoing(undone, options, *format == "json")
	}
	return command
}

func (a *app) reportUndoing(undone *edit.Undone, options edit.UndoOptions, asJSON bool) error {
	var warnings []i18n.Text
	if undone.OthersEdited {
		warnings = append(warnings, i18n.T("other files of the book have been edited since, and stay as they are. Check the numbers and names that they use."))
	}
	if asJSON {
		return a.printJSON(map[string]any{
			"command": undone.Command, "time": undone.Time, "restored": undone.Restored, "removed": undone.Removed,
			"written": !options.DryRun, "warnings": a.inLang(warnings),
		})
	}
	a.warnAll(a.inLang(warnings))
	count := len(undone.Restored) + len(undone.Removed)
	files := i18n.Count(count, i18n.T("%d file"), i18n.T("%d files"))
	when := undone.Time.Local().Format(time.DateTime)
	switch {
	case options.DryRun:
		for _, name := range undone.Restored {
			a.say(i18n.T("put back %s").With(name))
		}
		for _, name := range undone.Removed {
			a.say(i18n.T("remove %s").With(name))
		}
		a.warn(i18n.T("This concerns `gbtool %s` (%s), and would change %s. Nothing was written.").With(undone.Command, when, files))
	case options.Redo:
		a.say(i18n.T("Redid `gbtool %s`, in %s.").With(undone.Command, files))
	default:
		a.say(i18n.T("Undid `gbtool %s` of %s, in %s. To have it back, add --redo.").With(undone.Command, when, files))
	}
	return nil
}
