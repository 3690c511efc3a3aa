package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
)

func TestADoubleClickOpensTheStudioOrSaysWhereItIs(t *testing.T) {
	dir := t.TempDir()
	studio := filepath.Join(dir, "studio.html")
	click := func() (opened, said string) {
		var out strings.Builder
		a := &app{lang: i18n.French, stdin: strings.NewReader("\n"), stdout: &out}
		a.welcome(filepath.Join(dir, "gbtool.exe"), func(path string) error { opened = path; return nil })
		return opened, out.String()
	}
	if opened, said := click(); opened != "" || !strings.Contains(said, "double-cliquez sur studio.html") {
		t.Errorf("alone, it opened %q and said %q", opened, said)
	}
	if err := os.WriteFile(studio, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if opened, said := click(); opened != studio || said != "" {
		t.Errorf("beside the studio, it opened %q and said %q", opened, said)
	}
}
