package balance

import (
	"slices"

	"gbtool/internal/book/system"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// Kind says which sort of number an edit changes.
type Kind string

// The kinds.
const (
	EnemyFigure Kind = "enemy" // Figure, in the stat block of the enemy called Name
	RobotFigure Kind = "robot" // the same for a robot to pilot
	Loss        Kind = "loss"  // of Figure
	Gain        Kind = "gain"
	Modifier    Kind = "test"  // what is added to the dice of a test of Figure
	Supply      Kind = "start" // how many the hero starts with of the counter Figure
	Healing     Kind = "heals" // what the counter or item Figure restores
)

// Edit changes one number of a book.
type Edit struct {
	Kind Kind `json:"kind"`
	// Paragraph is empty for a number of the frontmatter, and At is zero for one that the rule system provides.
	Paragraph string          `json:"paragraph,omitempty"`
	At        schema.Position `json:"at,omitzero"`
	// Also lists the other paragraphs that print the same enemy, and must change with this one.
	Also []string `json:"also,omitempty"`
	Name string   `json:"name,omitempty"`
	// Figure is the id of a score, a counter, an item or a figure of a stat block.
	Figure string `json:"figure"`
	// Dice are those that From and To are added to, if there are any.
	Dice schema.Dice `json:"dice,omitzero"`
	From int         `json:"from"`
	To   int         `json:"to"`
}

// lever is a number that could be edited. Its Edit has no To yet.
type lever struct {
	Edit
	// paragraphs are those that it stands in, and numbers finds it in a copy of the book.
	paragraphs []int
	numbers    func(*schema.Book) []*int
	// lowest and highest are as far as it can go and still be a small edit.
	lowest, highest int
	// helps is 1 if more of it helps the reader, -1 if less does, and 0 if only solving can tell.
	helps int
	// weight is the size of an edit by one point, where a point of Stamina is 1.
	weight int
}

func (l *lever) applied(book *schema.Book, to int) *schema.Book {
	edited := copyOf(book, l.paragraphs...)
	for _, number := range l.numbers(edited) {
		*number = to
	}
	return edited
}

func (l *lever) size(to int) int { return l.weight * max(to-l.From, l.From-to) }

// A point of Skill counts in every round, so it is a larger edit than a point of Stamina, and may move less far.
const (
	heavy      = 3
	heavyReach = 4
	lightReach = 6
)

// asPoints gives the range of a figure that wounds come off.
func (l lever) asPoints(helps int) lever {
	l.lowest, l.highest, l.helps, l.weight = min(l.From, 2), l.From+max(l.From, lightReach), helps, 1
	return l
}

func (l lever) asHeavy(floor, helps int) lever {
	l.lowest, l.highest, l.helps, l.weight = min(l.From, max(l.From-heavyReach, floor)), l.From+heavyReach, helps, heavy
	return l
}

func leversOf(book *schema.Book) []lever {
	game := engine.New(book)
	levers := slices.Concat(supplyLevers(book), robotLevers(book), enemyLevers(game))
	for i := range book.Paragraphs {
		levers = slices.Concat(levers, effectLevers(game, i), testLevers(game, i))
	}
	return levers
}

func one(number *int) []*int { return []*int{number} }

func supplyLevers(book *schema.Book) (levers []lever) {
	add := func(kind Kind, id string, at schema.Position, floor int, number func(*schema.Book) *int) {
		from := *number(book)
		levers = append(levers, lever{
			Edit: Edit{Kind: kind, At: at, Figure: id, From: from}, numbers: func(b *schema.Book) []*int { return one(number(b)) },
			lowest: max(from-lightReach, floor), highest: from + heavyReach, helps: 1, weight: 2,
		})
	}
	for i, counter := range book.Counters {
		if counter.Heals > 0 {
			add(Supply, counter.ID, counter.At, 0, func(b *schema.Book) *int { return &b.Counters[i].Start })
			if counter.Max > 0 {
				levers[len(levers)-1].highest = min(levers[len(levers)-1].highest, counter.Max)
			}
			add(Healing, counter.ID, counter.At, 1, func(b *schema.Book) *int { return &b.Counters[i].Heals })
		}
	}
	for i, item := range book.Items {
		if item.Heals > 0 {
			add(Healing, item.ID, item.At, 1, func(b *schema.Book) *int { return &b.Items[i].Heals })
		}
	}
	return levers
}

func robotLevers(book *schema.Book) (levers []lever) {
	for i, robot := range book.Robots {
		defence := lever{
			Edit:    Edit{Kind: RobotFigure, Paragraph: robot.Paragraph, At: robot.At, Name: robot.Name, Figure: string(schema.Defence), From: robot.Defence},
			numbers: func(b *schema.Book) []*int { return one(&b.Robots[i].Defence) },
		}
		levers = append(levers, defence.asPoints(1))
	}
	return levers
}

// stat is one figure of a stat block.
type stat struct {
	id     string
	number func(*schema.Enemy) *int
	dice   schema.Dice
	// isPoints is set for the figure that wounds come off, and isOwn for one of the book's own system.
	isPoints, isOwn bool
}

func statsOf(enemy *schema.Enemy) []stat {
	skill := stat{id: string(schema.Skill), number: func(e *schema.Enemy) *int { return &e.Skill }}
	defence := stat{id: string(schema.Defence), number: func(e *schema.Enemy) *int { return &e.Defence }, isPoints: enemy.Kind == schema.RobotEnemy}
	stats := []stat{{id: string(schema.Stamina), number: func(e *schema.Enemy) *int { return &e.Stamina }, isPoints: true}}
	switch enemy.Kind {
	case schema.RobotEnemy:
		return []stat{defence, skill}
	case schema.DuelEnemy:
		stats[0].number = func(e *schema.Enemy) *int { return &e.Endurance }
		return append(stats, defence, stat{id: "damage", number: func(e *schema.Enemy) *int { return &e.Damage.Bonus }, dice: enemy.Damage})
	default:
	}
	if enemy.Skill > 0 {
		stats = append(stats, skill)
	}
	for i, figure := range enemy.Figures {
		stats = append(stats, stat{id: figure.ID, number: func(e *schema.Enemy) *int { return &e.Figures[i].Value.Bonus }, dice: figure.Value, isOwn: true})
	}
	return stats
}

// enemyLevers has one lever for a figure that several paragraphs print alike for one enemy, since a writer would keep them alike.
func enemyLevers(game *engine.Game) (levers []lever) {
	type figure struct {
		enemy, stat string
		value       int
		// only is set for an enemy who is in one paragraph alone.
		only foe
	}
	book := game.Book
	printed, order := map[figure][]foe{}, []figure(nil)
	for _, f := range foesOf(game) {
		enemy := f.in(book)
		for _, s := range statsOf(enemy) {
			key := figure{enemy: enemy.ID + " " + string(enemy.Kind), stat: s.id, value: *s.number(enemy)}
			if !f.lasts {
				key.only = f
			}
			if printed[key] == nil {
				order = append(order, key)
			}
			printed[key] = append(printed[key], f)
		}
	}
	for _, key := range order {
		stats := statsOf(printed[key][0].in(book))
		levers = append(levers, enemyLever(book, printed[key], stats[slices.IndexFunc(stats, func(s stat) bool { return s.id == key.stat })]))
	}
	return levers
}

func enemyLever(book *schema.Book, foes []foe, s stat) lever {
	enemy := foes[0].in(book)
	l := lever{Edit: Edit{Kind: EnemyFigure, Paragraph: book.Paragraphs[foes[0].paragraph].ID, At: enemy.At, Name: enemy.Name, Figure: s.id, From: *s.number(enemy)}}
	for _, f := range foes {
		l.paragraphs = append(l.paragraphs, f.paragraph)
	}
	l.paragraphs = slices.Compact(l.paragraphs)
	for _, paragraph := range l.paragraphs[1:] {
		l.Also = append(l.Also, book.Paragraphs[paragraph].ID)
	}
	l.numbers = func(b *schema.Book) (numbers []*int) {
		for _, f := range foes {
			numbers = append(numbers, s.number(f.in(b)))
		}
		return numbers
	}
	floor := 1
	if s.dice.Count > 0 {
		l.Dice, floor = schema.Dice{Count: s.dice.Count, Sides: s.dice.Sides}, 1-s.dice.Count
	}
	switch {
	case s.isPoints:
		return l.asPoints(-1)
	case s.isOwn:
		return l.asHeavy(floor, 0)
	}
	return l.asHeavy(floor, -1)
}

// worth is 1 for a score or a supply that is good to have, and 0 for a score of the book's own, which may be a burden such as Fear.
// Any other counter is no matter of balance: a price or a clock is part of the plot.
func worth(game *engine.Game, e *schema.Effect) (helps int, balances bool) {
	switch {
	case e.Op != schema.Loss && e.Op != schema.Gain || e.By != nil || e.Initial:
		return 0, false
	case e.Score != "":
		return 1, true
	case system.Score(game.System, schema.Score(e.Name)) != nil:
		return 0, true
	}
	return 1, slices.ContainsFunc(game.Book.Counters, func(c schema.Counter) bool { return c.ID == e.Name && c.Heals > 0 })
}

func effectLevers(game *engine.Game, paragraph int) (levers []lever) {
	p := &game.Book.Paragraphs[paragraph]
	for i, e := range effectsOf(p) {
		helps, balances := worth(game, e)
		if !balances {
			continue
		}
		l := lever{
			Edit:       Edit{Kind: Gain, Paragraph: p.ID, At: e.At, Figure: string(e.Score) + e.Name, From: e.Amount.Bonus},
			paragraphs: []int{paragraph},
			numbers:    func(b *schema.Book) []*int { return one(&effectsOf(&b.Paragraphs[paragraph])[i].Amount.Bonus) },
		}
		if e.Op == schema.Loss {
			l.Kind, helps = Loss, -helps
		}
		if e.Amount.Count > 0 {
			l.Dice = schema.Dice{Count: e.Amount.Count, Sides: e.Amount.Sides}
		}
		l = l.asHeavy(-e.Amount.Count, helps)
		if e.Score == schema.Stamina || e.Score == schema.Defence {
			l.lowest, l.highest, l.weight = min(l.From, -e.Amount.Count), l.From+lightReach, 1
		}
		levers = append(levers, l)
	}
	return levers
}

// addingHelps is 1 for a test whose dice must reach a figure, and -1 for one whose dice must stay under it.
func addingHelps(game *engine.Game, step *schema.Step) int {
	if game.TestOf(step).Reach != 0 {
		return 1
	}
	return -1
}

func isRolledTest(game *engine.Game, step *schema.Step) bool {
	return step.Test != "" && game.TestOf(step).Dice.Count > 0
}

func testLevers(game *engine.Game, paragraph int) (levers []lever) {
	p := &game.Book.Paragraphs[paragraph]
	for i := range p.Steps {
		step := &p.Steps[i]
		if !isRolledTest(game, step) {
			continue
		}
		l := lever{
			Edit:       Edit{Kind: Modifier, Paragraph: p.ID, At: step.At, Figure: string(step.Test), From: step.Dice.Bonus},
			paragraphs: []int{paragraph},
			numbers:    func(b *schema.Book) []*int { return one(&b.Paragraphs[paragraph].Steps[i].Dice.Bonus) },
		}
		levers = append(levers, l.asHeavy(l.From-heavyReach, addingHelps(game, step)))
	}
	return levers
}
