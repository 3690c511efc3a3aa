package parser_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gbtool/parser/internal/language"
	"gbtool/schema"
)

func TestLinksInEachLanguage(t *testing.T) {
	for lang, cases := range map[string]map[string]string{
		"it": {
			"Vai al 2.": "2", "vai subito all'8": "8", "Va' al paragrafo 2.": "2", "Torna al 2 oppure al 3.": "2 3", "Prosegui, in tal caso, al n. 2.": "2",
			"Andate a pagina 2.": "2", "Puoi bussare (vai al 2) o fuggire (vai al 3).": "2 3", "Turn to 2.": "2",
			"Sali al 3 piano.": "", "Vai al 2 di via Roma.": "", "La tua RESISTENZA torna al 5.": "", "Conta fino al 9.": "", "Rendez-vous au 2.": "",
		},
		"es": {
			"Pasa al 2.": "2", "ve a la sección 2": "2", "Pasa ahora a la página 2.": "2", "Vuelve al 2, o al 3 si dudas.": "2 3", "Dirígete al apartado 2.": "2",
			"Continúa en el 2.": "2", "Pase a 2.": "2", "Sigue leyendo en la pág. 2.": "2",
			"Ve al 2 de la calle Mayor.": "", "Tu RESISTENCIA vuelve a 5.": "", "El guardia ve a 3 hombres.": "", "Del 1 al 3, caes.": "",
		},
		"de": {
			"Weiter bei 2.": "2", "Lies weiter bei Abschnitt 2.": "2", "Dann lies bei 2 weiter.": "2", "Gehe zu 2 oder zu 3.": "2 3", "Weiter geht's bei Nr. 2.": "2",
			"Blättere zurück zu 2.": "2", "Schlage 2 auf.": "2", "Mach weiter mit 2.": "2", "Klopfst du (weiter bei 2)?": "2",
			"Bei 1 bis 3 stürzt du.": "", "Deine STÄRKE liegt bei 5.": "", "Du gehst zum 3. Stock.": "", "Weiter mit 3 Goldstücken.": "",
		},
		"pt": {
			"Vá para 2.": "2", "vá para o 2": "2", "Volte para 2 ou para 3.": "2 3", "Siga então para a seção 2.": "2", "Passe ao parágrafo 2.": "2", "Vai para o n.º 2.": "2",
			"Sua ENERGIA volta para 5.": "", "Vá para o 3º andar.": "", "Há comida para 3 dias.": "",
		},
		// A language is read only in its own books.
		"en": {"Vai al 2. Pasa al 3. Weiter bei 4. Vá para 5.": ""},
		"fr": {"Vai al 2. Pasa al 3. Weiter bei 4. Vá para 5.": ""},
	} {
		for text, want := range cases {
			if got := targets(&withParagraph(t, lang, "classic", text).Book.Paragraphs[0]); got != want {
				t.Errorf("%s: %q links to %q, want %q", lang, text, got, want)
			}
		}
	}
}

func TestABookIsReadInItsOwnLanguage(t *testing.T) {
	for lang, parts := range map[string][3]string{
		"it": {"Paragrafo", "ORCO ABILITÀ 7 RESISTENZA 8", "Se vinci, vai al 2."},
		"es": {"Sección", "ORCO DESTREZA: 7 RESISTENCIA: 8", "Si vences, pasa al 2."},
		"de": {"Abschnitt", "ORK GEWANDTHEIT 7 STÄRKE 8", "Wenn du gewinnst, lies weiter bei 2."},
		"pt": {"Parágrafo", "HABILIDADE ENERGIA\nORC 7 8", "Se você vencer, vá para 2."},
		"fr": {"Paragraphe", "ORQUE HABILETÉ : 7 ENDURANCE : 8", "Si la lame le tue, allez au 2. {if not visited and not visited 2}"},
		"en": {"Section", "ORC SKILL 7 STAMINA 8", "If you win, turn to 2."},
	} {
		for _, hashes := range []string{"## ", ""} {
			book := parse(t, fmt.Sprintf("%[1]s%[2]s 1\n\n%[3]s\n\n%[4]s\n\n%[1]s%[2]s 2\n\nOK. {end}\n", hashes, parts[0], parts[1], parts[2])).Book
			if book.Lang != lang || book.Rules != schema.Classic || len(book.Paragraphs) != 2 {
				t.Fatalf("%s is read as %s and %s, with %d paragraphs", lang, book.Lang, book.Rules, len(book.Paragraphs))
			}
			if p := &book.Paragraphs[0]; targets(p) != "2" || len(p.Enemies) != 1 || p.Enemies[0].Skill != 7 || p.Enemies[0].Stamina != 8 {
				t.Errorf("%s: got %s", lang, shape(t, p))
			}
		}
	}
}

func TestOtherLanguagesLeaveEnglishAndFrenchAlone(t *testing.T) {
	for _, lang := range []string{"en", "fr"} {
		book := withParagraph(t, lang, "classic", "ORCO ABILITÀ 7 RESISTENZA 8\n\n## Abschnitt 12").Book
		if len(book.Paragraphs[0].Enemies) > 0 || len(book.Sections) != 1 {
			t.Errorf("%s: got %s", lang, shape(t, book.Paragraphs[0]))
		}
	}
	for text, want := range map[string]string{"Il se lève, et tu es là. Non, il y en a un.": "fr", "So do as I die, a sin in war.": "en", "": "en"} {
		if got := parse(t, "## 1\n"+text).Book.Lang; got != want {
			t.Errorf("%q is taken for %s", text, got)
		}
	}
}

func TestEachFolderIsALanguageOfTheSchemas(t *testing.T) {
	var codes []string
	for _, l := range language.All() {
		codes = append(codes, l.Code)
		if parts := strings.Fields(strings.Join(l.List("label-parts"), " ")); len(parts) > 21 || len(strings.Join(parts, "")) != 3*len(parts) {
			t.Errorf("%s: label-parts must be at most 21 runs of three letters: %v", l.Code, parts)
		}
	}
	slices.Sort(codes)
	for _, source := range []string{schema.GraphSchema, schema.FrontmatterSchema} {
		var parsed struct {
			Properties struct {
				Lang struct {
					Enum []string
					Else struct{ Enum []string }
				}
			}
		}
		err := json.Unmarshal([]byte(source), &parsed)
		allowed := slices.Concat(parsed.Properties.Lang.Enum, parsed.Properties.Lang.Else.Enum)
		if err != nil || !slices.Equal(slices.Sorted(slices.Values(allowed)), codes) {
			t.Errorf("a schema allows %v, and the folders are %v (%v)", allowed, codes, err)
		}
	}
}

// A language's files share their names, and a second part of one name would silently replace the first.
func TestNoPartOfAPatternIsDefinedTwice(t *testing.T) {
	for _, l := range language.All() {
		var patterns strings.Builder
		definitions := map[string]int{}
		for _, entry := range l.Entries() {
			patterns.WriteString(entry.Value)
			definitions[entry.Name]++
		}
		for name, count := range definitions {
			isPart := strings.Contains(patterns.String(), "<"+name+">") || strings.Contains(patterns.String(), "<!"+name+">")
			if isPart && count > 1 {
				t.Errorf("%s defines <%s> %d times", l.Code, name, count)
			}
		}
	}
}
