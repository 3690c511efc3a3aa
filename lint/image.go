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
	name:    "image",
	level:   diag.Error,
	summary: i18n.T("A picture is missing, or is not in the book’s folder."),
	why:     i18n.T("Pictures are embedded in every output. gbtool reads nothing outside the book’s folder and fetches nothing from the web."),
	example: i18n.T("## 1\n![The tower](../tower.png) Turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Copy the picture into the book’s folder, and give its path from the file that shows it."),
	check:   checkImages,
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
				i18n.T("This picture is not a file of the book, so only its description is shown."),
				p.rule.remedy).Severity = diag.Warning
			continue
		case !filepath.IsLocal(picture.Path), err != nil && !os.IsNotExist(err):
			message = i18n.T("%s is outside the book’s folder, or cannot be read.").With(picture.Path)
		case err != nil || !info.Mode().IsRegular():
			message = i18n.T("There is no picture %s.").With(picture.Path)
		case info.Size() > limits.ImageBytes:
			p.report(picture.Paragraph, picture.At,
				i18n.T("%s is larger than %d MB.").With(picture.Path, limits.ImageBytes>>20),
				i18n.T("Save it smaller, or as a JPEG."))
			continue
		default:
			continue
		}
		p.report(picture.Paragraph, picture.At, message, p.rule.remedy)
	}
}
