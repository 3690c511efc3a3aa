package lsp

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"

	"gbtool/internal/book/diag"
	"gbtool/internal/dev/testenv"
	"gbtool/parser"
	"gbtool/schema"
)

const (
	opener = "---\nlang: fr\nrules: classic\nitems:\n  clé: {name: clé de bronze}\ncodewords: [givre]\n---\n\n# Prologue\n\n## 1\n\n" +
		"Vous perdez 2 points d'ENDURANCE. Une clé brille. {take clé}\nÉté 🐉 : rendez-vous au 2. Ou rendez-vous au [[forêt]]. {if clé}\n"
	chapter = "## 2 — Le hangar\r\n\r\nUn <b>\\*vieux\\* hangar 🚀. Rendez-vous au [[forêt]].\r\n\r\n## forêt\r\n\r\nVous voilà libre. {end victory}\r\n"
)

func twoFiles(t *testing.T) *editor {
	e := start(t, map[string]string{"book.md": opener, "suite/a.md": chapter}, nil)
	e.open("book.md")
	return e
}

func TestFindingsFollowUnsavedTextAcrossFiles(t *testing.T) {
	e := twoFiles(t)
	e.expect("book.md")
	e.retype("book.md", "au 2.", "au 🐲 ! Rendez-vous au 22.")
	e.expect("book.md", "broken-link:22")
	e.expect("suite/a.md", "unreachable:2")
	e.retype("suite/a.md", "2 —", "22 —")
	e.expect("book.md")
	e.expect("suite/a.md")

	delete(e.buffers, "suite/a.md")
	e.tell("didClose", "suite/a.md")
	e.expect("book.md", "broken-link:22")
	e.write("suite/b.md", "## 22\n\nRendez-vous au 2.\n")
	e.must(e.conn.Notify(t.Context(), "workspace/didChangeWatchedFiles", object{"changes": []object{}}))
	e.expect("book.md")

	e.retype("book.md", "au 22", "au 23")
	e.expect("suite/b.md", "unreachable:22")
	e.tell("didClose", "book.md")
	e.expect("book.md")
	e.expect("suite/b.md")
}

func TestBooksAreKeptApartAndOtherMarkdownIsLeftAlone(t *testing.T) {
	others := map[string]string{
		"manual.md":     "# Manual\n\nSee [usage](#usage).\n\n## usage\n\nRun it with {braces}. See [options](#options).\n\n## options\n\n## 1. Install\n\n## 2. Run\n",
		"notes.md":      "---\ntags: [a]\n---\n\n## ideas\n\nSee [[other-note]].\n",
		"diary/2024.md": "It rained.\n",
		"a/README.md":   "How to build {this}.\n",
	}
	files := map[string]string{"a/book.md": "## 1\n\nTurn to 2.\n", "b.md": "## 1\n\nTurn to 3.\n\n## 2\n\n{end victory}\n"}
	for name, text := range others {
		files[name] = text
	}
	e := start(t, files, nil)
	e.buffers["a/unsaved.md"] = "## 7\n\nTurn to 1.\n"
	e.open("a/unsaved.md")
	for name := range others {
		e.open(name)
		var answer any
		if e.must(e.ask("documentSymbol", name, "‸", nil, &answer)); answer != nil {
			t.Errorf("%s has an outline: %v", name, answer)
		}
	}
	e.open("a/book.md", "b.md")
	e.expect("a/book.md", "no-victory:1", "broken-link:2")
	e.expect("b.md", "broken-link:3", "unreachable:2")
	e.retype("b.md", "to 3", "to 2")
	e.expect("b.md")
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.shown) != 2 {
		t.Errorf("findings were published for %v", e.shown)
	}
}

func TestABookThatCannotBeReadSaysWhy(t *testing.T) {
	e := start(t, map[string]string{"book.md": opener, "scan.md": "%PDF-1.4"}, object{"locale": "fr-CA"})
	e.open("book.md")
	e.expect("book.md", ":")
	e.mu.Lock()
	defer e.mu.Unlock()
	if message := e.shown["book.md"][0].Message; !strings.Contains(message, "scan.md n’est pas un fichier texte") {
		t.Error(message)
	}
}

