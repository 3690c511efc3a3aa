package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

type key struct{ context, message string }

type saying struct {
	key
	folder string
}

// gatherMessages lists what the project says, each message once, in the order of its files.
func gatherMessages(t *testing.T, root string) []saying {
	var said []saying
	seen := map[key]bool{}
	project := os.DirFS(root)
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && name != "." && (entry.Name()[0] == '.' || slices.Contains([]string{"node_modules", "testdata", "dist"}, entry.Name())) {
			return fs.SkipDir
		}
		gather := gatherers[path.Ext(name)]
		if gather == nil || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(project, name)
		for _, k := range gather(t, name, string(source)) {
			if !seen[k] {
				seen[k] = true
				said = append(said, saying{k, path.Dir(name)})
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return said
}

var gatherers = map[string]func(t *testing.T, name, source string) []key{".go": gatherFromGo, ".html": gatherFromTemplate, ".js": gatherFromScript}

var templateCall = regexp.MustCompile(`(?:\{\{-?\s*|\()t ("(?:[^"\\]|\\.)*")`)

func gatherFromTemplate(_ *testing.T, _, source string) []key { return keysOf(templateCall, source) }

var (
	scriptCall    = regexp.MustCompile(`\bt\(("(?:[^"\\]|\\.)*")`)
	anyScriptCall = regexp.MustCompile(`(function )?\bt\([^"]`)
)

// gatherFromScript reads only the studio's scripts. The player speaks its book's language, from words of its own.
func gatherFromScript(t *testing.T, name, source string) []key {
	if path.Dir(name) != "internal/front/studio/web" {
		return nil
	}
	for _, call := range anyScriptCall.FindAllStringSubmatch(source, -1) {
		if call[1] == "" {
			t.Errorf("%s: t needs a literal in double quotes, to be translated", name)
		}
	}
	return keysOf(scriptCall, source)
}

func keysOf(calls *regexp.Regexp, source string) (keys []key) {
	for _, call := range calls.FindAllStringSubmatch(source, -1) {
		message, _ := strconv.Unquote(call[1])
		keys = append(keys, key{message: message})
	}
	return keys
}

// gatherFromGo finds the calls of As, and of any function named T or t. One of those may pass on its parameter `message`.
func gatherFromGo(t *testing.T, name, source string) (keys []key) {
	places := token.NewFileSet()
	file, err := parser.ParseFile(places, name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			continue
		}
		called := source[call.Fun.Pos()-1 : call.Fun.End()-1]
		if called == "As" && file.Name.Name == "i18n" {
			called = "i18n.As"
		}
		last := call.Args[len(call.Args)-1]
		if called != "i18n.As" && !slices.Contains([]string{".T", ".t"}, path.Ext("."+called)) || source[last.Pos()-1:last.End()-1] == "message" {
			continue
		}
		var k key
		if called == "i18n.As" {
			k.context = literal(call.Args[0])
		}
		if k.message = literal(last); k.message == "" {
			t.Errorf("%s: %s needs a literal, to be translated", places.Position(call.Pos()), called)
			continue
		}
		keys = append(keys, k)
	}
	return keys
}

func literal(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value)
		return text
	case *ast.BinaryExpr:
		if left, right := literal(e.X), literal(e.Y); left != "" && right != "" {
			return left + right
		}
	}
	return ""
}
