package render

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

// Write puts the files in dir. It writes all of them or none, and none replaces a file of the book.
func (r *Result) Write(dir string) error {
	for _, file := range r.Files {
		if err := r.checkTarget(filepath.Join(dir, file.Name)); err != nil {
			return err
		}
	}
	if err := r.write(dir); err != nil {
		return i18n.T("cannot write in %s: %s. Check that it is a folder that can be written to, that the disk has room, and that no program has its files open.").Err(dir, err)
	}
	return nil
}

func (r *Result) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(dir, ".gbtool-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(staging) }()
	for _, file := range r.Files {
		// Waiting for the disk to sync would take longer than the render, for files that can always be made again.
		if err := os.WriteFile(filepath.Join(staging, file.Name), file.Content, 0o666); err != nil {
			return err
		}
	}
	return r.swap(staging, dir)
}

// swap moves the old files out and the new ones in. If one will not move, those that have moved go back.
func (r *Result) swap(staging, dir string) error {
	var moved [][2]string
	move := func(from, to string) error {
		err := os.Rename(from, to)
		if err == nil {
			moved = append(moved, [2]string{from, to})
		}
		return err
	}
	for _, file := range r.Files {
		target, staged := filepath.Join(dir, file.Name), filepath.Join(staging, file.Name)
		err := move(target, staged+".old")
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			err = move(staged, target)
		}
		if err != nil {
			for _, step := range slices.Backward(moved) {
				_ = os.Rename(step[1], step[0])
			}
			return err
		}
	}
	return nil
}

func (r *Result) checkTarget(path string) error {
	target, err := os.Stat(path)
	if err != nil {
		return nil // nothing is there to lose, and writing will report any other fault
	}
	if target.IsDir() {
		return i18n.T("%s is a folder. Move it, or choose another place with -o.").Err(path)
	}
	for name := range ownFiles(r.book) {
		if own, err := os.Stat(filepath.Join(r.book.Dir, filepath.FromSlash(name))); err == nil && os.SameFile(own, target) {
			return i18n.T("%s is part of the book and will not be replaced. Choose another folder with -o.").Err(path)
		}
	}
	return nil
}

// ownFiles names the sources and pictures of a book, which a Result made by hand lacks.
func ownFiles(book *schema.Book) map[string]bool {
	if book == nil {
		return nil
	}
	names := map[string]bool{book.Cover: true}
	document.EachPicture(book, func(path string, _ schema.Position) { names[path] = true })
	for i := range book.Paragraphs {
		names[book.Paragraphs[i].At.File] = true
	}
	for _, section := range book.Sections {
		names[section.At.File] = true
	}
	return names
}
