// Package hook stops a commit that would break a book. It installs git's hooks, and finds what they must lint.
package hook

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
)

// Repository is a git working tree.
type Repository struct {
	top string
	// index is a file that stands in for git's own, or empty.
	index string
}

// Open finds the repository that holds the current folder.
func Open(ctx context.Context) (*Repository, error) {
	top, err := (&Repository{}).git(ctx, "", "rev-parse", "--show-toplevel")
	if err != nil && strings.Contains(err.Error(), "not a git repository") {
		err = i18n.T("this folder is not in a git repository. Go to the one that holds your book, or make one with “git init”.").Err()
	}
	if err != nil {
		return nil, err
	}
	return &Repository{top: filepath.FromSlash(top)}, nil
}

// git runs in the environment that a hook is given, where GIT_INDEX_FILE names what “commit -a” is about to commit.
func (r *Repository) git(ctx context.Context, input string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir, command.Stdin = r.top, strings.NewReader(input)
	command.Env = append(command.Environ(), "LC_ALL=C")
	if r.index != "" {
		command.Env = append(command.Env, "GIT_INDEX_FILE="+r.index)
	}
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", i18n.T("git is not installed, or is not on the PATH.").Err()
	}
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", i18n.T("git %s failed: %s").Err(args[0], strings.TrimSpace(string(failure.Stderr)))
	}
	return strings.TrimSuffix(string(output), "\n"), err
}

// list is git for a command that prints names, each ended by a zero byte.
func (r *Repository) list(ctx context.Context, args ...string) ([]string, error) {
	output, err := r.git(ctx, "", append(args, "-z")...)
	return strings.FieldsFunc(output, func(r rune) bool { return r == 0 }), err
}

// names are paths as git writes them: from the top of the repository, with forward slashes.
func (r *Repository) names(paths []string) (names []string, err error) {
	names = make([]string, len(paths))
	for i, path := range paths {
		names[i], err = r.name(path)
		if err != nil {
			return nil, err
		}
	}
	return names, nil
}

func (r *Repository) name(path string) (string, error) {
	here, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	// git resolves links in the top's own path. The last part may be a deleted file.
	if resolved, err := filepath.EvalSymlinks(here); err == nil {
		here = resolved
	} else if dir, err := filepath.EvalSymlinks(filepath.Dir(here)); err == nil {
		here = filepath.Join(dir, filepath.Base(here))
	}
	name, err := filepath.Rel(r.top, here)
	if err != nil || !filepath.IsLocal(name) {
		return "", i18n.T("%s is outside this git repository.").Err(path)
	}
	return filepath.ToSlash(name), nil
}
