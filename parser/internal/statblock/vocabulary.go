package statblock

import (
	"maps"
	"strings"

	"gbtool/parser/internal/language"
)

// vocabulary is what a book's language says of stat blocks. language/en/labels.txt says what each entry is.
type vocabulary struct {
	language *language.Language

	labels, shortLabels                    language.Lexicon[label]
	abilitiesLabels                        language.Lexicon[bool]
	skillNames, staminaNames, pointEndings []string
	numbers                                map[string]int

	none, deferring, against, ordinals, ands, ors, copulas, ofs, points, owners, sentenceWords, each, fighting, winning, particles language.Set
	// linking holds the words that may stand just before a link's number.
	linking language.Set

	// partLetters gives, for each letter in either case, the bits of its places in the entry label-parts.
	partLetters [256]uint64
}

var labelEntries = map[string]label{"skill": skill, "stamina": stamina, "luck": luck, "defence": defence, "speed": speed, "bonus": bonus, "damage": damage, "other": other}

var vocabularyOf = language.Once(func(l *language.Language) *vocabulary {
	long, short := map[string]label{}, map[string]label{}
	for name, meaning := range labelEntries {
		long["label-"+name], short["label-short-"+name] = meaning, meaning
	}
	set := func(name string) language.Set { return l.MixedWords("label-" + name) }
	v := &vocabulary{
		language: l, labels: language.NewLexicon(l, long), shortLabels: language.NewLexicon(l, short),
		abilitiesLabels: language.NewLexicon(l, map[string]bool{"label-abilities": true}),
		skillNames:      append(l.List("label-skill"), l.List("label-defence")...), staminaNames: l.List("label-stamina"),
		pointEndings: l.List("label-point-endings"), numbers: l.Values("numbers"),
		none: set("none"), deferring: set("deferring"), against: set("against"), ordinals: set("ordinals"), ands: set("and"), ors: set("or"),
		copulas: set("is"), ofs: set("of"), points: set("points"), owners: set("owners"), sentenceWords: set("sentence"), each: set("each"),
		fighting: set("fighting"), winning: set("winning"), particles: set("particles"), linking: language.Set{},
	}
	for _, name := range []string{"link-likely", "link-almost", "link-label", "link-to"} {
		maps.Copy(v.linking, l.MixedWords(name))
	}
	for i, letter := range []byte(strings.ReplaceAll(strings.Join(l.List("label-parts"), ""), " ", "")) {
		v.partLetters[letter] |= 1 << i
		v.partLetters[letter&^0x20] |= 1 << i
	}
	return v
})

// Possible is a quick test, before any tokens are cut: a stat block has a digit, and part of a label.
func Possible(text string, l *language.Language) bool {
	// Bit n of state says that the last letters match the parts up to their byte n. Each part has three, so 21 fit.
	const firsts, lasts = 0o111111111111111111111, 0o444444444444444444444
	letters := &vocabularyOf(l).partLetters
	var state uint64
	for i := range len(text) {
		state = (state<<1 | firsts) & letters[text[i]]
		if state&lasts != 0 {
			return strings.ContainsAny(text, "0123456789")
		}
	}
	return false
}
