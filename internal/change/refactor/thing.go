package refactor

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/edit"
	"gbtool/schema"
)

func isThingID(id string) bool {
	return strings.ContainsFunc(id, unicode.IsLetter) && id[0] != '-' &&
		!strings.ContainsFunc(id, func(r rune) bool { return !isWordRune(r) && !strings.ContainsRune("-_ ", r) })
}

// thing renames an item, counter, codeword or discipline.
func (r *renamer) thing() error {
	if !isThingID(r.To) {
		return i18n.T("`%s` cannot be used in marks. Use letters, with digits and hyphens if you like, such as `brass-key`.").Err(r.To)
	}
	if err := r.checkFree(); err != nil {
		return err
	}
	var edits []edit.Edit
	var spoken []schema.Position
	for _, ref := range r.References(r.m) {
		if ref.InProse {
			spoken = append(spoken, ref.At)
		} else {
			edits = append(edits, edit.Edit{At: ref.At, Text: r.To})
		}
	}
	meant := translation{names: map[string]string{r.ID: r.To}}
	if r.Kind == Codeword || r.Kind == Discipline {
		meant.reworded = true
		return r.try(append(edits, r.reword(spoken)...), nil, meant)
	}
	// An item's id is the writer's own, and the story keeps its words. Where the id was the word, it becomes a name or an alias.
	err := r.try(edits, nil, meant)
	wordings := r.wordings(spoken)
	for _, kept := range [][]string{wordings, append(wordings, r.ID)} {
		if err != nil && len(kept) > 0 && r.try(slices.Concat(edits, r.keepWordings(kept)), nil, meant) == nil {
			return nil
		}
	}
	return err
}

// wordings lists the ways in which prose names the thing without its declared name.
func (r *renamer) wordings(spoken []schema.Position) []string {
	declared := []string{fold.ID(describe.Name(r.m.Book, r.ID))}
	if declared[0] == fold.ID(r.ID) {
		declared = nil
	}
	for _, item := range r.m.Book.Items {
		for _, alias := range item.Aliases {
			if item.ID == r.ID {
				declared = append(declared, fold.ID(alias))
			}
		}
	}
	var wordings []string
	for _, at := range spoken {
		if words := strings.Join(strings.Fields(r.written(at)), " "); !slices.Contains(declared, fold.ID(words)) {
			wordings, declared = append(wordings, words), append(declared, fold.ID(words))
		}
	}
	return wordings
}

// keepWordings has the declaration say that those words name the thing, and keeps its name on the sheet.
func (r *renamer) keepWordings(wordings []string) []edit.Edit {
	s, err := readSettings(r.m.Files[0])
	if err != nil {
		return nil
	}
	list := s.get(string(r.Kind) + "s")
	name := describe.Name(r.m.Book, r.ID)
	var aliases []string
	for _, words := range wordings {
		if fold.ID(words) != fold.ID(name) || child(child(list, r.ID), "name") != nil {
			aliases = append(aliases, scalar(words))
		}
	}
	naming, aliasing := "name: "+scalar(name), "aliases: ["+strings.Join(aliases, ", ")+"]"
	entries := []string{naming}
	if len(aliases) > 0 {
		entries = append(entries, aliasing)
	}
	switch value := child(list, r.ID); {
	case list == nil:
		return nil
	case list.Kind == yaml.SequenceNode:
		return s.listToMap(list, r.ID, "{"+strings.Join(entries, ", ")+"}")
	case value == nil:
		return nil
	case value.Kind == yaml.ScalarNode && r.Kind == Counter:
		return []edit.Edit{s.replaceScalar(list, r.ID, "{"+strings.Join(entries, ", ")+", start: "+value.Value+"}")}
	case value.Kind == yaml.ScalarNode:
		if value.Tag != "!!null" && len(aliases) == 0 {
			entries = append(entries, "aliases: ["+scalar(r.ID)+"]")
		}
		return []edit.Edit{s.replaceScalar(list, r.ID, "{"+strings.Join(entries, ", ")+"}")}
	default:
		var edits []edit.Edit
		if child(value, "name") != nil {
			entries = entries[1:]
		}
		if known := child(value, "aliases"); known != nil && len(aliases) > 0 {
			entries, edits = entries[:len(entries)-1], append(edits, s.add(known, aliases...))
		}
		if len(entries) > 0 {
			edits = append(edits, s.add(value, entries...))
		}
		return edits
	}
}
