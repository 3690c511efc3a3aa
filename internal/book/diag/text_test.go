package diag

import (
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
	"gbtool/schema"
)

func reportOn(t *testing.T, line string) Report {
	t.Helper()
	file, err := source.Decode("a,b.md", []byte(line))
	if err != nil {
		t.Fatal(err)
	}
	at := strings.Index(line, "31")
	finding := Diagnostic{Rule: "broken-link", Severity: Error, At: file.Position(at, at+2), Message: i18n.Same("100%\nwrong")}
	return Report{Book: &schema.Book{Dir: "."}, Files: []*source.File{file}, Findings: []Diagnostic{finding}}
}

func TestTheCaretStandsUnderTheFault(t *testing.T) {
	for _, line := range []string{"31", "\t\tété\tau 31.", "\x1b[2J 31", strings.Repeat("é word ", 90) + "31" + strings.Repeat(" more", 90)} {
		lines := strings.Split(Printer{}.Findings(reportOn(t, line)), "\n")
		shown, caret := []rune(lines[1]), strings.Index(lines[2], "^~")
		if string(shown[caret:caret+2]) != "31" || len(shown) > 110 || strings.Contains(lines[1], "\x1b") {
			t.Errorf("%q is shown as\n%s\n%s", line, lines[1], lines[2])
		}
	}
}

func TestColourIsOnlyOnRequest(t *testing.T) {
	report := reportOn(t, "31")
	if strings.Contains(Printer{}.Findings(report), "\x1b[") || !strings.Contains(Printer{Colour: true}.Findings(report), "\x1b[") {
		t.Error("colour does not follow Printer.Colour")
	}
}

func TestGitHubEscapes(t *testing.T) {
	if got := (Printer{}).GitHub(reportOn(t, "31")); got != "::error file=a%2Cb.md,line=1,col=1,title=broken-link::100%25%0Awrong\n" {
		t.Errorf("got %q", got)
	}
}
