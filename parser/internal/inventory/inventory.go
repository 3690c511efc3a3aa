// Package inventory infers what a book that declares nothing has its reader keep on the Adventure Sheet.
//
// It goes only by wordings that leave no doubt of what a name is, such as "if you possess the Bronze Key". Knowing the name lets
// package prose read the sentences about it. It does not tell where the story gives the thing, so the reader has the last word on it.
package inventory

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/names"
	"gbtool/schema"
)

// Sighting is one place where the text shows what a name is.
type Sighting struct {
	Kind     found.Kind
	ID, Name string
}

// Declare adds to a book what its sightings establish, and their other names to aliases.
func Declare(book *schema.Book, aliases map[string][]string, sightings []Sighting) {
	for _, t := range gather(sightings) {
		if isProvided(book, t.ID) {
			continue
		}
		if t.isMended {
			aliases[t.ID] = t.spellings
		}
		switch t.Kind {
		case found.Counter:
			// One sum may be a figure of speech, and one score a misprint.
			if t.sightings > 1 {
				book.Counters = append(book.Counters, schema.Counter{ID: t.ID, Name: t.Name, Inferred: true})
				aliases[t.ID] = t.spellings
			}
		case found.Codeword:
			book.Codewords = append(book.Codewords, schema.Name{ID: t.ID, Name: t.Name, Inferred: true})
		case found.Discipline:
			book.Disciplines = append(book.Disciplines, schema.Name{ID: t.ID, Name: t.Name, Inferred: true})
		default:
			book.Items = append(book.Items, schema.Item{ID: t.ID, Name: t.Name, Inferred: true})
		}
	}
}

// thing is all the sightings of one id.
type thing struct {
	Sighting
	sightings int
	spellings []string
	// isMended is set when a scanner has cut or joined the words of some of its spellings.
	isMended bool
}

// byPrecision orders the kinds by how much their wording tells: anything can be had, but only a codeword is called one.
var byPrecision = []found.Kind{found.Item, found.Discipline, found.Codeword, found.Counter}

func gather(sightings []Sighting) []*thing {
	var things []*thing
	byID := map[string]*thing{}
	for _, s := range sightings {
		t := byID[s.ID]
		if t == nil {
			t = &thing{Sighting: s}
			byID[s.ID] = t
			things = append(things, t)
		}
		if slices.Index(byPrecision, s.Kind) > slices.Index(byPrecision, t.Kind) {
			t.Kind = s.Kind
		}
		t.sightings++
		if !slices.Contains(t.spellings, s.Name) {
			t.spellings = append(t.spellings, s.Name)
		}
	}
	// In a fixed order, moving a paragraph changes nothing.
	slices.SortFunc(things, func(a, b *thing) int { return cmp.Compare(a.ID, b.ID) })
	return mendSpaces(things)
}

// mendSpaces makes one thing of those that differ only by spaces, as "Lan tern" and "Lantern" do. The commonest spelling names it.
func mendSpaces(things []*thing) []*thing {
	letters := func(t *thing) string { return strings.ReplaceAll(t.ID, "-", "") }
	best := map[string]*thing{}
	for _, t := range things {
		if other := best[letters(t)]; other == nil || cmp.Or(t.sightings-other.sightings, len(other.ID)-len(t.ID)) > 0 {
			best[letters(t)] = t
		}
	}
	return slices.DeleteFunc(things, func(t *thing) bool {
		kept := best[letters(t)]
		if kept != t {
			kept.sightings, kept.isMended = kept.sightings+t.sightings, true
			kept.spellings = slices.Concat(kept.spellings, t.spellings, []string{strings.ReplaceAll(t.ID, "-", " ")})
		}
		return kept != t
	})
}

// isProvided reports whether the rule system already has something of that name.
func isProvided(book *schema.Book, id string) bool {
	if score, isScore := names.Score(id); isScore {
		return system.Has(system.Of(book), score)
	}
	return slices.ContainsFunc(book.Items, func(item schema.Item) bool { return !item.Inferred && (item.ID == id || fold.ID(item.Name) == id) }) ||
		slices.ContainsFunc(book.Counters, func(c schema.Counter) bool { return !c.Inferred && (c.ID == id || fold.ID(c.Name) == id) })
}
