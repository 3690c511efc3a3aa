package frontmatter

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// name reads a name that may be given in each language.
func (n *node) name(fallback string) i18n.Text {
	name := n.get("name")
	english, french := name.get("en").string(), name.get("fr").string()
	return i18n.Name(cmp.Or(name.string(), english, french, fallback), cmp.Or(name.string(), french, english, fallback))
}

func (n *node) figure() schema.Figure {
	name := n.name(strings.ToUpper(strings.ReplaceAll(n.key, "-", " ")))
	return schema.Figure{ID: n.key, Name: name.EN, French: name.FR, Aliases: texts(n.get("aliases"))}
}

func (d *declarer) fault(n *node, message, help i18n.Text) {
	d.list.Fault("frontmatter", cmp.Or(n.at, n.keyAt, d.root.get("rules").position()), message, help)
}

func (n *node) position() schema.Position {
	if n == nil {
		return schema.Position{}
	}
	return n.at
}

// scores gives each score a slot if it can have one, and makes a counter of any other.
func (d *declarer) scores() {
	d.system.Robots = d.root.get("robots").bool()
	for _, n := range d.root.get("scores").all() {
		limit := n.get("max")
		score := schema.ScoreRule{Figure: n.figure(), Fatal: n.get("fatal").bool(), Capped: cmp.Or(limit.string(), "initial") == "initial"}
		if start := cmp.Or(n.get("start"), n); start.kind == yaml.ScalarNode {
			score.Start, score.Times = d.start(start, score.Fatal)
		}
		// A score that starts at 0 could never rise if that were its limit.
		score.Capped = score.Capped && (limit != nil || score.Start.Max() > 0 || score.Times < 0)
		if most := score.Start.Max() * max(score.Times, 1); limit.int() > 0 && limit.int() < most {
			d.fault(limit,
				i18n.T("This score can start at %d, which is above its `max`.").With(most),
				i18n.T("Raise `max`, or lower `start`."))
		}
		d.giveSlot(&score, n)
		usual, _ := names.Score(fold.String(n.key))
		switch {
		case system.Score(d.system, system.Key(&score)) != nil || d.system.Robots && system.Key(&score) == schema.Defence:
			d.reserved(n.key, n.keyAt)
			continue
		case score.Slot != "" && score.Slot == usual:
		case !d.reserve(found.Counter, n.key, n.keyAt):
			continue
		case score.Slot == "":
			d.book.Counters = append(d.book.Counters, schema.Counter{ID: n.key, Name: n.name(score.Name).In(d.lang), Max: limit.int(), At: n.keyAt})
			d.aliases[n.key] = append([]string{score.Name, score.French}, score.Aliases...)
		}
		d.system.Scores = append(d.system.Scores, score)
	}
}

func (d *declarer) giveSlot(score *schema.ScoreRule, n *node) {
	usual, _ := names.Score(fold.String(score.ID))
	switch negative := n.get("negative"); {
	case negative.bool() && (system.Has(d.system, schema.Fate) || score.Fatal || score.Start != schema.Dice{} || n.get("max") != nil):
		d.fault(negative,
			i18n.T("Only one score can be negative. It starts at 0, and has no limit."),
			i18n.T("Remove `negative`, or the score’s `start`, `max` and `fatal`."))
	case negative.bool():
		score.Slot = schema.Fate
	case score.Fatal && score.Capped && !system.Has(d.system, schema.Stamina):
		score.Slot = schema.Stamina
	case !score.Fatal && score.Capped && (usual == schema.Skill || usual == schema.Luck):
		score.Slot = usual
	}
}

var multiplied = lazy.Regexp(`^(.*?)\s*[*×x]\s*([1-9][0-9]{0,2})$`)

// start reads a number, dice, or dice times a number.
func (d *declarer) start(n *node, vital bool) (dice schema.Dice, times int) {
	text := n.string()
	if parts := multiplied().FindStringSubmatch(text); parts != nil {
		text = strings.Trim(parts[1], "()")
		times, _ = strconv.Atoi(parts[2])
	}
	dice, sound := diceIn(text)
	if !sound || dice.Min() < 0 && n.key != "blow" || vital && dice.Min() < 1 || dice.Max()*times > limits.Number {
		d.fault(n,
			i18n.T("A hero cannot start with `%s: %s`.").With(n.key, n.string()),
			i18n.T("Give a total that is always above 0, with at most %d dice of %d sides.").With(limits.DiceCount, limits.DiceSides))
		return schema.Dice{}, -1
	}
	return dice, times
}

func diceIn(text string) (dice schema.Dice, sound bool) {
	tokens := words.Of(text)
	dice, taken := throw.Read(tokens)
	if taken == 0 {
		number, err := strconv.Atoi(cmp.Or(text, "0"))
		return schema.Dice{Bonus: number}, err == nil && number <= limits.Number
	}
	return dice, taken == len(tokens) && throw.Possible(dice)
}

// figureNamed gives what the graph calls the score or the counter that a setting names.
func (d *declarer) figureNamed(name string, n *node) schema.Score {
	var ids []string
	for i := range d.system.Scores {
		score := &d.system.Scores[i]
		ids = append(ids, score.ID)
		if fold.ID(score.ID) == fold.ID(name) {
			return system.Key(score)
		}
	}
	for _, counter := range d.book.Counters {
		ids = append(ids, counter.ID)
		if fold.ID(counter.ID) == fold.ID(name) {
			return schema.Score(counter.ID)
		}
	}
	at := cmp.Or(n.at, n.keyAt, d.root.get("rules").position())
	d.list.Fault("unknown-name", at,
		i18n.T("There is no score or counter called `%s`.").With(name),
		i18n.T("Declare it under `scores` or `counters`.")).Suggest(at, fold.Nearest(name, ids))
	return ""
}

