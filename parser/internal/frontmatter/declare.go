package frontmatter

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/names"
	"gbtool/schema"
)

// Text is a setting's text, and where it stands; "" if it is absent.
func (f *Frontmatter) Text(key string) (string, schema.Position) {
	if n := f.root.get(key); n != nil {
		return n.string(), n.at
	}
	return "", schema.Position{}
}

// Has reports whether a path of keys leads to a setting.
func (f *Frontmatter) Has(path ...string) bool {
	n := f.root
	for _, key := range path {
		n = n.get(key)
	}
	return n != nil
}

// Keys gives the place of each key under a setting.
func (f *Frontmatter) Keys(setting string) map[string]schema.Position {
	keys := map[string]schema.Position{}
	for _, n := range f.root.get(setting).all() {
		keys[n.key] = n.keyAt
	}
	return keys
}

// Declare fills in the settings and declarations of a book whose language and rules are known, and returns the aliases of its counters.
func (f *Frontmatter) Declare(book *schema.Book) map[string][]string {
	book.Author, book.Description = cmp.Or(f.root.get("author").string(), book.Author), f.root.get("description").string()
	book.Victories = f.root.get("victories").int()
	options := f.root.get("options")
	book.Options = schema.Options{
		FleeAtEqualSpeed:   options.get("flee_speed").string() == "not-slower",
		ParryHampersAttack: options.get("parry_penalty").string() == "attack",
		NoUndo:             options.get("undo") != nil && !options.get("undo").bool(),
	}
	for _, n := range f.root.get("lint").all() {
		if book.Lint == nil {
			book.Lint = map[string]string{}
		}
		book.Lint[n.key] = n.string()
	}
	f.declared = laidOver(f.root, builtIn(book.Rules))
	d := declarer{
		root: f.declared, list: f.list, book: book, system: &schema.System{}, lang: i18n.Lang(book.Lang),
		taken: map[string]schema.Position{}, aliases: map[string][]string{},
	}
	d.scores()
	d.items()
	d.counters()
	book.Codewords, book.Disciplines = d.names("codewords", found.Codeword), d.names("disciplines", found.Discipline)
	d.hero()
	if f.HasSystem() {
		d.tests()
		d.enemies(f.Labels(book.Rules))
		d.tables()
		d.fight()
		d.bag()
		book.System = d.system
	}
	return d.aliases
}

type declarer struct {
	root    *node
	list    *found.List
	book    *schema.Book
	system  *schema.System
	lang    i18n.Lang
	taken   map[string]schema.Position
	aliases map[string][]string
}

// claim reserves an id, which marks tell apart whatever its kind.
func (d *declarer) claim(kind found.Kind, id string, at schema.Position) bool {
	if score, isScore := names.Score(fold.ID(id)); kind == found.Counter && isScore && system.Has(d.system, score) {
		d.reserved(id, at)
		return false
	}
	return d.reserve(kind, id, at)
}

func (d *declarer) reserve(kind found.Kind, id string, at schema.Position) bool {
	key := fold.ID(id)
	switch first, taken := d.taken[key]; {
	case taken:
		d.list.Fault("frontmatter", at,
			i18n.T("`%s` is already declared on line %d.").With(id, first.Line),
			i18n.T("Give each item, counter, codeword and discipline a name of its own."))
	case key == "" || key == "and" || key == "not" || key == "or" && kind != found.Counter:
		d.reserved(id, at)
	default:
		d.taken[key] = at
		if at != (schema.Position{}) {
			d.list.Define(kind, id, at)
		}
		return true
	}
	return false
}

func (d *declarer) reserved(id string, at schema.Position) {
	d.list.Fault("frontmatter", at,
		i18n.T("`%s` cannot be a name: marks already give it a meaning.").With(id),
		i18n.T("Choose another word."))
}

func texts(n *node) []string {
	var list []string
	for _, child := range n.all() {
		list = append(list, child.string())
	}
	return list
}

func (d *declarer) items() {
	items := d.root.get("items")
	if items == nil {
		return
	}
	// An item whose settings are at fault is still declared, so that its marks raise nothing more.
	for _, n := range items.children {
		id := n.key
		if items.kind == yaml.SequenceNode {
			id = n.string()
		}
		if id == "" && n.invalid || !d.claim(found.Item, id, n.keyAt) {
			continue
		}
		item := schema.Item{
			ID: id, Name: n.name(cmp.Or(n.string(), id)).In(d.lang), Aliases: texts(n.get("aliases")), At: n.keyAt,
			Skill: n.get("skill").int(), Heals: n.get("heals").int(), Fixed: n.get("fixed").bool(), Serial: n.get("serial").string(),
			Weightless: n.get("weightless").bool(),
		}
		if item.Skill != 0 {
			item.Applies = schema.Applies(cmp.Or(n.get("applies").string(), string(schema.Always)))
		}
		d.book.Items = append(d.book.Items, item)
	}
}