func TestNavigation(t *testing.T) {
	e := twoFiles(t)
	for piece, want := range map[string]string{"au ‸2.": "suite/a.md:2", "au 2‸.": "suite/a.md:2", "[[forê‸t": "suite/a.md:forêt", "{if ‸clé": "book.md:clé"} {
		var to location
		e.must(e.ask("definition", "book.md", piece, nil, &to))
		if got := e.name(to.URI) + ":" + e.covered(e.name(to.URI), to.Range); got != want {
			t.Errorf("%s leads to %s, want %s", piece, got, want)
		}
	}
	e.open("suite/a.md")
	for _, piece := range []string{"## fo‸rêt", "voi‸là"} {
		var links []location
		e.must(e.ask("references", "suite/a.md", piece, nil, &links))
		if len(links) != 2 || links[0].Range.Start != e.at("book.md", "[[‸forêt") || links[1].Range.Start != e.at("suite/a.md", "[[‸forêt") {
			t.Errorf("%s: got %v", piece, links)
		}
	}
	var outline []documentSymbol
	e.must(e.ask("documentSymbol", "suite/a.md", "‸", nil, &outline))
	if len(outline) != 2 || outline[0].Name != "2 — Le hangar" || e.covered("suite/a.md", outline[1].Range) != "## forêt\r\n\r\nVous voilà libre. {end victory}\r\n" {
		t.Errorf("got %v", outline)
	}
	var found []struct{ Name string }
	if e.must(e.conn.Call(t.Context(), "workspace/symbol", object{"query": "VOILA"}, &found)); len(found) != 1 || !strings.HasPrefix(found[0].Name, "forêt") {
		t.Errorf("got %v", found)
	}
}

func TestHover(t *testing.T) {
	e := twoFiles(t)
	e.retype("book.md", "Une clé brille.", "Si vous buvez, perdez 1 point de CHANCE. Le vent souffle. Une clé brille.")
	for piece, want := range map[string][]string{
		"au ‸2.":   {"**2 — Le hangar** (1 paragraph leads here)", `\*vieux\* hangar 🚀`},
		"[[‸forêt": {"2 paragraphs lead here, victory", "Vous voilà libre.", "if clé"},
		"per‸dez":  {"Read as `{stamina -2}`"},
		"{ta‸ke":   {"Read as `{take clé}`"},
		"take ‸cl": {"clé de bronze (item)"},
		"bu‸vez":   {"left to the reader"},
		"ve‸nt":    nil,
	} {
		var hover struct{ Contents struct{ Value string } }
		e.must(e.ask("hover", "book.md", piece, nil, &hover))
		if got := hover.Contents.Value; (got == "") != (want == nil) || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(got, part) }) {
			t.Errorf("%s: got %q, want %q", piece, got, want)
		}
	}
}

func TestCompletion(t *testing.T) {
	e := twoFiles(t)
	for _, c := range []struct{ typed, label, want, absent string }{
		{"🐉 [[fo‸", "forêt", "🐉 [[forêt]]", "if"},
		{"[[‸]]", "2", "[[2]]", ""},
		{"[Entrer](#‸", "2", "[Entrer](#2)", ""},
		{"Sinon, rendez-vous au ‸", "forêt", "Sinon, rendez-vous au [[forêt]]", ""},
		{"Rendez-vous au 2‸", "2", "Rendez-vous au 2", ""},
		{"{‸", "test luck", "{test luck", "pilot"},
		{"{pin; end v‸}", "victory", "{pin; end victory}", "take"},
		{"{may take cl‸}", "clé", "{may take clé}", "givre"},
		{"{if clé and not (‸", "givre", "{if clé and not (givre", "piloting"},
		{"{‸", "tester chance", "{tester chance", "piloter"},
		{"{peut prendre cl‸}", "clé", "{peut prendre clé}", "givre"},
		{"{afficher si pas ‸", "givre", "{afficher si pas givre", "prendre"},
		{"{if visited ‸", "forêt", "{if visited forêt", "clé"},
		{"{allow dead-‸", "dead-end", "{allow dead-end", "clé"},
		{"Il y a ‸", "", "", "2"},
		{"\n## ‸", "", "", "2"},
		{`\{‸`, "", "", "if"},
	} {
		typed := "\n¶ " + strings.Replace(c.typed, "‸", "", 1) + "\n"
		e.retype("book.md", "{if clé}\n", "{if clé}\n"+typed)
		var items []completionItem
		e.must(e.ask("completion", "book.md", "¶ "+c.typed, nil, &items))
		labelled := func(label string) int {
			return slices.IndexFunc(items, func(item completionItem) bool { return item.Label == label })
		}
		if labelled(c.absent) >= 0 || c.label != "" && labelled(c.label) < 0 {
			t.Errorf("%s: got %v", c.typed, items)
		} else if c.label != "" {
			e.apply("book.md", []textEdit{items[labelled(c.label)].TextEdit})
			if !strings.HasSuffix(e.text("book.md"), "¶ "+c.want+"\n") {
				t.Errorf("%s became %q", c.typed, e.text("book.md")[len(opener):])
			}
		}
		e.retype("book.md", e.text("book.md"), opener)
	}
}

