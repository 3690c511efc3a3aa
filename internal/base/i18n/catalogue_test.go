package i18n

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

var update = flag.Bool("update", false, "add the code's new messages to the catalogues, and drop the unused ones")

func TestCataloguesHoldTheMessagesOfTheCode(t *testing.T) {
	said := gatherMessages(t, "../../..")
	for lang, await := range catalogues {
		entries := await()
		path := "catalogues/" + string(lang) + ".po"
		if *update {
			if err := os.WriteFile(path, []byte(formatCatalogue(lang, said, entries)), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		unused := maps.Clone(entries)
		for _, m := range said {
			delete(unused, keyOf(m.context, m.message))
			if translation := entries.translate(m.context, m.message); translation == "" {
				t.Errorf("%s does not translate %q, from %s", path, m.message, m.folder)
			} else if problem := compareVerbs(m.message, translation); problem != "" {
				t.Errorf("%s: the translation of %q %s", path, m.message, problem)
			}
		}
		for k := range unused {
			if !*update {
				t.Errorf("%s translates %q, which nothing says", path, k)
			}
		}
	}
	if t.Failed() {
		t.Log("`go test ./internal/base/i18n -update` adds new messages with an empty msgstr, and drops unused ones")
	}
}

func formatCatalogue(lang Lang, said []saying, entries catalogue) string {
	var out strings.Builder
	escaper := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\r", `\r`)
	field := func(keyword, text string) { fmt.Fprintf(&out, "%s \"%s\"\n", keyword, escaper.Replace(text)) }
	out.WriteString("# What gbtool says. See docs/contributors/translating.md.\n")
	field("msgid", "")
	field("msgstr", "Language: "+string(lang)+"\nContent-Type: text/plain; charset=UTF-8\n")
	folder := ""
	for _, m := range said {
		out.WriteString("\n")
		if m.folder != folder {
			folder = m.folder
			out.WriteString("#. From here on: " + folder + "\n")
		}
		if m.context != "" {
			field("msgctxt", m.context)
		}
		field("msgid", m.message)
		field("msgstr", entries.translate(m.context, m.message))
	}
	return out.String()
}

// verbSeen notes the verb that an argument is printed with.
type verbSeen struct{ verb *rune }

func (v verbSeen) Format(_ fmt.State, verb rune) { *v.verb = verb }

func verbsOf(format string, count int) (verbs []rune, fits bool) {
	verbs = make([]rune, count)
	args := make([]any, count)
	for i := range args {
		args[i] = verbSeen{&verbs[i]}
	}
	return verbs, !strings.Contains(fmt.Sprintf(format, args...), "%!")
}

// compareVerbs says how a translation would misprint the arguments of its message. It may leave one out by numbering the others.
func compareVerbs(message, translation string) string {
	for count := range 12 {
		want, fits := verbsOf(message, count)
		if !fits {
			continue
		}
		got, fits := verbsOf(translation, count)
		if !fits {
			return fmt.Sprintf("does not take %d arguments", count)
		}
		for i := range got {
			if got[i] != 0 && want[i] != 0 && got[i] != want[i] && strings.ContainsRune("sd", want[i]) {
				return fmt.Sprintf("prints argument %d with %%%c, not %%%c", i+1, got[i], want[i])
			}
		}
		break
	}
	return ""
}

func TestAWrongVerbIsFound(t *testing.T) {
	for translation, wrong := range map[string]bool{"%s a %d": false, "%[2]d pour %[1]s": false, "%d pour %s": true, "%s": true, "%s %d %s": true} {
		if problem := compareVerbs("%s has %d", translation); (problem != "") != wrong {
			t.Errorf("%q gave %q", translation, problem)
		}
	}
}

func TestALanguageNeedsOnlyItsCatalogue(t *testing.T) {
	// As an editor of gettext files saves it on Windows.
	german := strings.ReplaceAll(`msgid ""
msgstr "Language: de\n"

#. a "comment"
msgid ""
"%s has "
"%d"
msgstr "%s hat \"%d\""

msgctxt "a button"
msgid "Roll"
msgstr "Würfeln"
msgid "Roll"
msgstr "Wurf"

msgid "untranslated"
msgstr ""

#~ msgid "gone"
#~ msgstr "weg"
`, "\n", "\r\n")
	builtIn, builtInOthers := catalogues, otherLangs
	t.Cleanup(func() { catalogues, otherLangs = builtIn, builtInOthers })
	catalogues, otherLangs = load(fstest.MapFS{
		"catalogues/de.po": {Data: []byte(german)},
		"catalogues/it.po": {Data: []byte("msgid \"Roll\"\nmsgstr \"Tiro\"")},
	})
	text := Join([]Text{T("%s has %d").With(T("Roll"), 2), As("a button", "Roll"), T("untranslated"), T("gone")}, Same("/"))
	for locale, want := range map[string]string{
		"de_AT.UTF-8": `Wurf hat "2"/Würfeln/untranslated/gone`,
		"it":          "Tiro has 2/Roll/untranslated/gone",
		"nl_BE":       "Roll has 2/Roll/untranslated/gone",
	} {
		if got := text.In(FromLocale(locale)); got != want {
			t.Errorf("%s: got %q, want %q", locale, got, want)
		}
	}
	if T("untranslated") != Same("untranslated") {
		t.Error("equal texts differ")
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load(files)
	}
}
