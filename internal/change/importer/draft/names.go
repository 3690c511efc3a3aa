package draft

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gbtool/internal/base/fold"
)

// ThingKind is the frontmatter's key for a kind of thing.
type ThingKind string

// The kinds of thing.
const (
	Items     ThingKind = "items"
	Counters  ThingKind = "counters"
	Codewords ThingKind = "codewords"
)

// Thing is an item, a counter or a codeword to declare.
type Thing struct {
	Kind     ThingKind
	ID, Name string
	Start    int
}

type thingKey struct {
	kind ThingKind
	key  string
}

// reserved words would be read as a clause, a score or a YAML value.
var reserved = strings.Fields(`skill stamina luck fate defence defense armour armor habilete endurance chance destin initial
	take may drop note erase learn pilot dismount remount abandon if else must not and or visited piloting speed vitesse robot
	test lucky unlucky pass fail roll on win flee destroyed lose after when fight against tag guard blow hit miss duel
	secret end todo pin prose allow true false null`)

// Thing declares what the source calls key, once, under an id that marks can use.
func (b *Book) Thing(kind ThingKind, key string) *Thing {
	if thing := b.things[thingKey{kind, key}]; thing != nil {
		return thing
	}
	prefix := strings.TrimSuffix(string(kind), "s")
	id := slug(key, prefix)
	if slices.Contains(reserved, fold.ID(id)) {
		id = prefix + "-" + id
	}
	thing := &Thing{Kind: kind, ID: b.thingIDs.claim(id), Name: key}
	if b.Grow(len(key)) {
		b.things[thingKey{kind, key}], b.Things = thing, append(b.Things, thing)
	}
	return thing
}

// slug makes one lower-case word of a name, with prefix before one that starts with no letter.
func slug(name, prefix string) string {
	const longest = 200 // in bytes; YAML takes no key of over 1,024 characters
	name = strings.ToValidUTF8(name[:min(len(name), longest)], " ")
	id := strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLower(r) && !unicode.IsDigit(r) && r != '_'
	}), "-")
	if strings.IndexFunc(id, unicode.IsLower) != 0 {
		return strings.TrimSuffix(prefix+"-"+id, "-")
	}
	return id
}

// ids counts the uses of each id, told apart as the parser does: whatever their accents.
type ids map[string]int

func (taken ids) claim(id string) string {
	key, free := fold.ID(id), id
	for taken[fold.ID(free)] > 0 {
		taken[key]++
		free = id + "-" + strconv.Itoa(taken[key])
	}
	taken[fold.ID(free)]++
	return free
}

// IsNumber reports whether a key is a paragraph's number.
func IsNumber(key string) bool {
	return len(key) <= 6 && fold.IsNumber(key)
}

// target is what a link's key stands for in the Markdown.
type target struct {
	id        string
	isSection bool
}

// targets gives each key its id. Paragraphs that share a key share an id, for lint to report.
type targets struct {
	byKey map[string]target
	taken ids
}

func findTargets(blocks []Block) targets {
	t := targets{map[string]target{}, ids{}}
	for _, kind := range []Kind{Paragraph, Section} {
		for i := range blocks {
			if block := &blocks[i]; block.Kind == kind && block.Key != "" {
				t.add(block.Key, kind == Section)
			}
		}
	}
	for i := range blocks {
		for _, anchor := range blocks[i].Anchors {
			if _, known := t.byKey[anchor]; !known && blocks[i].Key != "" {
				t.byKey[anchor] = t.byKey[blocks[i].Key]
			}
		}
	}
	return t
}

// add also serves a key that no heading has, so that a broken link stays broken.
func (t targets) add(key string, isSection bool) target {
	found, known := t.byKey[key]
	switch {
	case known:
		return found
	case IsNumber(key) && !isSection:
		found = target{id: cmp.Or(strings.TrimLeft(key, "0"), "0")}
	default:
		found = target{t.taken.claim(slug(key, "passage")), isSection}
	}
	t.byKey[key] = found
	return found
}