func (d *declarer) tests() {
	for _, n := range d.root.get("tests").all() {
		test := schema.Test{ID: fold.ID(n.key), Cost: n.get("cost").int(), Reach: n.get("reach").int()}
		if usual, _ := names.Score(test.ID); usual == schema.Luck || usual == schema.Skill {
			test.ID = string(usual)
		}
		test.Score = d.figureNamed(cmp.Or(n.get("score").string(), n.key), cmp.Or(n.get("score"), n))
		dice, sound := diceIn(cmp.Or(n.get("dice").string(), n.string(), "2d6"))
		test.Dice = dice
		switch {
		case !sound || dice.Count == 0:
			d.fault(cmp.Or(n.get("dice"), n), i18n.T("A test needs dice that can be rolled."),
				i18n.T("Write them like `dice: 2d6`."))
		case test.Cost > 0 && (test.Score == schema.Stamina || test.Score == schema.Fate):
			d.fault(n.get("cost"), i18n.T("A test cannot cost a score that wounds come off, or one that can be negative."),
				i18n.T("Remove `cost`, and write the loss after the test."))
		case test.Score != "":
			d.system.Tests = slices.DeleteFunc(d.system.Tests, func(other schema.Test) bool { return other.ID == test.ID && n.builtIn })
			d.system.Tests = append(d.system.Tests, test)
		}
	}
}

// Labels lists the figures of the book's own stat blocks, with the names of the scores that they are called after.
func (f *Frontmatter) Labels(rules schema.Rules) (figures []schema.Figure) {
	root := laidOver(f.root, builtIn(rules))
	for _, n := range byID(root.get("enemies")).all() {
		if score := root.get("scores").get(n.key); score != nil && n.get("name") == nil {
			n = score
		} else if n.kind == yaml.ScalarNode {
			n = &node{key: n.key}
		}
		figures = append(figures, n.figure())
	}
	return figures
}

// enemies gives a figure that is one of the hero's scores the same key.
func (d *declarer) enemies(labels []schema.Figure) {
	d.system.Figures = labels
	for i := range labels {
		for j := range d.system.Scores {
			if score := &d.system.Scores[j]; score.ID == labels[i].ID {
				labels[i].ID, labels[i].Aliases = string(system.Key(score)), append(labels[i].Aliases, score.ID)
				break
			}
		}
	}
	if labels != nil && !slices.ContainsFunc(labels, func(f schema.Figure) bool { return f.ID == string(schema.Stamina) }) {
		d.fault(d.root.get("enemies"),
			i18n.T("An enemy needs the score that wounds come off."),
			i18n.T("Give one score `fatal: true`, and list it here too."))
	}
}

func (d *declarer) bag() {
	load := 0
	for _, item := range d.book.Items {
		if !item.Weightless && slices.Contains(d.book.Hero.Items, item.ID) {
			load++
		}
	}
	d.system.Bag = d.root.get("bag").int()
	if d.system.Bag > 0 && load > d.system.Bag {
		d.fault(d.root.get("bag"),
			i18n.T("The hero sets out with %d items, but the bag holds %d.").With(load, d.system.Bag),
			i18n.T("Make the bag larger, or give some items `weightless: true`."))
		d.system.Bag = load
	}
}

func (d *declarer) fight() {
	n := d.root.get("fight")
	d.system.Fight = schema.FightSystem{
		Wound: n.get("wound").int(), Flight: n.get("flight").int(), Luck: n.get("luck").bool(), Duel: n.get("duel").bool(), Parry: n.get("parry").int(),
	}
	if n.get("round") != nil && n.get("wound") == nil {
		d.system.Fight.Wound = usualWound
	}
	if force := n.get("force"); force != nil && (!force.builtIn || slices.ContainsFunc(d.book.Counters, func(c schema.Counter) bool { return c.ID == force.string() })) {
		d.system.Fight.Force = string(d.figureNamed(force.string(), force))
	}
	if luck := n.get("luck"); luck.bool() && !luck.builtIn && system.Test(d.system, schema.Luck) == nil {
		d.fault(luck,
			i18n.T("Luck cannot be tested on a blow, since this system has no such test."),
			i18n.T("Add `luck` under `tests`, or remove this line."))
	}
	if round := n.get("round"); round != nil && !system.Has(d.system, schema.Stamina) {
		d.fault(round,
			i18n.T("A fight needs a score that wounds come off."),
			i18n.T("Give one score `fatal: true`, and no `max`."))
	}
}

const usualWound = 2

// Lower fills in the rules of a book's own System, once its names are known. read is given each line, and whether it is the writer's own.
func (f *Frontmatter) Lower(rules *schema.System, read func(line *layout.Text, inRound, own bool) []schema.FightRule) {
	for _, n := range f.declared.get("fight").get("round").all() {
		rules.Fight.Round = append(rules.Fight.Round, read(n.source, true, !n.builtIn)...)
	}
	for _, n := range f.declared.get("always").all() {
		rules.Always = append(rules.Always, read(n.source, false, !n.builtIn)...)
	}
}
