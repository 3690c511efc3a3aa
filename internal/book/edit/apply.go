package edit

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
)

// Apply makes the changes: all of them, or none if it returns an error. command names them to a writer who undoes them.
func (p *Plan) Apply(command string) error {
	if len(p.Changes) == 0 {
		return nil
	}
	dir := p.dir
	if len(p.read) <= 1 && len(p.Changes) == 1 && p.Changes[0].File != nil {
		dir = p.folderOf(p.Changes[0].File.Name)
	}
	return withLock(dir, func(root *os.Root) error {
		files, err := p.files()
		if err != nil {
			return err
		}
		j := &journal{Command: command}
		if len(p.read) > 0 {
			j.Rest = restOf(p.read, entriesOf(files))
		}
		if len(files) == 1 && files[0].Before != nil && files[0].After != nil {
			files[0].Name = linkTarget(dir, p.path(files[0].Name), files[0].Name)
		}
		return j.commit(root, files)
	})
}

// folderOf is the book's folder, unless its one file is a link: the text is then changed where it really lies.
func (p *Plan) folderOf(name string) string {
	if target := linkTarget(p.dir, p.path(name), name); !filepath.IsLocal(target) {
		resolved, _ := filepath.EvalSymlinks(p.path(name))
		return filepath.Dir(resolved)
	}
	return p.dir
}

// linkTarget names from dir the file that path is or leads to, or else gives name.
func linkTarget(dir, path, name string) string {
	resolve := func(path string) string {
		absolute, _ := filepath.Abs(path)
		resolved, _ := filepath.EvalSymlinks(absolute)
		return resolved
	}
	target, err := filepath.Rel(resolve(dir), resolve(path))
	if err != nil {
		return name
	}
	return filepath.ToSlash(target)
}

// Check reports what would stop Apply, and writes nothing.
func (p *Plan) Check() error {
	_, err := p.files()
	return err
}

func (p *Plan) path(name string) string { return filepath.Join(p.dir, filepath.FromSlash(name)) }

// files turns the changes into bytes, once it has seen that the book is still as it was read.
func (p *Plan) files() ([]*File, error) {
	var files []*File
	byName, modes := map[string]*File{}, map[*source.File]fs.FileMode{}
	for _, change := range p.Changes {
		if change.File == nil {
			continue
		}
		content, err := p.reread(change.File)
		if err != nil {
			return nil, err
		}
		info, err := os.Stat(p.path(change.File.Name))
		if err != nil {
			return nil, changedMeanwhile(change.File.Name)
		}
		if info.Mode().Perm()&0o200 == 0 {
			return nil, readOnly(change.File.Name)
		}
		file := &File{Name: change.File.Name, Before: content}
		files, byName[file.Name], modes[change.File] = append(files, file), file, info.Mode().Perm()
	}
	for _, other := range p.read {
		if byName[other.Name] != nil {
			continue
		}
		if _, err := p.reread(other); err != nil {
			return nil, err
		}
	}
	for _, change := range p.Changes {
		if change.Name == "" {
			continue
		}
		file := byName[change.Name]
		if _, err := os.Lstat(p.path(change.Name)); file == nil && err == nil || file != nil && file.After != nil {
			return nil, alreadyExists(change.Name)
		}
		if file == nil {
			file = &File{Name: change.Name}
			files, byName[file.Name] = append(files, file), file
		}
		content, err := change.encode(byName)
		if err != nil {
			return nil, err
		}
		file.After, file.Mode = append([]byte{}, content...), modes[change.File]
	}
	return files, nil
}

func (c *Change) encode(files map[string]*File) ([]byte, error) {
	if c.File == nil {
		return []byte(c.Text), nil
	}
	before := files[c.File.Name].Before
	if c.Text == c.File.Text {
		return before, nil
	}
	if again, err := c.File.Encode(c.File.Text); err == nil && !bytes.Equal(again, before) {
		return nil, i18n.T("%s holds bytes that an edit would alter, so nothing was changed. Save it as UTF-8 and try again.").Err(c.File.Name)
	}
	return c.File.Encode(c.Text)
}

// reread gives a file's bytes, if it still holds what was parsed.
func (p *Plan) reread(file *source.File) ([]byte, error) {
	content, err := os.ReadFile(p.path(file.Name))
	if err != nil {
		return nil, changedMeanwhile(file.Name)
	}
	now, err := source.Decode(file.Name, content)
	if err != nil || now.Text != file.Text {
		return nil, changedMeanwhile(file.Name)
	}
	return append([]byte{}, content...), nil
}
