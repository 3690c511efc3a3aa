package gamebookformat

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
)

// tag writes [name subject]text[/name], where the subject is a counter or a collection.
func (r *reader) tag(name, subject, text string) {
	if name == "img" {
		r.Picture(text, "")
		return
	}
	r.Write(text)
	amount, err := strconv.Atoi(text)
	carried := false
	switch {
	case subject == "" || text == "":
	case name == "collect":
		carried = true
	case name == "count":
		r.Thing(draft.Counters, subject).Name, carried = text, true
	case slices.Contains([]string{"add", "found", "drop", "has", "hasnot", "trade"}, name):
		carried = r.thingTag(name, subject, text)
	case err == nil && amount >= 0 && amount <= limits.Number:
		carried = r.counterTag(name, subject, amount)
	}
	if !carried {
		r.Comment("[" + strings.TrimSpace(name+" "+subject) + "]")
		r.Lose(i18n.T("The tag [%s] has no mark here: its words are kept, and its rule is left to the reader.").With(draft.Shorten(name)))
	}
}

func (r *reader) thingTag(name, collection, text string) bool {
	kind, gain, mayGain, lose := draft.Items, "take ", "may take ", "drop "
	if lower := strings.ToLower(collection); strings.Contains(lower, "code") || strings.Contains(lower, "word") {
		kind, gain, mayGain, lose = draft.Codewords, "note ", "note ", "erase "
	}
	id := r.Thing(kind, text).ID
	switch name {
	case "add":
		if !r.inStory && kind == draft.Items {
			r.startingItems = append(r.startingItems, id)
			return true
		}
		return r.effect(gain + id)
	case "found":
		defer func() { r.last = max(r.last, find) }()
		return r.effect(mayGain + id)
	case "drop":
		return r.effect(lose + id)
	case "has":
		return r.require(id)
	case "hasnot":
		return r.require("not " + id)
	}
	return r.price("if "+id, lose+id)
}

func (r *reader) counterTag(name, key string, amount int) bool {
	if !slices.Contains([]string{"set", "init", "inc", "dec", "min", "cost", "atleast", "morethan", "lessthan"}, name) {
		return false
	}
	counter, n := r.Thing(draft.Counters, key), strconv.Itoa(amount)
	switch name {
	case "set", "init":
		isFirst := !r.counted[key]
		r.counted[key] = true
		if name == "set" && r.inStory {
			return r.effect(counter.ID + " = " + n)
		} else if isFirst || name == "set" {
			counter.Start = amount
		}
		return true
	case "inc":
		return r.effect(counter.ID + " +" + n)
	case "dec":
		return r.effect(counter.ID + " -" + n)
	case "min":
		return amount == 0
	case "cost":
		return r.price("if "+counter.ID+" >= "+n, counter.ID+" -"+n)
	}
	return r.require(counter.ID + map[string]string{"atleast": " >= ", "morethan": " > ", "lessthan": " < "}[name] + n)
}

func (r *reader) require(condition string) bool {
	r.conditions = append(r.conditions, condition)
	return true
}

// effect adds what happens on reaching the section. Beside or below a link, a mark would mean something else.
func (r *reader) effect(clause string) bool {
	switch {
	case !r.inStory:
		return false
	case r.offered || r.last == link:
		r.held = append(r.held, clause)
	default:
		r.Mark(clause)
	}
	return true
}

// price makes the sentence's link cost something. No mark can put a price on a thing that may be taken.
func (r *reader) price(clauses ...string) bool {
	if r.last != link || !r.inStory {
		return false
	}
	r.Mark(clauses...)
	return true
}
