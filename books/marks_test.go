package books

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// kindsOfMark holds a pattern for each kind of clause in docs/format.md, but those that leave something undone (`todo`, `partly`, `fight manual`) and `or win`.
var kindsOfMark = []string{
	`(stamina|endurance) [+-]\d+`, `luck [+-]\d+`, `stamina -\dd\d`, `\w+ = initial`, `initial \w+ [+-]\d+`, `skill \S+ piloting`, `skill \S+ on-foot`,
	`fate [+-]\d+`, `defence [+-]\d+`, `pence -\d+`, `pence = \d+`,
	`take \S+`, `may take \S+`, `drop \S+`, `note \S+`, `erase \S+`, `learn \S+`,
	`pilot \S+`, `dismount`, `remount`, `remount \S+`, `abandon`, `tag \S+`,
	`if rowan`, `if \w+ >= \d+`, `if (not )?visited`, `if visited \d+`, `if piloting`, `if piloting \w+`, `if speed .*`, `if robot \w+`,
	`if not .*`, `if .* and .*`, `if .* or .*`, `if .*\(.*\)`, `else`, `must`,
	`test luck`, `lucky`, `unlucky`, `test skill`, `pass`, `fail`, `roll \S+`, `on \d+-\d+`, `on \d+, .*`, `on \d+\+`,
	`win`, `flee`, `flee after \d+`, `destroyed`, `lose`, `after \d+ rounds`, `when foe <= \d+`, `when wounded`, `when foe wounded`,
	`fight together`, `fight attack \S+`, `fight deal \d+`, `fight take \d+`, `fight flee-always`, `fight .* against \S+`,
	`guard \d+`, `blow \dd.*`, `blow none`, `hit`, `miss`, `duel over`, `fight no-parry`, `fight no-riposte`,
	`secret \d+`, `secret \+\d+`, `end victory`, `end death`, `end`, `pin`, `prose`, `show if .*`, `allow \S+`,
}

// A writer looks here for a mark to copy, so the same rule given in prose does not count.
func TestBooksShowEveryKindOfMark(t *testing.T) {
	files, _ := filepath.Glob("*/*.md")
	mark := regexp.MustCompile(`\{([^{}:]+)\}`)
	var clauses []string
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range mark.FindAllStringSubmatch(string(text), -1) {
			clauses = append(clauses, strings.Split(found[1], "; ")...)
		}
	}
	for _, kind := range kindsOfMark {
		if !slices.ContainsFunc(clauses, regexp.MustCompile("^"+kind+"$").MatchString) {
			t.Errorf("no book has a mark like {%s}", kind)
		}
	}
}