func (d *declarer) counters() {
	counters := d.root.get("counters")
	if counters == nil {
		return
	}
	for _, n := range counters.children {
		if !d.claim(found.Counter, n.key, n.keyAt) {
			continue
		}
		name := n.name(n.key)
		counter := schema.Counter{
			ID: n.key, Name: name.In(d.lang), Heals: n.get("heals").int(), Max: n.get("max").int(), Hidden: n.get("hidden").bool(), At: n.keyAt,
		}
		if start := cmp.Or(n.get("start"), n); start.kind == yaml.ScalarNode && !start.invalid {
			counter.Start = start.int()
		}
		if counter.Max > 0 {
			counter.Start = min(counter.Start, counter.Max)
		}
		d.aliases[n.key] = texts(n.get("aliases"))
		if name.EN != name.FR {
			d.aliases[n.key] = append(d.aliases[n.key], name.EN, name.FR)
		}
		d.book.Counters = append(d.book.Counters, counter)
	}
	if d.taken["gold"] != (schema.Position{}) {
		d.aliases["gold"] = append(d.aliases["gold"], "gold pieces", "gold coins", "pièces d'or")
	}
}

func (d *declarer) names(key string, kind found.Kind) []schema.Name {
	var list []schema.Name
	for _, n := range d.root.get(key).all() {
		if name := n.string(); d.claim(kind, name, n.at) {
			list = append(list, schema.Name{ID: name, Name: name, At: n.at})
		}
	}
	return list
}

// hero gives the hero the system's dice for each score, unless the book has others.
func (d *declarer) hero() {
	hero, given := &d.book.Hero, d.root.get("hero")
	usable, scores := []string{"items"}, map[string]*schema.ScoreRule{}
	for i := range d.system.Scores {
		score := &d.system.Scores[i]
		keys := []string{score.ID}
		if usual, _ := names.Score(score.ID); usual == schema.Stamina && score.Slot == usual {
			keys = []string{score.ID, "stamina", "endurance"}
		}
		for _, key := range keys {
			if scores[key] == nil && score.Slot != schema.Fate {
				usable, scores[key] = append(usable, key), score
			}
		}
	}
	if d.root.get("fight").get("duel").bool() {
		usable = append(usable, "blow")
	}
	for _, n := range given.all() {
		switch score := scores[n.key]; {
		case !slices.Contains(usable, n.key):
			d.list.Fault("rule-system", n.keyAt,
				i18n.T("A hero has no `%s` under `rules: %s`.").With(n.key, d.book.Rules),
				i18n.T("Remove it. Under these rules, `hero` takes: %s.").With(strings.Join(usable, ", ")))
		case score != nil:
			if dice, times := d.start(n, score.Fatal); times >= 0 {
				score.Start, score.Times = dice, times
			}
		case n.key == "blow":
			hero.Blow, _ = d.start(n, false)
		}
	}
	slots := map[schema.Score]*schema.Dice{schema.Skill: &hero.Skill, schema.Stamina: &hero.Stamina, schema.Luck: &hero.Luck}
	for i := range d.system.Scores {
		score := &d.system.Scores[i]
		score.Times = max(score.Times, 0)
		if slots[score.Slot] != nil {
			*slots[score.Slot] = score.Start
		}
	}
	for _, n := range given.get("items").all() {
		d.startingItem(n)
	}
}

func (d *declarer) startingItem(n *node) {
	var ids []string
	for _, item := range d.book.Items {
		ids = append(ids, item.ID)
		if fold.ID(item.ID) == fold.ID(n.string()) {
			if !n.builtIn {
				d.list.Use(found.Item, item.ID, n.at)
			}
			if !slices.Contains(d.book.Hero.Items, item.ID) {
				d.book.Hero.Items = append(d.book.Hero.Items, item.ID)
			}
			return
		}
	}
	d.list.Use(found.Item, n.string(), n.at)
	fault := d.list.Fault("unknown-name", n.at,
		i18n.T("`%s` is not declared.").With(n.string()),
		i18n.T("A new name goes under `items` in the frontmatter."))
	fault.Name = n.string()
	fault.Suggest(n.at, fold.Nearest(n.string(), ids))
}
