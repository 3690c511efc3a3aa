package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"gbtool/internal/dev/testenv"
)

func TestHook(t *testing.T) { runGitScript(t, "hook", "hook-books", "hook-install", "hook-merge") }

func TestPreCommit(t *testing.T) {
	testenv.Program(t, "pre-commit")
	runGitScript(t, "pre-commit")
}

// runGitScript runs scripts that stand apart from the others because they need git.
func runGitScript(t *testing.T, names ...string) {
	for i, name := range names {
		names[i] = "testdata/git/" + name + ".txtar"
	}
	git := testenv.Program(t, "git")
	goEnv, err := exec.CommandContext(t.Context(), "go", "env", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	buildCache, moduleCache, _ := strings.Cut(strings.TrimSpace(string(goEnv)), "\n")
	testscript.Run(t, testscript.Params{
		Files: names,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "HOME="+env.WorkDir, "GIT="+git, "GIT_CONFIG_NOSYSTEM=1", "GIT_CEILING_DIRECTORIES="+filepath.Dir(env.WorkDir),
				"SOURCE="+testenv.Path("."), "GOCACHE="+buildCache, "GOMODCACHE="+moduleCache, "GOPROXY=off", "CI="+os.Getenv("CI"))
			return os.WriteFile(filepath.Join(env.WorkDir, ".gitconfig"), []byte("[user]\nname = writer\nemail = writer\n[init]\ndefaultBranch = main\n"), 0o644)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}
