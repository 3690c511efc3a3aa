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
		Use:   a.t("import FILE -o DIR", "import FICHIER -o DOSSIER"),
		Short: a.t("Make a Markdown book of a manuscript from another program", "Faire un livre en Markdown d’un manuscrit venu d’un autre logiciel"),
		Long: a.t(
			"Read plain text, Word, OpenDocument, Twee, gamebookformat, pangamebook, Magebook or Libro Game Creator, and write book.md with its pictures. What could not be carried over is listed. No file is ever replaced.",
			"Lit du texte brut, Word, OpenDocument, Twee, gamebookformat, pangamebook, Magebook ou Libro Game Creator, et écrit book.md avec ses images. Ce qui n’a pas pu être repris est signalé. Aucun fichier n’est jamais remplacé."),
		Example: "  gbtool import manuscript.docx -o book\n  gbtool import story.txt --from twee -o story",
		Args:    cobra.ExactArgs(1),
	}
	dir := command.Flags().StringP("output", "o", "book", a.t("folder to make the book in", "dossier où créer le livre"))
	from := choiceFlag(command, "from", "auto", append([]string{"auto"}, importer.Formats()...), a.t("the manuscript’s format", "format du manuscrit"))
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
	a.say(i18n.T("Wrote %s: %s, %s and %s, read as %s.", "Écrit : %s, avec %s, %s et %s (lu comme %s).").With(report.Files[0],
		i18n.Count(report.Paragraphs, i18n.T("%d paragraph", "%d paragraphe"), i18n.T("%d paragraphs", "%d paragraphes")),
		i18n.Count(report.Links, i18n.T("%d link", "%d renvoi"), i18n.T("%d links", "%d renvois")),
		i18n.Count(len(pictures), i18n.T("%d picture", "%d image"), i18n.T("%d pictures", "%d images")), report.From))
	if len(report.Losses) > 0 {
		a.say(i18n.T("\nNot carried over as it was:", "\nCe qui n’a pas été repris tel quel :"))
	}
	for _, loss := range report.Losses {
		a.say(i18n.Same("- %s%s").With(loss.Message, lossPlaces(loss.Paragraphs)))
	}
	a.say(i18n.T("\nNext, check it with: gbtool lint %s", "\nVérifiez-le maintenant avec : gbtool lint %s").With(quotePath(dir)))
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
		return i18n.T(" (paragraph %s)", " (paragraphe %s)").With(list)
	case len(paragraphs) <= shown:
		return i18n.T(" (paragraphs %s)", " (paragraphes %s)").With(list)
	}
	return i18n.T(" (%d paragraphs: %s…)", " (%d paragraphes : %s…)").With(len(paragraphs), list)
}
