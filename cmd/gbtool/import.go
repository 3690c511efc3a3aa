package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/picture"
	"gbtool/internal/change/importer"
)

func importCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     a.t("import FILE -o DIR"),
		Short:   a.t("Make a Markdown book of a manuscript from another program"),
		Long:    a.t("Read plain text, Word, OpenDocument, Twee, gamebookformat, pangamebook, Magebook or Libro Game Creator, and write book.md with its pictures. What could not be carried over is listed. No file is ever replaced."),
		Example: "  gbtool import manuscript.docx -o book\n  gbtool import story.txt --from twee -o story",
		Args:    cobra.ExactArgs(1),
	}
	dir := command.Flags().StringP("output", "o", "book", a.t("the `FOLDER` to make the book in"))
	from := choiceFlag(command, "from", "auto", append([]string{"auto"}, importer.Formats()...), a.t("the manuscript’s format"))
	format := a.formatFlag(command)
	_ = command.MarkFlagDirname("output")
	command.RunE = func(_ *cobra.Command, args []string) error {
		im, err := importer.Convert(args[0], *from)
		if err != nil {
			return err
		}
		paths, err := im.Write(*dir)
		if err != nil {
			return err
		}
		report := im.Report(paths, a.lang)
		if *format == "json" {
			return a.printJSON(report)
		}
		a.reportImport(report, *dir)
		return nil
	}
	return command
}

func (a *app) reportImport(report importer.Report, dir string) {
	pictures := slices.DeleteFunc(slices.Clone(report.Files), func(name string) bool { return !picture.HasExtension(name) })
	a.say(i18n.T("Wrote %s: %s, %s and %s, read as %s.").With(report.Files[0],
		i18n.Count(report.Paragraphs, i18n.T("%d paragraph"), i18n.T("%d paragraphs")),
		i18n.Count(report.Links, i18n.T("%d link"), i18n.T("%d links")),
		i18n.Count(len(pictures), i18n.T("%d picture"), i18n.T("%d pictures")), report.From))
	if len(report.Losses) > 0 {
		a.say(i18n.T("\nNot carried over as it was:"))
	}
	for _, loss := range report.Losses {
		a.say(i18n.Same("- %s%s").With(loss.Message, lossPlaces(loss.Paragraphs)))
	}
	a.say(i18n.T("\nNext, check it with: gbtool lint %s").With(quotePath(dir)))
}

// quotePath writes a path as it must be typed in a command.
func quotePath(path string) string {
	if strings.ContainsAny(path, " '&()") {
		return `"` + path + `"`
	}
	return path
}

func lossPlaces(paragraphs []string) i18n.Text {
	const shown = 8
	list := strings.Join(paragraphs[:min(shown, len(paragraphs))], ", ")
	switch {
	case len(paragraphs) == 0:
		return i18n.Text{}
	case len(paragraphs) == 1:
		return i18n.T(" (paragraph %s)").With(list)
	case len(paragraphs) <= shown:
		return i18n.T(" (paragraphs %s)").With(list)
	}
	return i18n.T(" (%d paragraphs: %s…)").With(len(paragraphs), list)
}
