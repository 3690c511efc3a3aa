package studio

import (
	"io/fs"
	"os"
	"strings"

	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
)

// contents is the files of a book. The page edits texts, whose lines end in LF, and only keeps pictures.
type contents struct {
	Texts    map[string]string `json:"texts"`
	Pictures map[string][]byte `json:"pictures"`
}

// readFolder leaves out the copies that each change keeps for `gbtool undo`.
func readFolder(dir string) (contents, error) {
	found, folder := contents{map[string]string{}, map[string][]byte{}}, os.DirFS(dir)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		switch {
		case err != nil:
		case picture.HasExtension(name):
			found.Pictures[name] = content
		default:
			found.Texts[name], err = decode(name, content)
		}
		return err
	})
	return found, err
}

func decode(name string, content []byte) (string, error) {
	file, err := source.Decode(name, content)
	if err != nil {
		return "", err
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(file.Text), nil
}

// encode gives a text the encoding and the line ends of the file that it is to replace.
func encode(name string, original []byte, text string) ([]byte, error) {
	file, err := source.Decode(name, original)
	if err != nil {
		return nil, err
	}
	if strings.Contains(file.Text, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return file.Encode(text)
}
