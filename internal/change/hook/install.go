package hook

import (
	"context"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
)

// A script starts with this and the checksum of the rest. By that, any version of gbtool knows a hook that it wrote
// and that nobody has edited since.
const header = "#!/bin/sh\n# Written by \"gbtool hook install\", removed by \"gbtool hook uninstall\". Format 1, checksum "

// Graphical git clients often run hooks without the user's PATH, hence the second place to look.
const body = `gbtool=$(command -v gbtool) || gbtool=%s
if [ ! -x "$gbtool" ]; then
  echo %s >&2
  exit 1
fi
exec "$gbtool" hook run%s
`

// Settings are what a hook remembers.
type Settings struct {
	Lang   i18n.Lang
	Strict bool
	// Draft lets links to unwritten paragraphs through.
	Draft bool
	// Books are paths. With none, the hook finds the books itself.
	Books []string
}

func (s Settings) arguments() string {
	arguments := ""
	if s.Strict {
		arguments += " --strict"
	}
	if s.Draft {
		arguments += " --draft"
	}
	for _, book := range s.Books {
		arguments += " --book " + shellQuote(book)
	}
	return arguments
}

func (s Settings) script(program string) string {
	lost := i18n.T("gbtool cannot be found, so the book was not checked. Run “gbtool hook install” again, or commit with --no-verify.").In(s.Lang)
	return signed(fmt.Sprintf(body, shellQuote(filepath.ToSlash(program)), shellQuote(lost), s.arguments()))
}

func signed(body string) string {
	return fmt.Sprintf("%s%08x\n%s", header, crc32.ChecksumIEEE([]byte(body)), body)
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

type owner int

const (
	nobody owner = iota
	gbtool
	someoneElse
	// caller is someone else's hook that runs gbtool's.
	caller
)

// ownerOf also gives the hook's text, which is nil if there is none.
func ownerOf(path string) (owner, []byte) {
	info, err := os.Lstat(path)
	if err != nil {
		return nobody, nil
	}
	content, _ := os.ReadFile(path)
	if parts := strings.SplitN(string(content), "\n", 3); info.Mode().IsRegular() && len(parts) == 3 && signed(parts[2]) == string(content) {
		return gbtool, content
	}
	for line := range strings.Lines(string(content)) {
		if code, _, _ := strings.Cut(line, "#"); strings.Contains(strings.ReplaceAll(code, `"`, ""), "gbtool hook run") {
			return caller, content
		}
	}
	return someoneElse, content
}

// mergeHook is what git runs, in place of pre-commit, for a merge that has no conflict.
const mergeHook = "pre-merge-commit"

// hookPath asks git, which knows about core.hooksPath and linked working trees.
func (r *Repository) hookPath(ctx context.Context) (string, error) {
	dir, err := r.git(ctx, "", "rev-parse", "--git-path", "hooks")
	dir = filepath.FromSlash(dir)
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(r.top, dir)
	}
	if info, missing := os.Stat(dir); err == nil && missing == nil && !info.IsDir() {
		err = i18n.T("git looks for hooks in %s, which is not a folder. See “git config core.hooksPath”.").Err(dir)
	}
	return filepath.Join(dir, "pre-commit"), err
}

// Install writes the hooks, or renews gbtool's own, and says what it did.
func (r *Repository) Install(ctx context.Context, settings Settings) (i18n.Text, error) {
	path, err := r.hookPath(ctx)
	if err != nil {
		return i18n.Text{}, err
	}
	for _, book := range settings.Books {
		if _, err := os.Stat(book); err != nil {
			return i18n.Text{}, i18n.T("cannot check %s: %s.").Err(book, err)
		}
	}
	settings.Books, err = r.names(settings.Books)
	if err != nil {
		return i18n.Text{}, err
	}
	owner, present := ownerOf(path)
	if owner == someoneElse {
		return i18n.Text{}, i18n.T("there is already a hook at %s, and it was left as it is. To check the book too, add this line near its top:\n\n    gbtool hook run%s || exit 1\n\nIf pre-commit manages it, add the hook “gbtool-lint” to .pre-commit-config.yaml instead.").Err(path, settings.arguments())
	}
	program, _ := os.Executable()
	script := []byte(settings.script(program))
	var files []*edit.File
	done := i18n.T("%s already runs gbtool, and was left as it is.").With(path)
	if owner != caller {
		files = append(files, &edit.File{Name: filepath.Base(path), Before: present, After: script, Mode: 0o755})
		done = i18n.T("Installed %s. A commit that leaves errors in a book will now be stopped.").With(path)
	}
	mergePath := filepath.Join(filepath.Dir(path), mergeHook)
	merges := i18n.T("Merges are checked too.")
	switch owner, present := ownerOf(mergePath); owner {
	case nobody, gbtool:
		files = append(files, &edit.File{Name: mergeHook, Before: present, After: script, Mode: 0o755})
	case someoneElse:
		merges = i18n.T("Merges are not checked, as %s is someone else’s. Add this line near its top: gbtool hook run%s || exit 1").With(mergePath, settings.arguments())
	case caller:
	}
	if len(files) > 0 {
		err = edit.Write(filepath.Dir(path), "hook install", files...)
	}
	return i18n.Same("%s\n%s").With(done, merges), err
}

// Uninstall removes gbtool's own hooks, and says what it did.
func (r *Repository) Uninstall(ctx context.Context) (i18n.Text, error) {
	path, err := r.hookPath(ctx)
	if err != nil {
		return i18n.Text{}, err
	}
	mergePath := filepath.Join(filepath.Dir(path), mergeHook)
	mergeOwner, mergeScript := ownerOf(mergePath)
	if mergeOwner == gbtool {
		if err := edit.Write(filepath.Dir(path), "hook uninstall", &edit.File{Name: mergeHook, Before: mergeScript}); err != nil {
			return i18n.Text{}, err
		}
	}
	owner, present := ownerOf(path)
	switch owner {
	case nobody, someoneElse:
		if mergeOwner == gbtool {
			return i18n.T("Removed %s.").With(mergePath), nil
		}
		return i18n.T("gbtool has no hook here: nothing was changed."), nil
	case caller:
		return i18n.Text{}, i18n.T("%s was written or edited by someone, so it was left as it is. Delete its line that holds “hook run”.").Err(path)
	}
	if err := edit.Write(filepath.Dir(path), "hook uninstall", &edit.File{Name: filepath.Base(path), Before: present}); err != nil {
		return i18n.Text{}, err
	}
	return i18n.T("Removed %s.").With(path), nil
}
