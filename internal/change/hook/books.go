package hook

import (
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer"
)

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// isSingle tells the files that can only be a whole book, wherever they lie.
func isSingle(name string) bool {
	return hasExtension(name, ".txt", ".text", ".markdown") || importer.HasExtension(name)
}

func under(folder, name string) bool { return folder == "." || strings.HasPrefix(name, folder+"/") }

// holds reports whether a book's folder has that file among its sources or pictures.
func holds(folder, name string) bool {
	return under(folder, name) && (picture.HasExtension(name) || source.IsMarkdown(name) || source.IsSystem(name)) && !skipped(strings.TrimPrefix(name, folder+"/"))
}

// skipped is true of the files that are no part of a book, wherever they lie in its folder.
func skipped(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return source.IsSkippedFolder(part) || strings.EqualFold(part, "README.md")
	})
}

// findBooks works out which books the changed files belong to.
func (s *Staged) findBooks(ctx context.Context, changed []string) error {
	roots := map[string]bool{}
	for _, name := range s.files {
		if path.Base(name) == source.MainFile {
			roots[path.Dir(name)] = true
		}
	}
	loose := map[string][]string{}
	for _, name := range changed {
		root := path.Dir(name)
		for !roots[root] && root != "." {
			root = path.Dir(root)
		}
		switch {
		case isSingle(name):
			if err := s.findSingle(ctx, name, roots[root]); err != nil {
				return err
			}
		case roots[root] && holds(root, name):
			s.Books = append(s.Books, root)
		case !roots[root] && source.IsMarkdown(name) && !skipped(name):
			loose[path.Dir(name)] = append(loose[path.Dir(name)], name)
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(loose)) {
		if err := s.findLoose(ctx, folder, loose[folder]); err != nil {
			return err
		}
	}
	return nil
}

// findSingle takes a file for a book if it reads as one. Inside another book's folder, where notes are kept, it must also begin as one.
func (s *Staged) findSingle(ctx context.Context, name string, insideBook bool) error {
	if skipped(name) || !s.isFile(name) {
		return nil
	}
	if err := s.copy(ctx, func(other string) bool { return other == name }); err != nil {
		return err
	}
	if found := sniff(filepath.Join(s.Dir, filepath.FromSlash(name))); found.links && (found.begins || !insideBook) {
		s.Books = append(s.Books, name)
	}
	return nil
}

// findLoose looks for manuscripts in a folder that has no book.md. They are chapters of one book, unless two are beginnings.
func (s *Staged) findLoose(ctx context.Context, folder string, changed []string) error {
	beside := func(name string) bool { return path.Dir(name) == folder && source.IsMarkdown(name) && !skipped(name) }
	if err := s.copy(ctx, beside); err != nil {
		return err
	}
	var parts []string
	beginnings, links := 0, false
	for _, name := range s.files {
		if !beside(name) {
			continue
		}
		if found := sniff(filepath.Join(s.Dir, filepath.FromSlash(name))); found.manuscript {
			parts, links = append(parts, name), links || found.links
			if found.begins {
				beginnings++
			}
		}
	}
	touched := slices.DeleteFunc(slices.Clone(parts), func(name string) bool { return !slices.Contains(changed, name) })
	deleted := slices.ContainsFunc(changed, func(name string) bool { return !s.copied[name] })
	switch {
	case !links:
	case len(parts) == 1 && deleted:
		s.Books = append(s.Books, parts...)
	case len(parts) == 1 || beginnings > 1:
		s.Books = append(s.Books, touched...)
	case len(touched) > 0 || deleted:
		s.Books = append(s.Books, folder)
	}
	return nil
}

// signs are what tells a manuscript from other text, which may well have headings such as “usage” and links to them.
type signs struct {
	// manuscript is set by a numbered paragraph, begins by paragraph 1, and links by a choice. `rules:` sets all three,
	// and so does a format such as Twine's.
	manuscript, begins, links bool
}

func sniff(file string) signs {
	m, from, err := importer.Load(file)
	if err != nil {
		return signs{}
	}
	if len(m.Book.Paragraphs) > 0 && (!slices.Contains(m.Book.Inferred, "rules") || importer.IsOnlyForGamebooks(from)) {
		return signs{true, true, true}
	}
	var found signs
	for i := range m.Book.Paragraphs {
		if p := &m.Book.Paragraphs[i]; p.Number > 0 {
			found = signs{true, found.begins || p.Number == 1, found.links || len(p.Choices) > 0}
		}
	}
	return found
}
