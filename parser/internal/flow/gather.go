package flow

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// numberExits tells apart the exits that wait on a condition.
func numberExits(items []*Item) {
	numbers := map[*schema.Condition]int{}
	for _, item := range items {
		if o := item.Outcome; o != nil && o.Kind == schema.When {
			if numbers[o.If] == 0 {
				numbers[o.If] = len(numbers) + 1
			}
			o.N = numbers[o.If]
		}
	}
}

// IsShop reports whether all that the effects do is offer deals.
func IsShop(effects []schema.Effect) bool {
	return len(effects) == 1 && effects[0].Op == schema.Pick && effects[0].Offers[0].Repeats
}

// mergeShops makes one shop of wares that follow each other.
func mergeShops(items []*Item) []*Item {
	var shop *Item
	return slices.DeleteFunc(items, func(item *Item) bool {
		sells := IsShop(item.Effects) && item.If == nil && !item.Else && item.Outcome == nil
		switch {
		case !sells:
			shop = nil
		case shop == nil:
			shop, item.Effects = item, slices.Clone(item.Effects)
		default:
			shop.Effects[0].Offers = slices.Concat(shop.Effects[0].Offers, item.Effects[0].Offers)
			return true
		}
		return false
	})
}

// settleEnemies applies the rules that say who is fought. An enemy that the paragraph does not print gets a place
// in it with only an id, which the parser fills in once it has read the whole book.
func settleEnemies(p *schema.Paragraph, items []*Item, list *found.List) []*Item {
	var last *schema.Fight
	return slices.DeleteFunc(items, func(item *Item) bool {
		if item.Fight != nil {
			last = item.Fight
		}
		rule := item.Rule
		switch {
		case rule == nil || !IsAboutEnemies(rule.Kind):
			return false
		case rule.Label != "" && !slices.ContainsFunc(p.Enemies, func(e schema.Enemy) bool { return e.ID == rule.Label }):
			item.Rule, item.Fight = nil, &schema.Fight{Enemies: []int{len(p.Enemies)}, Again: true}
			p.Enemies, last = append(p.Enemies, schema.Enemy{ID: rule.Label, Kind: schema.FootEnemy, At: rule.At}), item.Fight
			return false
		case last == nil:
			list.Fault("fight-exit", rule.At,
				i18n.T("`%s` is about a stat block, but there is none above it.").With(ruleClause(rule)),
				i18n.T("Put the mark just after the stat block."))
		case rule.Kind == Again:
			last.Again = true
		default:
			last.Enemies = slices.Repeat(last.Enemies[:1], rule.Value)
		}
		return true
	})
}

// settleJumps takes the links that hold in the whole book out of the paragraph's own flow.
func settleJumps(items []*Item, list *found.List) []*Item {
	return slices.DeleteFunc(items, func(item *Item) bool {
		if item.If == nil || !asksWhenever(item.If) {
			return false
		}
		if item.Choice != nil && item.If.Op == Whenever && item.Choice.Effects == nil && !item.Choice.Back && !item.Choice.Return {
			item.Choice.Whenever, item.If, item.Outcome, item.Else = &item.If.Args[0], nil, nil, false
			return false
		}
		list.Fault("syntax", item.At,
			i18n.T("In a paragraph, `whenever` can only stand alone on a link."),
			i18n.T("Move the rule under `always` in the frontmatter, without its braces."))
		item.If = nil
		return item.Choice == nil
	})
}

func asksWhenever(c *schema.Condition) bool {
	return c.Op == Whenever || slices.ContainsFunc(c.Args, func(arg schema.Condition) bool { return asksWhenever(&arg) })
}

func isWayOn(choice *schema.Choice) bool { return !choice.Restart && choice.Whenever == nil }
