package edit

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/atomicfile"
	"gbtool/internal/book/source"
)

// slot is one path, with its content before and after. Nil content is no file, so that a rename is two slots.
type slot struct {
	name          string
	before, after []byte
	mode          fs.FileMode
}

// Apply makes the changes: all of them, or none if it returns an error.
// If the process dies halfway, Recover finishes them.
func (p *Plan) Apply() error {
	if _, err := Recover(p.dir); err != nil {
		return err
	}
	slots, err := p.slots()
	switch {
	case err != nil || len(slots) == 0:
		return err
	case len(slots) == 1 && slots[0].before != nil && slots[0].after != nil:
		path, err := filepath.EvalSymlinks(p.path(slots[0].name))
		if err != nil {
			return unchanged(err)
		}
		return atomicfile.Write(path, slots[0].after, slots[0].mode)
	}
	return commit(p.dir, slots)
}

// Check reports what would stop Apply, and writes nothing.
func (p *Plan) Check() error {
	_, err := p.slots()
	return err
}

func (p *Plan) path(name string) string { return filepath.Join(p.dir, filepath.FromSlash(name)) }

func (p *Plan) slots() ([]*slot, error) {
	var slots []*slot
	byName, modes := map[string]*slot{}, map[*source.File]fs.FileMode{nil: 0o644}
	for _, change := range p.Changes {
		if change.File == nil {
			continue
		}
		s, err := p.read(change.File)
		if err != nil {
			return nil, err
		}
		slots, byName[s.name], modes[change.File] = append(slots, s), s, s.mode
	}
	for _, change := range p.Changes {
		if change.Name == "" {
			continue
		}
		s := byName[change.Name]
		if _, err := os.Lstat(p.path(change.Name)); s == nil && err == nil || s != nil && s.after != nil {
			return nil, i18n.T(
				"%s already exists, so nothing was changed. Move it and try again.",
				"%s existe déjà ; rien n’a été modifié. Déplacez-le et réessayez.",
			).Err(change.Name)
		}
		if s == nil {
			s = &slot{name: change.Name}
			slots, byName[s.name] = append(slots, s), s
		}
		content, err := change.encode(byName)
		if err != nil {
			return nil, err
		}
		s.after, s.mode = append([]byte{}, content...), modes[change.File]
	}
	return slots, nil
}

func (c *Change) encode(slots map[string]*slot) ([]byte, error) {
	if c.File == nil {
		return []byte(c.Text), nil
	}
	before := slots[c.File.Name].before
	if c.Text == c.File.Text {
		return before, nil
	}
	if again, err := c.File.Encode(c.File.Text); err == nil && !bytes.Equal(again, before) {
		return nil, i18n.T(
			"%s holds bytes that an edit would alter, so nothing was changed. Save it as UTF-8 and try again.",
			"%s contient des octets qu’une modification altérerait ; rien n’a été modifié. Enregistrez-le en UTF-8 et réessayez.",
		).Err(c.File.Name)
	}
	return c.File.Encode(c.Text)
}

// read checks that a file can be written, and still holds what was parsed.
func (p *Plan) read(file *source.File) (*slot, error) {
	content, readErr := os.ReadFile(p.path(file.Name))
	info, statErr := os.Stat(p.path(file.Name))
	now, decodeErr := source.Decode(file.Name, content)
	if errors.Join(readErr, statErr, decodeErr) != nil || now.Text != file.Text {
		return nil, i18n.T(
			"%s has changed since it was read, or is not plain text, so nothing was changed. Try again.",
			"%s a changé depuis sa lecture, ou n’est pas du texte brut ; rien n’a été modifié. Réessayez.",
		).Err(file.Name)
	}
	if info.Mode().Perm()&0o200 == 0 {
		return nil, i18n.T(
			"%s is read-only, so nothing was changed. Make it writable and try again.",
			"%s est en lecture seule ; rien n’a été modifié. Rendez-le modifiable et réessayez.",
		).Err(file.Name)
	}
	return &slot{name: file.Name, before: append([]byte{}, content...), mode: info.Mode().Perm()}, nil
}

func unchanged(err error) error {
	return i18n.T(
		"cannot change the book: %s. It is as it was. Check that its folders can be written to and that the disk has room.",
		"impossible de modifier le livre : %s. Il est intact. Vérifiez que ses dossiers sont accessibles en écriture et que le disque n’est pas plein.",
	).Err(err)
}
