package lint

import (
	"os"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/diag"
)

var image = rule{
	name:  "image",
	level: diag.Error,
	summary: i18n.Text{
		EN: "A picture is missing, or is not in the book’s folder.",
		FR: "Une image est introuvable, ou hors du dossier du livre.",
	},
	why: i18n.Text{
		EN: "Pictures are embedded in every output. gbtool reads nothing outside the book’s folder and fetches nothing from the web.",
		FR: "Les images sont incorporées à chaque sortie. gbtool ne lit rien hors du dossier du livre et ne télécharge rien.",
	},
	example: i18n.Text{
		EN: "## 1\n![The tower](../tower.png) Turn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\n![La tour](../tour.png) Rendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Copy the picture into the book’s folder, and give its path from the file that shows it.",
		FR: "Copiez l’image dans le dossier du livre, et donnez son chemin depuis le fichier qui l’affiche.",
	},
	check: checkImages,
}

func checkImages(p *pass) {
	if len(p.manuscript.Images) == 0 {
		return
	}
	root, err := os.OpenRoot(p.book.Dir)
	if err != nil {
		return
	}
	defer func() { _ = root.Close() }()
	for _, picture := range p.manuscript.Images {
		var message i18n.Text
		switch info, err := root.Stat(picture.Path); {
		case p.book.Embedded[picture.Path] != nil:
			continue
		case strings.Contains(picture.Path, ":"):
			p.report(picture.Paragraph, picture.At,
				i18n.T("This picture is not a file of the book, so only its description is shown.", "Cette image n’est pas un fichier du livre : seule sa description est affichée."),
				p.rule.remedy).Severity = diag.Warning
			continue
		case !filepath.IsLocal(picture.Path), err != nil && !os.IsNotExist(err):
			message = i18n.T("%s is outside the book’s folder, or cannot be read.", "%s est hors du dossier du livre, ou illisible.").With(picture.Path)
		case err != nil || !info.Mode().IsRegular():
			message = i18n.T("There is no picture %s.", "L’image %s est introuvable.").With(picture.Path)
		case info.Size() > limits.ImageBytes:
			p.report(picture.Paragraph, picture.At,
				i18n.T("%s is larger than %d MB.", "%s dépasse %d Mo.").With(picture.Path, limits.ImageBytes>>20),
				i18n.T("Save it smaller, or as a JPEG.", "Enregistrez-la en plus petit, ou en JPEG."))
			continue
		default:
			continue
		}
		p.report(picture.Paragraph, picture.At, message, p.rule.remedy)
	}
}
