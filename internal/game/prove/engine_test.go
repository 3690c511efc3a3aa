package prove

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/dev/randombook"
	"gbtool/internal/game/engine"
	"gbtool/parser"
	"gbtool/schema"
)

var seeds = flag.Uint64("seeds", 12, "random books of each rule system to compare with the engine")

func parse(tb testing.TB, text string) *schema.Book {
	tb.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return m.Book
}

// eachRandomBook makes half of the plain links of some books conditional, so that readers get stuck, and makes others harsh.
func eachRandomBook(t *testing.T, test func(*testing.T, *schema.Book)) {
	for _, rules := range append(slices.Clone(randombook.Systems), "house", "more house", "hub") {
		for seed := range *seeds {
			text := randombook.WithHouseRules(seed + 1000*uint64(len(rules)))
			if slices.Contains(randombook.Systems, rules) {
				text = randombook.New(seed, rules)
			} else if rules == "hub" {
				text = randombook.WithHub(seed)
			}
			if seed%3 == 2 {
				text = randombook.Harsher(text, seed)
			}
			lines, random := strings.Split(text, "\n"), rand.New(rand.NewPCG(seed, 2))
			for i, line := range lines {
				if seed%2 == 1 && strings.HasPrefix(line, "Turn to") && strings.HasSuffix(line, ".") && random.IntN(2) == 0 {
					lines[i] += " {if " + [...]string{"not key", "potion", "gold >= 2", "not frost", "stamina >= 3", "meals > 0"}[random.IntN(6)] + "}"
				}
			}
			t.Run(fmt.Sprint(rules, "/", seed), func(t *testing.T) {
				text := strings.Join(lines, "\n")
				if test(t, parse(t, text)); t.Failed() {
					t.Log(strings.ReplaceAll(text, "\n\n", "\n"))
				}
			})
		}
	}
}

// bruteForce plays every state of the engine, for every hero. With a route, it keeps to those paragraphs and tells of the last.
// It gives up, with nil, on a book that has too many states.
func bruteForce(book *schema.Book, route []string) map[sight]bool {
	type progress struct {
		engine.State
		leg int
	}
	game, seen, known := engine.New(book), map[sight]bool{}, map[progress]bool{}
	var queue []progress
	add := func(outcomes []engine.Outcome, leg int) {
		for _, outcome := range outcomes {
			if next := (progress{outcome.State, leg}); !known[next] && (route == nil || leg < len(route) && route[leg] == book.Paragraphs[next.Paragraph].ID) {
				known[next], queue = true, append(queue, next)
			}
		}
	}
	heroes, _ := game.AllHeroes()
	for _, hero := range heroes {
		add(game.Starts(hero, book.Start), 0)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if len(known) > 8000 {
			return nil
		}
		if route == nil || s.leg == len(route)-1 {
			observe(game, s.State, seen)
		}
		for _, action := range game.Actions(s.State) {
			for _, outcome := range game.Outcomes(s.State, action) {
				// The effects of a choice, which come before the next paragraph, may wait for the reader or kill the hero.
				leaving := action.Kind == engine.Choose || s.Part != engine.Body
				add([]engine.Outcome{outcome}, s.leg+count(route != nil && leaving && outcome.State.Part == engine.Body))
			}
		}
	}
	return seen
}

func observe(game *engine.Game, s engine.State, seen map[sight]bool) {
	see := func(what sight, happens bool) {
		if what.paragraph = s.Paragraph; happens {
			seen[what] = true
		}
	}
	paragraph := &game.Book.Paragraphs[s.Paragraph]
	see(sight{kind: entered}, true)
	see(sight{kind: won}, s.End == engine.Victory)
	if len(game.Foes(s)) > 0 && (s.Phase == engine.Facing || s.Phase == engine.Judging) && game.Uses(schema.Defence) {
		see(sight{kind: facedOnFoot, step: s.Step}, s.Robot == 0)
		see(sight{kind: facedPiloting, step: s.Step}, s.Robot != 0)
	}
	if s.End == engine.Stuck {
		s.Phase = engine.Choosing
	}
	for _, option := range game.Options(s) {
		see(sight{kind: outran, step: s.Step}, option.Kind == engine.Flee && option.Closed != engine.TooSlow)
		if option.Kind == engine.Choose && paragraph.Choices[option.Index].If != nil && option.Closed != engine.OtherOutcome && option.Closed != engine.Spent {
			see(sight{kind: held, condition: paragraph.Choices[option.Index].If}, option.Closed != engine.Unmet)
			see(sight{kind: stuck}, s.End == engine.Stuck)
		}
	}
}

