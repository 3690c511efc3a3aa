package pdf

import (
	"cmp"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/picture"
	"gbtool/render/internal/typeface"
)

// ownFaces pairs each face of the text with its key under `print.font`. A face that is missing is made from an earlier one.
var ownFaces = []struct {
	key        string
	name, from typeface.Name
}{
	{"regular", typeface.Regular, ""}, {"italic", typeface.Italic, typeface.Regular},
	{"bold", typeface.Bold, typeface.Regular}, {"bold_italic", typeface.BoldItalic, typeface.Bold},
}

// loadFonts puts the writer's font in place of the built-in one.
func (s *setter) loadFonts() error {
	files := s.Book.Publishing.Fonts
	if len(files) == 0 {
		return nil
	}
	var imitated []string
	for _, wanted := range ownFaces {
		switch path := files[wanted.key]; {
		case path != "":
			face, err := s.readFont(path, wanted.name)
			if err != nil {
				return i18n.T("the font %s cannot be used: %s. Under print.font, name a .ttf file that is inside the book’s folder").Err(path, err)
			}
			s.faces[wanted.name] = face
		case wanted.from == "":
			return i18n.T("print.font names no regular face. Add one").Err()
		default:
			face := *s.faces[wanted.from]
			face.Name, face.Slanted = wanted.name, wanted.name != typeface.Bold
			face.Thickened = cmp.Or(face.Thickened, wanted.name == typeface.Bold)
			s.faces[wanted.name] = &face
			imitated = append(imitated, wanted.key)
		}
	}
	if len(imitated) > 1 || len(imitated) == 1 && imitated[0] != "bold_italic" {
		s.warn(i18n.T("print.font has no file for %s, so the letters are slanted or thickened instead. The font’s own faces would look better.").With(strings.Join(imitated, ", ")))
	}
	return nil
}

func (s *setter) readFont(path string, name typeface.Name) (*typeface.Face, error) {
	file, embedded := s.Book.Embedded[path]
	if !embedded {
		var err error
		file, err = picture.Read(s.Book.Dir, path)
		if err != nil {
			return nil, err
		}
	}
	face, err := typeface.Own(name, file)
	if err != nil {
		return nil, err
	}
	return face, tryEmbedding(face)
}