func TestCompletionOffersWhatTheParserTakes(t *testing.T) {
	for _, rules := range []schema.Rules{schema.Classic, schema.Robots, schema.Duel, schema.NoRules} {
		for lead, list := range map[string][]phrase{"": clauses(), "if": questions(), " ": inFrench(clauses()), "si": inFrench(questions())} {
			for _, p := range list {
				m, err := parser.Parse("book.md", []byte("---\nrules: "+string(rules)+"\n---\n## 1\n\nTurn to 1. {"+lead+" "+p.sample()+"}\n"))
				if err != nil {
					t.Fatal(err)
				}
				refused := slices.ContainsFunc(m.Faults, func(f diag.Diagnostic) bool {
					return f.Rule == "rule-system" || f.Rule == "syntax" && strings.Contains(f.Message.EN, "clause")
				})
				if refused == p.suits(m.Book) {
					t.Errorf("{%s %s} under %s: offered %t, faults %v", lead, p.sample(), rules, p.suits(m.Book), m.Faults)
				}
			}
		}
	}
}

func TestRename(t *testing.T) {
	for _, settings := range []object{nil, {}} {
		e := start(t, map[string]string{"book.md": opener, "suite/a.md": chapter}, settings)
		e.open("book.md")
		e.retype("book.md", "Été", "🌞 Été")
		var prepared struct{ Placeholder string }
		if e.must(e.ask("prepareRename", "book.md", "[[for‸êt", nil, &prepared)); prepared.Placeholder != "forêt" {
			t.Errorf("got %v", prepared)
		}
		var changes receivedEdit
		if err := e.ask("rename", "book.md", "[[for‸êt", object{"newName": "2"}, &changes); err == nil || !strings.Contains(err.Error(), "already exists") {
			t.Errorf("got %v", err)
		}
		e.must(e.ask("rename", "book.md", "[[for‸êt", object{"newName": "bois"}, &changes))
		e.accept(changes)
		if e.text("suite/a.md") != strings.ReplaceAll(chapter, "forêt", "bois") || e.text("book.md") != strings.NewReplacer("forêt", "bois", "Été", "🌞 Été").Replace(opener) {
			t.Errorf("got %q", e.buffers)
		}
		if saved, _ := os.ReadFile(e.dir + "/book.md"); string(saved) != opener {
			t.Error("the server wrote to a file")
		}
	}
}

func TestRenameOfAFileNeedsAnEditorThatCan(t *testing.T) {
	for _, settings := range []object{nil, {}} {
		e := start(t, map[string]string{"book.md": "## 1\n\nTurn to 2.\n", "2.md": "{end victory}\n"}, settings)
		e.open("book.md")
		var changes receivedEdit
		err := e.ask("rename", "book.md", "to ‸2", object{"newName": "5"}, &changes)
		if steps := e.accept(changes); settings == nil && !slices.Equal(steps, []string{"2.md to 5.md"}) || settings != nil && err == nil {
			t.Errorf("got %v, %v", steps, err)
		}
	}
}

func TestQuickFixesMendTheirFindings(t *testing.T) {
	for _, c := range []struct{ typed, finding, title, want string }{
		{"Ou rendez-vous au 3.", "broken-link:3", "Create paragraph 3", "[[forêt]].\r\n\r\n## 3\r\n\r\n{todo}\r\n\r\n## forêt"},
		{"{take épée}", "unknown-name:épée", "Declare the item `épée`", "bronze}\n  épée: {name: épée}\ncodewords"},
		{"{pistoles +1}", "unknown-name:pistoles", "Declare the counter `pistoles`", "counters: {pistoles: 0}\n---"},
		{"🐉 {drop clée}", "unknown-name:clée", "Change to `clé`", "🐉 {drop clé}"},
		{"Rendez-vous au 2. {if not brume}", "unknown-name:brume", "Declare the codeword `brume`", "[givre, brume]"},
	} {
		e := twoFiles(t)
		e.retype("book.md", "{if clé}\n", "{if clé}\n\n"+c.typed+"\n")
		e.expect("book.md", c.finding)
		var actions []struct {
			Title string
			Edit  receivedEdit
		}
		e.must(e.ask("codeAction", "book.md", "‸"+c.typed, nil, &actions))
		for _, action := range actions {
			if action.Title == c.title {
				e.accept(action.Edit)
			}
		}
		if !strings.Contains(e.text("book.md")+e.text("suite/a.md"), c.want) {
			t.Errorf("%s: got %v and %q", c.title, actions, e.buffers)
		}
	}
}

