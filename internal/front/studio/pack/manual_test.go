package main

import (
	"html"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
	"gbtool/lint"
)

func TestEveryLinkOfTheHelpLeadsToAHeading(t *testing.T) {
	m, err := readManual(os.DirFS(testenv.Path(".")))
	if err != nil {
		t.Fatal(err)
	}
	leads := func(target string) bool {
		page, anchor, _ := strings.Cut(target, "#")
		return m.Pages[page] != "" && (anchor == "" || strings.Contains(m.Pages[page], `data-anchor="`+anchor+`"`))
	}
	links := 0
	for name, page := range m.Pages {
		for _, link := range regexp.MustCompile(`<a href="([^"]*)"( target)?`).FindAllStringSubmatch(page, -1) {
			address, err := url.Parse(html.UnescapeString(link[1]))
			if err != nil || link[2] == "" && !leads(address.Query().Get("help")) {
				t.Errorf("%s links to %s", name, link[1])
			}
			links++
		}
		if strings.Contains(name, "contributors") || strings.Contains(page, ">In English<") {
			t.Errorf("%s holds what is not for the studio", name)
		}
	}
	for _, rule := range lint.Rules() {
		if !leads("docs/lint.md#"+rule.Name) || !leads("docs/fr/lint.md#"+rule.Name) {
			t.Errorf("a finding of %s would lead nowhere", rule.Name)
		}
	}
	if links < 100 || len(m.Pictures) == 0 {
		t.Errorf("only %d links and %d pictures", links, len(m.Pictures))
	}
}
