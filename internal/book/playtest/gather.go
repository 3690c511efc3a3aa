package playtest

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Edition is a book as it stands, with the fingerprints that its playable page would have.
type Edition struct {
	Book  *schema.Book
	Build string
	// Prints holds that of each paragraph's words, by id.
	Prints map[string]string
}

// Gather reads the files, and counts each game once however often it was exported. Games of another edition are
// left out, unless anyEdition is set: they then count wherever a paragraph's words are the same.
func Gather(edition Edition, paths []string, anyEdition bool) *Study {
	g := gatherer{Edition: edition, anyEdition: anyEdition, games: map[string]game{}, byPrint: map[string][]string{}, study: &Study{Notes: []Note{}}}
	for id, fingerprint := range edition.Prints {
		g.byPrint[fingerprint] = append(g.byPrint[fingerprint], id)
	}
	for _, path := range paths {
		s, err := readSave(path)
		if err == nil {
			err = g.check(s)
		}
		if err != nil {
			g.warn(path, i18n.Explain(err))
			continue
		}
		g.study.Files++
		g.addGames(path, s)
		g.addNotes(path, s)
	}
	games := make([]game, 0, len(g.games))
	for _, id := range slices.Sorted(maps.Keys(g.games)) {
		games = append(games, g.games[id])
	}
	g.study.count(edition.Book, games)
	return g.study
}

type gatherer struct {
	Edition
	anyEdition bool
	byPrint    map[string][]string
	games      map[string]game
	study      *Study
}

func (g *gatherer) warn(path string, why i18n.Text) {
	g.study.Warnings = append(g.study.Warnings, i18n.Same("%s %s").With(path, why))
}

func (g *gatherer) check(s *save) error {
	if s.Book.Build != g.Build && !g.anyEdition && fold.ID(s.Book.Title) != fold.ID(g.Book.Title) {
		return t("belongs to “%s”, not to “%s”. If the book has only changed its title, add --any-edition.").Err(s.Book.Title, g.Book.Title)
	}
	for _, played := range s.Playtest.Games {
		// A book whose start is missing has a step at no paragraph.
		if played.Build == g.Build && slices.ContainsFunc(played.Trail, func(s step) bool { return s.At != "" && g.Prints[s.At] == "" }) {
			return errDamaged
		}
	}
	return nil
}

func (g *gatherer) addGames(path string, s *save) {
	current := map[string]bool{}
	for _, played := range s.Playtest.Games {
		current[played.ID] = current[played.ID] || played.Build == g.Build
	}
	others := map[string]bool{}
	for _, played := range s.Playtest.Games {
		switch {
		case played.Build == g.Build:
			g.keep(played)
		case current[played.ID]:
			// The reader has brought this game over to the present edition.
		case g.anyEdition:
			g.keep(g.translated(played, s))
			others[played.ID] = true
		default:
			others[played.ID] = true
		}
	}
	if len(others) == 0 {
		return
	}
	advice := t("Left out, but for the notes. Add --any-edition to count the passages whose words have not changed.")
	if g.anyEdition {
		advice = t("Only the passages whose words have not changed are counted, and the rules may have been different.")
	}
	games := i18n.Count(len(others), t("%d game"), t("%d games"))
	g.warn(path, t("has %s from another edition of the book. %s").With(games, advice))
}

// keep prefers the present edition's copy of a game, then the later export, whose trail is the longer.
func (g *gatherer) keep(played game) {
	kept, known := g.games[played.ID]
	present, keptIsPresent := played.Build == g.Build, kept.Build == g.Build
	if !known || present && !keptIsPresent || present == keptIsPresent && len(played.Trail) > len(kept.Trail) {
		g.games[played.ID] = played
	}
}

// translated puts a trail in the present edition's ids, with "" for a paragraph that cannot be known again.
func (g *gatherer) translated(played game, s *save) game {
	locate := func(id string) string {
		if played.Build != s.Book.Build {
			return "" // the file has the prints of its own edition only
		}
		return g.withPrint(s.Found.Landmarks.Places[id].Print)
	}
	played.Trail = slices.Clone(played.Trail)
	for i := range played.Trail {
		step := &played.Trail[i]
		step.At, step.From = locate(step.At), locate(step.From)
	}
	return played
}

func (g *gatherer) withPrint(fingerprint string) string {
	if ids := g.byPrint[fingerprint]; len(ids) == 1 {
		return ids[0]
	}
	return ""
}

func (g *gatherer) addNotes(path string, s *save) {
	for _, written := range s.Playtest.Notes {
		placed := Note{Paragraph: g.withPrint(written.Print), Number: written.Number, Text: strings.TrimSpace(written.Text)}
		if written.Build == g.Build && g.Prints[written.At] != "" {
			placed.Paragraph = written.At
		}
		// Two readers may well write the same words, so only the same game makes a note a copy.
		repeated := slices.ContainsFunc(g.study.Notes, func(other Note) bool {
			return other.Paragraph == placed.Paragraph && other.Text == placed.Text && shareAGame(other.from, s)
		})
		if !repeated && placed.Text != "" {
			placed.File, placed.from = filepath.Base(path), s
			g.study.Notes = append(g.study.Notes, placed)
		}
	}
}

func shareAGame(a, b *save) bool {
	return slices.ContainsFunc(a.Playtest.Games, func(one game) bool {
		return slices.ContainsFunc(b.Playtest.Games, func(other game) bool { return one.ID == other.ID })
	})
}