func TestProposalsAreQuickFixes(t *testing.T) {
	const typed = "Si votre HABILETÉ est un nombre premier, rendez-vous au 3."
	e := twoFiles(t)
	e.retype("book.md", "{if clé}\n", "{if clé}\n\n"+typed+"\n")
	e.expect("book.md", "broken-link:3")
	var actions []struct {
		Title string
		Edit  receivedEdit
	}
	e.must(e.ask("codeAction", "book.md", "‸"+typed, nil, &actions))
	if len(actions) == 0 || actions[len(actions)-1].Title != "Read “Si votre HABILETÉ est un nombr…” as: only prose" {
		t.Fatalf("got %v", actions)
	}
	e.accept(actions[len(actions)-1].Edit)
	if !strings.Contains(e.text("book.md"), typed+" {free}\n") {
		t.Error(e.text("book.md"))
	}
}

func TestFixAll(t *testing.T) {
	e := twoFiles(t)
	e.retype("book.md", "{if clé}", "{if clé; allow trap}")
	var actions []struct{ Edit receivedEdit }
	e.must(e.ask("codeAction", "book.md", "‸", object{"context": object{"only": []string{"source.fixAll"}}}, &actions))
	if e.accept(actions[0].Edit); e.text("book.md") != opener {
		t.Error(e.text("book.md"))
	}
}

func TestBadRequestsDoNotEndTheServer(t *testing.T) {
	e := twoFiles(t)
	code := func(method string, message any) int64 {
		if failure, ok := errors.AsType[*jsonrpc2.Error](e.conn.Call(t.Context(), method, message, nil)); ok {
			return failure.Code
		}
		return 0
	}
	for _, method := range []string{"hover", "definition", "references", "completion", "codeAction", "prepareRename"} {
		for _, p := range []position{{9999, 0}, {13, 5}, {0, 9999}, {-1, -1}} {
			for _, document := range []object{e.document("book.md"), e.document("closed.md"), {"uri": "untitled:1"}} {
				if got := code("textDocument/"+method, object{"textDocument": document, "position": p}); got != 0 {
					t.Errorf("%s at %v: error %d", method, p, got)
				}
			}
		}
	}
	got := []int64{code("textDocument/formatting", nil), code("textDocument/hover", []int{1}), code("shutdown", nil), code("textDocument/hover", nil)}
	if want := []int64{jsonrpc2.CodeMethodNotFound, jsonrpc2.CodeInvalidParams, 0, jsonrpc2.CodeInvalidRequest}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	e.must(e.conn.Notify(t.Context(), "exit", nil))
	e.must(<-e.served)
	if Serve(t.Context(), strings.NewReader("hello\r\n\r\n"), io.Discard, Options{}) == nil {
		t.Error("no error for a stream that is not the protocol")
	}
}

// The script takes its set-up from the manual, so that what is printed there is known to work.
func TestNeovim(t *testing.T) {
	nvim, home := testenv.Program(t, "nvim"), t.TempDir()
	manual, err := os.ReadFile(testenv.Path("docs/editors.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, setUp, _ := strings.Cut(string(manual), "```lua\n")
	setUp, _, _ = strings.Cut(setUp, "```")
	e := &editor{T: t, dir: home}
	broken := strings.Replace(opener, "{if clé}", "{if clé} 🐉 Ou rendez-vous au 3.", 1)
	for name, text := range map[string]string{"init.lua": setUp, "livre/book.md": broken, "livre/a.md": chapter} {
		e.write(name, text)
	}
	command := exec.CommandContext(t.Context(), nvim, "--headless", "-n", "-i", "NONE", "-u", filepath.Join(home, "init.lua"), "-l", testenv.Path("internal/front/lsp/testdata/neovim.lua"))
	command.Dir = filepath.Join(home, "livre")
	command.Env = append(os.Environ(), "PATH="+filepath.Dir(testenv.Gbtool(t))+string(os.PathListSeparator)+os.Getenv("PATH"),
		"GBTOOL_LANG=en", "XDG_STATE_HOME="+home, "XDG_CACHE_HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if got, want := e.text("livre/book.md"), strings.Replace(broken, "au 2.", "au [[hangar]].", 1); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got, want := e.text("livre/a.md"), strings.NewReplacer("## 2", "## hangar", "## forêt", "## 3\r\n\r\n{todo}\r\n\r\n## forêt").Replace(chapter); got != want {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}
