package main

import (
	"bufio"
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/dev/testenv"
	"gbtool/schema"
)

// pagesRunElsewhere hold no example to follow: package lint tests each rule's own.
var pagesRunElsewhere = []string{"docs/commands.md", "docs/lint.md"}

// preparations give a page and its French twin what they assume that their reader has. Any other page starts with `gbtool init`.
var preparations = map[string]func(*follower){
	"README.md":          (*follower).copySampleBooks,
	"books/README.md":    (*follower).copySampleBooks,
	"docs/review.md":     func(*follower) {},
	"docs/tutorial.md":   func(*follower) {},
	"docs/player.md":     (*follower).startBookHere,
	"docs/publishing.md": (*follower).startBookHere,
	"docs/studio.md":     (*follower).startBookHere,
	"docs/git-hook.md": func(f *follower) {
		f.check(f.command(testenv.Program(f, "git"), "init").Run())
		f.succeed("gbtool init")
	},
	"docs/importing.md": func(f *follower) {
		name := map[i18n.Lang]string{i18n.English: "my-book", i18n.French: "mon-livre"}[f.page.lang()]
		f.succeed("gbtool init draft")
		f.succeed("gbtool render draft --docx --twee -o .")
		for _, extension := range []string{".docx", ".twee"} {
			f.check(os.Rename(filepath.Join(f.dir, "book"+extension), filepath.Join(f.dir, name+extension)))
		}
	},
}

// Each page is followed from top to bottom in a folder of its own, with gbtool speaking the page's language.
// What is done with a block depends on its language:
//
//	sh        Its gbtool commands must succeed. Those of other programs are not run.
//	console   Each command after "$ " must print what is shown. -update writes that.
//	markdown  It is saved as its `file`, or typed into book.md (see edit). So is any other block with settings.
//
// The setting not-run leaves a block alone, and read tries it as a paragraph, under its `rules`, in which all must be understood.
func TestManualExamplesAreTrue(t *testing.T) {
	for _, page := range manualPages(t) {
		if len(page.blocks) == 0 || slices.Contains(pagesRunElsewhere, page.english()) {
			continue
		}
		t.Run(page.name, func(t *testing.T) {
			t.Parallel()
			f := newFollower(t, page)
			if prepare := preparations[page.english()]; prepare != nil {
				prepare(f)
			} else {
				f.succeed("gbtool init")
			}
			f.followPage()
		})
	}
}

// follower does what a page says, as its reader would.
type follower struct {
	*testing.T
	page *manualPage
	line int
	dir  string
	env  []string
}

// The environment is bare, so that the user's language and git settings are neither used nor changed. Only the cache
// is kept, which spares each map the compiling of Graphviz.
func newFollower(t *testing.T, page *manualPage) *follower {
	cache, _ := os.UserCacheDir()
	return &follower{T: t, page: page, dir: t.TempDir(), env: []string{
		"PATH=" + os.Getenv("PATH"), "SYSTEMROOT=" + os.Getenv("SYSTEMROOT"), "HOME=" + t.TempDir(), "GIT_CONFIG_NOSYSTEM=1", "GBTOOL_LANG=" + string(page.lang()),
		"XDG_CACHE_HOME=" + cache, "LOCALAPPDATA=" + cache,
	}}
}

func (f *follower) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatalf("%s:%d: %v", f.page.name, f.line, err)
	}
}

func (f *follower) startBookHere() { f.succeed("gbtool init .") }

func (f *follower) copySampleBooks() {
	f.check(os.CopyFS(filepath.Join(f.dir, "books"), os.DirFS(testenv.Path("books"))))
}

func (f *follower) followPage() {
	var updated []byte
	copied := 0
	for _, block := range f.page.blocks {
		f.line = block.line
		switch {
		case block.has("not-run"):
		case block.has("read"):
			f.readAsParagraph(block)
		case block.language == "sh":
			f.runScript(block.text)
		case block.language == "console":
			printed := f.transcript(block.text)
			if printed != block.text && !*updateManual {
				f.Errorf("%s:%d shows\n%sbut gbtool prints\n%sIf that is right, run go test ./cmd/gbtool -run Manual -update", f.page.name, f.line, block.text, printed)
			}
			updated = append(append(updated, f.page.source[copied:block.start]...), printed...)
			copied = block.start + len(block.text)
		case block.settings["file"] != "":
			f.check(os.WriteFile(filepath.Join(f.dir, block.settings["file"]), []byte(block.text), 0o644))
		case block.language == "markdown" || len(block.settings) > 0:
			f.edit(block)
		case block.language == "" && strings.HasPrefix(block.text, "gbtool "):
			f.check(errors.New("give this block the language sh, so that it is run"))
		}
	}
	if *updateManual && copied > 0 {
		f.check(os.WriteFile(testenv.Path(f.page.name), append(updated, f.page.source[copied:]...), 0o644))
	}
}