// sightsOf lists everything that observe could see in a book.
func sightsOf(book *schema.Book) (sights []sight) {
	for i := range book.Paragraphs {
		paragraph := &book.Paragraphs[i]
		sights = append(sights, sight{kind: entered, paragraph: i}, sight{kind: won, paragraph: i}, sight{kind: stuck, paragraph: i})
		for _, choice := range paragraph.Choices {
			if choice.If != nil && choice.On == nil {
				sights = append(sights, sight{kind: held, paragraph: i, condition: choice.If})
			}
		}
		for step := range paragraph.Steps {
			if here := (sight{paragraph: i, step: step}); paragraph.Steps[step].Fight != nil && book.Rules == schema.Robots {
				sights = append(sights, here.of(facedOnFoot), here.of(facedPiloting))
			}
		}
	}
	return sights
}

func TestSearchAgreesWithTheEngine(t *testing.T) {
	compared, happened, witnessed, ruledOut, tooHard := 0, 0, 0, 0, 0
	eachRandomBook(t, func(t *testing.T, book *schema.Book) {
		truth := bruteForce(book, nil)
		if truth == nil {
			return
		}
		compared++
		surveyor, finder := New(book), New(book)
		finder.surveyed, finder.outlined, finder.deepened, finder.widened = true, true, true, true
		outliner := New(book)
		outliner.outline(outliner.queryBudget)
		for what := range truth {
			if outliner.conceivable != nil && !outliner.conceivable.has(what) {
				t.Errorf("%+v is not in the outline, but the engine plays it", what)
			}
			if finder.budget = finder.checkBudget; surveyor.may(what) == impossible || finder.may(what) == impossible {
				t.Errorf("%+v is said to be impossible, but the engine plays it", what)
			}
			if finder.find(query{from: finder.start, goal: what, bounded: true}).verdict == impossible {
				t.Errorf("%+v is said to be beyond the hero's scores, but the engine plays it", what)
			}
		}
		for _, what := range sightsOf(book) {
			finder.budget = finder.checkBudget
			verdict := finder.find(query{from: finder.start, goal: what}).verdict
			tooHard += count(verdict == possible && finder.find(query{from: finder.start, goal: what, bounded: true}).verdict == impossible)
			if surveyor.conceivable == surveyor.seen && verdict != surveyor.may(what) {
				t.Errorf("%+v: a query gives %d, and the survey %d", what, verdict, surveyor.may(what))
			}
			found := finder.findShortest(query{mode: certain, from: finder.start, goal: what})
			happened, witnessed, ruledOut = happened+count(truth[what]), witnessed+count(found.verdict == possible), ruledOut+count(verdict == impossible)
			// A jump can leave a paragraph before the engine has waited there to be observed.
			fleeting := what.kind == entered && len(finder.game.Jumps) > 0
			if verdict == undecided {
				t.Errorf("%+v is undecided", what)
			} else if found.verdict == possible && !truth[what] && !fleeting {
				t.Errorf("%+v is said to happen by %v, but the engine never plays it", what, finder.ids(found.legs))
			} else if route := finder.ids(found.legs); len(route) > 1 && len(finder.game.Jumps) == 0 && slices.Contains([]sightKind{won, stuck}, what.kind) {
				if along := bruteForce(book, route); along != nil && !along[what] {
					t.Errorf("%+v: the engine cannot follow %v", what, route)
				}
			}
		}
	})
	t.Logf("%d books: %d things happen, %d of them witnessed; %d are ruled out, and %d more by the scores", compared, happened, witnessed, ruledOut, tooHard)
	if compared < int(*seeds) || witnessed < happened*97/100 || ruledOut == 0 || tooHard == 0 {
		t.Error("too little was compared, or too few real plays were found")
	}
}
