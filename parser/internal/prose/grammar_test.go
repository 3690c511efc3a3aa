package prose

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gbtool/parser/internal/language"
)

// A slip in a pattern would otherwise show only when some book reached it.
func TestEveryRuleNamesOnlyWhatExists(t *testing.T) {
	source, err := os.ReadFile("terminal.go")
	if err != nil {
		t.Fatal(err)
	}
	named := regexp.MustCompile(`<!?([^<>\s]+)>`)
	for _, l := range language.All() {
		if len(guessingGrammar(l).rules) == 0 {
			t.Errorf("%s has no rule", l.Code)
		}
		var seen []string
		var check func(entry language.Entry)
		check = func(entry language.Entry) {
			for _, match := range named.FindAllStringSubmatch(entry.Value, -1) {
				name := match[1]
				switch {
				case slices.Contains(seen, name):
				case l.Text(name) != "":
					seen = append(seen, name)
					check(language.Entry{Name: name, Value: l.Text(name)})
				case !strings.Contains(string(source), `"`+name+`"`):
					t.Errorf("%s: %q uses <%s>, which is neither an entry nor a terminal", l.Code, entry.Name, name)
				}
			}
		}
		parts := map[string]bool{}
		for _, entry := range l.Entries() {
			name, _, _ := strings.Cut(strings.TrimPrefix(entry.Name, "guess "), " {")
			if _, isRule := kindNames[name]; isRule {
				check(entry)
			} else if parts[name] {
				t.Errorf("%s has two entries called %q", l.Code, name)
			}
			parts[name] = true
		}
	}
}
