package hook

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer"
)

// Staged is a copy of the books that a commit touches, as the commit will hold them.
type Staged struct {
	// Dir mirrors the top of the repository. Books are relative to it.
	Dir   string
	Books []string

	repository *Repository
	// files lists what the commit will hold, of the kinds that a book is made of.
	files  []string
	copied map[string]bool
	// declared books count whatever their kind of file.
	declared []string
	sparse   bool
}

// Stage copies out the books that have a staged change, or that hold one of also. It considers only the books
// named in declared, if any are. The caller must Close the result.
func (r *Repository) Stage(ctx context.Context, declared, also []string) (*Staged, error) {
	changed, err := r.list(ctx, "diff", "--cached", "--name-only", "--no-renames", "--no-relative")
	if err != nil {
		return nil, err
	}
	also, err = r.names(also)
	if err != nil {
		return nil, err
	}
	s := &Staged{repository: r, copied: map[string]bool{}}
	for _, book := range declared {
		s.declared = append(s.declared, path.Clean(filepath.ToSlash(book)))
	}
	if err := s.readIndex(ctx); err != nil {
		return nil, err
	}
	s.Dir, err = os.MkdirTemp("", "gbtool-staged-")
	if err != nil {
		return nil, err
	}
	changed = slices.DeleteFunc(append(changed, also...), func(name string) bool { return !s.matters(name) })
	if len(declared) > 0 {
		err = s.keepDeclared(changed)
	} else {
		err = s.findBooks(ctx, changed)
	}
	if err == nil {
		err = s.copyBooks(ctx)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close goes to the top of the repository, and deletes the copy.
func (s *Staged) Close() {
	_ = os.Chdir(s.repository.top) // Windows cannot delete the current folder
	_ = os.RemoveAll(s.Dir)
}

func (s *Staged) matters(name string) bool {
	return source.IsMarkdown(name) || isSingle(name) || source.IsSystem(name) || picture.HasExtension(name) || slices.Contains(s.declared, name)
}

func (s *Staged) readIndex(ctx context.Context) error {
	entries, err := s.repository.list(ctx, "ls-files", "-t")
	if err != nil {
		return err
	}
	// What “git add -N” announced is in the index, and will not be in the commit.
	announced, err := s.repository.list(ctx, "diff", "--name-only", "--no-renames", "--diff-filter=A")
	for _, entry := range entries {
		state, name, _ := strings.Cut(entry, " ")
		if s.matters(name) && state != "M" && !slices.Contains(announced, name) {
			s.files = append(s.files, name)
			s.sparse = s.sparse || state == "S"
		}
	}
	return err
}

func (s *Staged) keepDeclared(changed []string) error {
	for _, book := range s.declared {
		ofBook := func(name string) bool { return name == book || holds(book, name) }
		exists, touched := slices.ContainsFunc(s.files, ofBook), slices.ContainsFunc(changed, ofBook)
		if _, err := os.Stat(filepath.Join(s.repository.top, book)); err != nil && !exists && !touched {
			return i18n.T("the hook is set to check %s, which no longer exists. Run “gbtool hook install” again.").Err(book)
		}
		if exists && touched {
			s.Books = append(s.Books, book)
		}
	}
	return nil
}

func (s *Staged) copyBooks(ctx context.Context) error {
	slices.Sort(s.Books)
	s.Books = slices.Compact(s.Books)
	return s.copy(ctx, func(name string) bool {
		return slices.ContainsFunc(s.Books, func(book string) bool {
			if (picture.HasExtension(name) || source.IsSystem(name)) && s.isFile(book) {
				book = path.Dir(book)
			}
			if source.IsSystem(name) && path.Dir(name) == path.Dir(book) {
				return true
			}
			// Pictures, and the targets of symbolic links, may lie in folders that the book skips.
			return name == book || under(book, name) && !importer.HasExtension(name)
		})
	})
}

func (s *Staged) isFile(name string) bool {
	_, found := slices.BinarySearch(s.files, name) // git sorts its index
	return found
}

// copy checks out the files that are wanted, through the filters that git would apply.
func (s *Staged) copy(ctx context.Context, wanted func(name string) bool) error {
	var names strings.Builder
	for _, name := range s.files {
		if !s.copied[name] && wanted(name) {
			s.copied[name] = true
			names.WriteString(name + "\x00")
		}
	}
	if names.Len() == 0 {
		return nil
	}
	args := []string{"checkout-index", "--force", "-z", "--stdin", "--prefix=" + filepath.ToSlash(s.Dir) + "/"}
	if s.sparse {
		args = append(args, "--ignore-skip-worktree-bits")
	}
	_, err := s.repository.git(ctx, names.String(), args...)
	return err
}
