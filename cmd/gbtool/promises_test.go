package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gbtool/internal/base/i18n"
	"gbtool/lint"
)

// promised lists what scripts, books and Go programs may rely on. -update adds to it, and never takes away.
const promised = "testdata/promised.txt"

func TestPromisesAreKept(t *testing.T) {
	offered := slices.Concat(commandLines((&app{lang: i18n.English}).rootCommand()), goNames(t, "schema", "parser", "lint", "render"))
	for _, rule := range lint.Rules() {
		offered = append(offered, "rule "+rule.Name)
	}
	content, err := os.ReadFile(promised)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range lines {
		if !slices.Contains(offered, line) {
			t.Errorf("no longer offered: %s", line)
		}
	}
	added := slices.DeleteFunc(offered, func(line string) bool { return slices.Contains(lines, line) })
	if *updateManual {
		lines = slices.Compact(slices.Sorted(slices.Values(append(lines, added...))))
		if err := os.WriteFile(promised, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if len(added) > 0 {
		t.Errorf("these would be promised for good. If that is meant, run go test ./cmd/gbtool -run Promises -update\n%s", strings.Join(added, "\n"))
	}
}

func commandLines(command *cobra.Command) []string {
	lines := []string{"command " + command.CommandPath()}
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		lines = append(lines, fmt.Sprintf("command %s --%s", command.CommandPath(), flag.Name))
		if flag.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("command %s -%s", command.CommandPath(), flag.Shorthand))
		}
		_, isChoice := flag.Value.(*choice)
		if words := flag.Value.Type(); isChoice || strings.Contains(words, "|") {
			for word := range strings.SplitSeq(words, "|") {
				lines = append(lines, fmt.Sprintf("command %s --%s %s", command.CommandPath(), flag.Name, word))
			}
		}
	})
	for _, sub := range command.Commands() {
		if !sub.Hidden {
			lines = append(lines, commandLines(sub)...)
		}
	}
	return lines
}

// goNames lists what the packages export, with the fields and methods of each type that can be reached from there.
func goNames(t *testing.T, packages ...string) []string {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	a := api{seen: map[*types.Named]bool{}}
	for _, name := range packages {
		pkg, err := compiled.Import("gbtool/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, member := range pkg.Scope().Names() {
			a.add(name, pkg.Scope().Lookup(member), "")
		}
	}
	return a.lines
}

type api struct {
	lines []string
	seen  map[*types.Named]bool
}

func (a *api) add(owner string, object types.Object, jsonKey string) {
	if !object.Exported() || owner == "render.Options" && object.Name() == "Aids" { // its comment says that it is not promised
		return
	}
	kind := object.Type()
	if f, ok := kind.(*types.Signature); ok {
		kind = types.NewSignatureType(nil, nil, nil, a.unnamed(f.Params()), a.unnamed(f.Results()), f.Variadic())
	}
	line := fmt.Sprintf("go %s.%s %s %s", owner, object.Name(), types.TypeString(kind, (*types.Package).Name), jsonKey)
	if constant, ok := object.(*types.Const); ok {
		line += "= " + constant.Val().String()
	}
	a.lines = append(a.lines, strings.TrimSpace(line))
	a.follow(kind)
}

func (a *api) unnamed(tuple *types.Tuple) *types.Tuple {
	var list []*types.Var
	for v := range tuple.Variables() {
		a.follow(v.Type())
		list = append(list, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(list...)
}

func (a *api) follow(kind types.Type) {
	switch kind := types.Unalias(kind).(type) {
	case interface{ Elem() types.Type }:
		a.follow(kind.Elem())
	case *types.Named:
		pkg := kind.Obj().Pkg()
		if a.seen[kind] || pkg == nil || !strings.HasPrefix(pkg.Path(), "gbtool/") {
			return
		}
		a.seen[kind] = true
		owner := pkg.Name() + "." + kind.Obj().Name()
		for method := range kind.Methods() {
			a.add(owner, method, "")
		}
		if fields, ok := kind.Underlying().(*types.Struct); ok {
			for i := range fields.NumFields() {
				a.add(owner, fields.Field(i), fields.Tag(i))
			}
		}
	}
}
