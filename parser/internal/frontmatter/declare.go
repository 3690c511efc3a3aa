package frontmatter

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/words"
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
	d := declarer{Frontmatter: f, book: book, taken: map[string]schema.Position{}, aliases: map[string][]string{}}
	d.items()
	d.counters()
	book.Codewords, book.Disciplines = d.names("codewords", found.Codeword), d.names("disciplines", found.Discipline)
	d.provide()
	d.hero()
	return d.aliases
}

type declarer struct {
	*Frontmatter
	book    *schema.Book
	taken   map[string]schema.Position
	aliases map[string][]string
}

// claim reserves an id, which marks tell apart whatever its kind.
func (d *declarer) claim(kind found.Kind, id string, at schema.Position) bool {
	key := fold.ID(id)
	score, isScore := names.Score(key)
	switch first, taken := d.taken[key]; {
	case taken:
		d.list.Fault("frontmatter", at,
			i18n.T("`%s` is already declared on line %d.", "`%s` est déjà déclaré à la ligne %d.").With(id, first.Line),
			i18n.T("Give each item, counter, codeword and discipline a name of its own.", "Donnez un nom distinct à chaque objet, compteur, mot-code et discipline."))
	case key == "" || key == "and" || key == "not" || key == "or" && kind != found.Counter || kind == found.Counter && isScore && names.Has(d.book.Rules, score):
		d.list.Fault("frontmatter", at,
			i18n.T("`%s` cannot be a name: marks already give it a meaning.", "`%s` ne peut pas servir de nom : les marques lui donnent déjà un sens.").With(id),
			i18n.T("Choose another word.", "Choisissez un autre mot."))
	default:
		d.taken[key] = at
		d.list.Define(kind, id, at)
		return true
	}
	return false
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
			ID: id, Name: cmp.Or(n.get("name").string(), n.string(), id), Aliases: texts(n.get("aliases")), At: n.keyAt,
			Skill: n.get("skill").int(), Heals: n.get("heals").int(), Fixed: n.get("fixed").bool(), Serial: n.get("serial").string(),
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
		counter := schema.Counter{ID: n.key, Name: n.key}
		if provided, ok := d.provided(); ok && provided.ID == n.key {
			counter = provided
		}
		counter.Name, counter.At = cmp.Or(n.get("name").string(), counter.Name), n.keyAt
		if start := cmp.Or(n.get("start"), n); start.kind == yaml.ScalarNode && !start.invalid {
			counter.Start = start.int()
		}
		if heals := n.get("heals"); heals != nil {
			counter.Heals = heals.int()
		}
		d.aliases[n.key] = texts(n.get("aliases"))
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

// provided is the counter that comes with the rule system.
func (d *declarer) provided() (schema.Counter, bool) {
	lang := i18n.Lang(d.book.Lang)
	if d.book.Rules == schema.Robots {
		return schema.Counter{ID: schema.Pills, Name: i18n.T("Vigour pills", "Pilules de Vigueur").In(lang), Start: 5, Heals: 1}, true
	}
	return schema.Counter{ID: schema.InnerForce, Name: i18n.T("Inner force", "Force intérieure").In(lang)}, d.book.Rules == schema.Duel
}

const sword = "sword"

func (d *declarer) provide() {
	counter, ok := d.provided()
	if _, taken := d.taken[counter.ID]; ok && !taken {
		d.book.Counters = append(d.book.Counters, counter)
	}
	if d.book.Rules != schema.Robots {
		return
	}
	d.aliases[schema.Pills] = append(d.aliases[schema.Pills], "pilules")
	// A book that declares its own sword says itself who has it.
	if _, taken := d.taken[sword]; !taken && d.taken["epee"] == (schema.Position{}) {
		d.book.Items = append(d.book.Items, schema.Item{ID: sword, Name: i18n.T("sword", "épée").In(i18n.Lang(d.book.Lang))})
		d.book.Hero.Items = []string{sword}
	}
}

func (d *declarer) hero() {
	hero, given := &d.book.Hero, d.root.get("hero")
	usable := []string{"items"}
	switch d.book.Rules {
	case schema.Duel:
		hero.Stamina, usable = schema.Dice{Bonus: 20}, append(usable, "endurance", "stamina", "blow")
	case schema.Classic, schema.Robots:
		hero.Skill, hero.Luck = schema.Dice{Count: 1, Sides: 6, Bonus: 6}, schema.Dice{Count: 1, Sides: 6, Bonus: 6}
		hero.Stamina, usable = schema.Dice{Count: 2, Sides: 6, Bonus: 12}, append(usable, "skill", "stamina", "endurance", "luck")
	}
	scores := map[string]*schema.Dice{"skill": &hero.Skill, "stamina": &hero.Stamina, "endurance": &hero.Stamina, "luck": &hero.Luck, "blow": &hero.Blow}
	for _, n := range given.all() {
		if !slices.Contains(usable, n.key) {
			d.list.Fault("rule-system", n.keyAt,
				i18n.T("A hero has no `%s` under `rules: %s`.", "Un héros n’a pas de `%s` avec `rules: %s`.").With(n.key, d.book.Rules),
				i18n.T("Remove it. Under these rules, `hero` takes: %s.", "Supprimez-le. Avec ces règles, `hero` accepte : %s.").With(strings.Join(usable, ", ")))
		} else if score := scores[n.key]; score != nil {
			d.score(n, score, score == &hero.Stamina)
		}
	}
	for _, n := range given.get("items").all() {
		d.startingItem(n)
	}
}

func (d *declarer) score(n *node, score *schema.Dice, vital bool) {
	dice, taken := words.Dice(words.Of(n.string()))
	if taken == 0 {
		dice = schema.Dice{Bonus: n.int()}
	}
	if !words.Possible(dice) || dice.Min() < 0 && n.key != "blow" || vital && dice.Min() < 1 {
		d.list.Fault("frontmatter", n.at,
			i18n.T("A hero cannot start with `%s: %s`.", "Un héros ne peut pas commencer avec `%s: %s`.").With(n.key, n.string()),
			i18n.T("Give a total that is always above 0, with at most %d dice of %d sides.", "Donnez un total toujours positif, avec au plus %d dés de %d faces.").With(limits.DiceCount, limits.DiceSides))
		return
	}
	*score = dice
}

func (d *declarer) startingItem(n *node) {
	var ids []string
	for _, item := range d.book.Items {
		if ids = append(ids, item.ID); fold.ID(item.ID) == fold.ID(n.string()) {
			if d.list.Use(found.Item, item.ID, n.at); !slices.Contains(d.book.Hero.Items, item.ID) {
				d.book.Hero.Items = append(d.book.Hero.Items, item.ID)
			}
			return
		}
	}
	d.list.Use(found.Item, n.string(), n.at)
	fault := d.list.Fault("unknown-name", n.at,
		i18n.T("`%s` is not declared.", "`%s` n’est pas déclaré.").With(n.string()),
		i18n.T("A new name goes under `items` in the frontmatter.", "Un nouveau nom se déclare sous `items` dans l’en-tête."))
	fault.Name = n.string()
	fault.Suggest(n.at, fold.Nearest(n.string(), ids))
}