func (f *follower) readAsParagraph(block codeBlock) {
	rules := cmp.Or(schema.Rules(block.settings["rules"]), schema.Classic)
	_, findings := tryOut(f.T, f.page.lang(), rules, block.text)
	for _, rule := range []string{"syntax", "unknown-name", "unread", "unclear", "prose-mismatch", "stat-block", "fight-exit", "test-exit"} {
		if slices.Contains(findings, rule) {
			f.Errorf("%s:%d raises %s", f.page.name, f.line, rule)
		}
	}
}

func (f *follower) runScript(script string) {
	for line := range strings.Lines(script) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), " #")
		line = strings.Replace(strings.TrimSuffix(line, " || exit 1"), "go run ./cmd/gbtool", "gbtool", 1)
		switch folder, isCd := strings.CutPrefix(line, "cd "); {
		case isCd:
			f.dir = filepath.Join(f.dir, folder)
		case strings.HasPrefix(line, "gbtool serve"):
			f.serve(line)
		case strings.HasPrefix(line, "gbtool "):
			f.succeed(line)
		}
	}
}

// transcript is a console block as it should be.
func (f *follower) transcript(shown string) string {
	var all strings.Builder
	for _, example := range strings.Split("\n"+shown, "\n$ ")[1:] {
		line, _, _ := strings.Cut(example, "\n")
		printed, err := f.gbtool(line).CombinedOutput()
		if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != exitBookFaults) {
			f.Fatalf("%s:%d: %s: %v\n%s", f.page.name, f.line, line, err, printed)
		}
		all.WriteString("$ " + line + "\n" + string(printed))
	}
	return all.String()
}

// edit types a block into book.md: at the end of paragraph `in`, or of the file with `in=end`; or, in that paragraph
// if one is named, `after` some words or to `replace` them.
func (f *follower) edit(block codeBlock) {
	file := filepath.Join(f.dir, "book.md")
	if len(block.settings) == 0 {
		f.check(errors.New("say where this block goes: file=NAME, in=PARAGRAPH or not-run"))
	}
	content, err := os.ReadFile(file)
	f.check(err)
	book := string(content)
	start, end := 0, len(book)
	find := func(words string) int {
		at := strings.Index(book[start:end], words)
		if at < 0 {
			f.Fatalf("%s:%d: book.md has no %q there", f.page.name, f.line, words)
		}
		return start + at
	}
	if id := block.settings["in"]; id != "" && id != "end" {
		start = find("\n## "+id+"\n") + 1
		if length := strings.Index(book[start:], "\n## "); length >= 0 {
			end = start + length
		}
	}
	typed := strings.TrimSuffix(block.text, "\n")
	switch after, old := block.settings["after"], block.settings["replace"]; {
	case old != "":
		start = find(old)
		end = start + len(old)
	case after != "":
		start = find(after) + len(after)
		end, typed = start, "\n"+typed
	default:
		start, typed = end, block.text
	}
	f.check(os.WriteFile(file, []byte(book[:start]+typed+book[end:]), 0o644))
}

func (f *follower) command(program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(f.Context(), program, args...)
	command.Dir, command.Env = f.dir, f.env
	return command
}

// gbtool is the command that a line of the manual gives. TestMain puts the program on the PATH.
func (f *follower) gbtool(line string) *exec.Cmd {
	args, ok := strings.CutPrefix(line, "gbtool ")
	if !ok {
		f.Fatalf("%s:%d: cannot run %q", f.page.name, f.line, line)
	}
	return f.command("gbtool", strings.Fields(args)...)
}

func (f *follower) succeed(line string) {
	if output, err := f.gbtool(line).CombinedOutput(); err != nil {
		f.Fatalf("%s:%d: %s: %v\n%s", f.page.name, f.line, line, err, output)
	}
}

// serve starts the preview on any free port, with no browser, and stops it once it gives its address.
func (f *follower) serve(line string) {
	server := f.gbtool(line + " --open=false --port 0")
	output, err := server.StdoutPipe()
	f.check(err)
	server.Stderr = server.Stdout
	f.check(server.Start())
	first, _ := bufio.NewReader(output).ReadString('\n')
	_ = server.Process.Kill()
	_ = server.Wait()
	if !strings.Contains(first, "http://") {
		f.Fatalf("%s:%d: %s: %s", f.page.name, f.line, line, first)
	}
}
