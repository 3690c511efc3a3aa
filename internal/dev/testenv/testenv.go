// Package testenv gives tests the outside programs that they need. A missing one skips the test, or fails it when CI=true.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Program is the path of the first of names found on PATH.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, names[0])
	return ""
}

func missing(t testing.TB, name string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed, and CI runs every test", name)
	}
	t.Skipf("%s is not installed", name)
}

// Path is the absolute path of something in the repository, named with forward slashes.
func Path(name string) string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// NodeModule is the folder of an npm package that `npm ci` installs.
func NodeModule(t testing.TB, name string) string {
	t.Helper()
	dir := Path("node_modules/" + name)
	if _, err := os.Stat(dir); err != nil {
		missing(t, name+" (run npm ci)")
	}
	return dir
}

// Node runs a node:test script, with env added to its environment as NAME=value.
func Node(t testing.TB, script string, env ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), Program(t, "node"), "--test", "--test-reporter=spec", script)
	command.Env = append(os.Environ(), env...)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
}

// Browser is Node for a script that drives Chromium through browser.mjs.
func Browser(t testing.TB, script string, env ...string) {
	t.Helper()
	NodeModule(t, "playwright-core")
	Node(t, script, append(env, "CHROMIUM="+Program(t, "chromium", "chromium-browser", "google-chrome"))...)
}

// Gbtool builds the command and returns its path.
func Gbtool(t testing.TB) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "gbtool")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", path, "gbtool/cmd/gbtool").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	return path
}
