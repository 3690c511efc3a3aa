package picture

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"gbtool/internal/book/source"
)

// Finder gives the name under which a picture is really stored. A Mac writes accents in file names its own way and ignores
// letter case, so a book that works there must work elsewhere too. A nil Finder looks for nothing.
type Finder struct {
	dir string
	// byName lists the book's pictures by the key of their own name, without its folders.
	byName func() map[string][]string
	// folders holds, for each folder that has been read, a function that gives its entries by key.
	folders sync.Map
}

// NewFinder looks in a book's folder.
func NewFinder(dir string) *Finder {
	f := &Finder{dir: filepath.Clean(dir)}
	f.byName = sync.OnceValue(f.list)
	return f
}

// Find is the path of the picture that a file of a folder names. With anywhere, as in Obsidian, it may lie in any folder of the book.
// A picture that is not found keeps the path that it should have had.
func (f *Finder) Find(folder, name string, anywhere bool) string {
	written := path.Join(folder, name)
	if f == nil || !filepath.IsLocal(written) {
		return written
	}
	if stored, ok := f.stored(written); ok {
		return stored
	}
	if !anywhere {
		return written
	}
	best := ""
	for _, other := range f.byName()[key(path.Base(name))] {
		if strings.HasSuffix(key("/"+other), key("/"+name)) && (best == "" || strings.Count(other, "/") < strings.Count(best, "/")) {
			best = other
		}
	}
	if best == "" {
		return written
	}
	return best
}

func key(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// stored follows a path one part at a time, and reads a folder only for a part that is not there as written.
func (f *Finder) stored(written string) (stored string, ok bool) {
	for part := range strings.SplitSeq(written, "/") {
		folder := filepath.Join(f.dir, stored)
		if _, err := os.Lstat(filepath.Join(folder, part)); err != nil {
			part = f.entries(folder)[key(part)]
			if part == "" {
				return "", false
			}
		}
		stored = path.Join(stored, part)
	}
	return stored, true
}

// entries reads a folder once, however many pictures are looked for in it.
func (f *Finder) entries(folder string) map[string]string {
	read, _ := f.folders.LoadOrStore(folder, sync.OnceValue(func() map[string]string {
		entries, _ := os.ReadDir(folder)
		names := make(map[string]string, len(entries))
		for _, entry := range slices.Backward(entries) { // of two with one key, the first wins
			names[key(entry.Name())] = entry.Name()
		}
		return names
	}))
	return read.(func() map[string]string)()
}

// list names the pictures in the folder. It gives up on one that is far larger than a book's, such as a home folder.
func (f *Finder) list() map[string][]string {
	names, left := map[string][]string{}, 50_000
	_ = fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		left--
		switch {
		case left < 0:
			return fs.SkipAll
		case err != nil, entry.IsDir() && name != "." && source.IsSkippedFolder(entry.Name()):
			return fs.SkipDir
		case HasExtension(name):
			own := key(entry.Name())
			names[own] = append(names[own], name)
		}
		return nil
	})
	return names
}
