package hook

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/book/diag"
	"gbtool/internal/change/importer"
)

// ExcuseUnwritten makes notes of a book's links to paragraphs that are still to write. A link to one that this commit
// or merge takes away stays an error.
func (s *Staged) ExcuseUnwritten(ctx context.Context, book string, findings []diag.Diagnostic) {
	isBroken := func(finding diag.Diagnostic) bool { return finding.Rule == "broken-link" && finding.Name != "" }
	if !slices.ContainsFunc(findings, isBroken) {
		return
	}
	written := map[string]bool{}
	for _, parent := range parents() {
		for _, id := range s.paragraphsAt(ctx, parent, book) {
			written[id] = true
		}
	}
	for i, finding := range findings {
		if isBroken(finding) && !written[finding.Name] {
			findings[i].Severity = diag.Note
		}
	}
}

// parents are the commits that the new one follows. git writes MERGE_HEAD only after its merge hook, and until then
// names the other branches in the environment.
func parents() []string {
	commits := []string{"HEAD", "MERGE_HEAD"}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if commit, ok := strings.CutPrefix(name, "GITHEAD_"); ok {
			commits = append(commits, commit)
		}
	}
	return commits
}

// paragraphsAt lists a book's paragraphs in a commit. There are none if the commit or the book did not exist.
func (s *Staged) paragraphsAt(ctx context.Context, commit, book string) []string {
	dir, err := os.MkdirTemp("", "gbtool-earlier-")
	if err != nil {
		return nil
	}
	defer func() { _ = os.RemoveAll(dir) }()
	earlier := &Repository{top: s.repository.top, index: filepath.Join(dir, "index")}
	if _, err := earlier.git(ctx, "", "read-tree", "--end-of-options", commit); err != nil {
		return nil
	}
	then := &Staged{Dir: filepath.Join(dir, "tree"), Books: []string{filepath.ToSlash(book)}, repository: earlier, copied: map[string]bool{}, declared: s.declared}
	if then.readIndex(ctx) != nil || then.copyBooks(ctx) != nil {
		return nil
	}
	m, _, err := importer.Load(filepath.Join(then.Dir, book))
	if err != nil {
		return nil
	}
	var ids []string
	for i := range m.Book.Paragraphs {
		ids = append(ids, m.Book.Paragraphs[i].ID)
	}
	return ids
}
