package prove

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/dev/randombook"
)

func TestLongBooksAreProvedCompletely(t *testing.T) {
	for _, c := range []struct {
		name              string
		paragraphs, reach int
		ending            string
		want              []string
	}{
		{"sound", 1000, 30, "Turn to [[end]].", nil},
		{"stuck at the end", 1000, 30, "Turn to [[end]]. {if relic-2}", []string{"does not pick up “relic-2”"}},
		{"a fork on Stamina", 400, 30, "Turn to [[end]]. {if stamina >= 10} Turn to [[end]]. {if stamina < 10}", nil},
		{"twenty items in hand", 400, 200, "Turn to [[end]]. {if relic-2 and relic-92 and not relic-182} Turn to 1.", nil},
		{"twenty in hand and one too late", 400, 200, "Turn to [[end]]. {if relic-2 and crown} Turn to [[end]]. {take crown}", []string{"never happens"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			book := parse(t, longBook(c.paragraphs, c.reach, c.ending))
			proof := allChecks(New(book))
			if proof.Incomplete || !slices.EqualFunc(proof.Faults, c.want, func(f Fault, says string) bool {
				return strings.Contains(f.Message.EN, says) && f.Route[len(f.Route)-1] == f.Paragraph.ID
			}) {
				t.Errorf("incomplete: %t, with %d faults, want %q", proof.Incomplete, len(proof.Faults), c.want)
			}
			if route := New(book).Route(Request{}); route.Legs == nil {
				t.Error(route.Why.EN)
			}
		})
	}
}

func TestOnlyTheFirstOfManyFaultsAreExplained(t *testing.T) {
	var text strings.Builder
	text.WriteString("---\nrules: classic\nitems: [key]\n---\n")
	for i := 1; i <= 2*mostAsides; i++ {
		fmt.Fprintf(&text, "## %d\nTurn to %d. {if key} Or turn to %[2]d.\n", i, i+1)
	}
	fmt.Fprintf(&text, "## %d\nHome. {take key} {end victory}\n", 2*mostAsides+1)
	proof := New(parse(t, text.String())).ImpossibleConditions()
	if len(proof.Faults) != 2*mostAsides || proof.Incomplete {
		t.Fatalf("%d faults, incomplete: %t", len(proof.Faults), proof.Incomplete)
	}
	if first, last := proof.Faults[0], proof.Faults[len(proof.Faults)-1]; first.Route == nil || last.Route != nil {
		t.Errorf("the routes are %v and %v", first.Route, last.Route)
	}
}

func TestOpenCountryIsProvedCompletely(t *testing.T) {
	for seed, rules := range randombook.CountrySystems {
		book := parse(t, randombook.Country(uint64(seed)+4, rules, 400))
		p := New(book)
		if allChecks(p).Incomplete {
			t.Errorf("%s: the proof is incomplete", rules)
		}
		route, winnable := p.Route(Request{}), p.Unwinnable().Faults == nil
		if (route.Legs != nil) != winnable || route.Tireless {
			t.Errorf("%s: winnable is %t, and the route is %v (tireless: %t) %s", rules, winnable, route.IDs, route.Tireless, route.Why.EN)
		}
	}
}

// errands is a town of so many rooms, each with a seal, and a door that needs them all. The way round takes 60 paragraphs.
func errands(rooms int, door string) string {
	var seals []string
	var ways, rest strings.Builder
	for room := 10; room < 10+rooms; room++ {
		seals = append(seals, fmt.Sprint("seal", room))
		fmt.Fprintf(&ways, "Turn to %d.\n", room)
		fmt.Fprintf(&rest, "## %d\nA seal. {take seal%d} Turn to 1.\n", room, room)
	}
	for at := 100; at < 159; at++ {
		fmt.Fprintf(&rest, "## %d\nTurn to %d.\n", at, at+1)
	}
	return fmt.Sprintf("---\nitems: [crown, %s]\n---\n## 1\n%sTurn to 2. {if %s%s}\nTurn to 100.\n## 2\nHome. {end victory}\n%s## 159\nA crown. {take crown} Turn to 2.\n",
		strings.Join(seals, ", "), &ways, strings.Join(seals, " and "), door, &rest)
}

func TestErrandsAreNotTriedInEveryOrder(t *testing.T) {
	book := parse(t, errands(25, ""))
	if proof := allChecks(New(book)); proof.Incomplete || proof.Faults != nil {
		t.Errorf("%+v", proof)
	}
	if route := New(book).Route(Request{}); len(route.IDs) != 52 {
		t.Errorf("the route is %v", route.IDs)
	}
	if proof := allChecks(New(parse(t, errands(25, " and crown")))); proof.Incomplete || len(proof.Faults) != 1 {
		t.Errorf("with a crown that comes too late: %+v", proof)
	}
}

func TestASmallBudgetClaimsNothingFalse(t *testing.T) {
	book := parse(t, longBook(60, 20, "Turn to [[end]]. {if relic-2 and relic-42}"))
	incomplete := 0
	for budget := 0; budget < 6000; budget += 1 + budget/4 {
		p := New(book)
		p.checkBudget, p.queryBudget = budget, budget
		proof := allChecks(p)
		incomplete += count(proof.Incomplete)
		if len(proof.Faults) > 1 || len(proof.Faults) == 0 && !proof.Incomplete || len(proof.Faults) == 1 && !strings.Contains(proof.Faults[0].Message.EN, "every choice closed") {
			t.Errorf("with %d moves: %+v", budget, proof)
		}
		if route := p.Route(Request{}); route.Impossible {
			t.Errorf("with %d moves: %s", budget, route.Why.EN)
		}
	}
	if incomplete == 0 {
		t.Error("no budget was too small")
	}
}

func TestRoute(t *testing.T) {
	const town = `---
lang: en
rules: classic
items: [key]
---
## 1
Turn to 2 or turn to 3 or turn to 6.
## 2
Turn to 4. {if key} Turn to 1.
## 3
A key. {take key} Turn to 1.
## 4
Home. {end victory}
## 5
Turn to 4.
## 6
A cliff. {stamina -30} Turn to 4 or turn to 7.
## 7
If you search, add the key to your Adventure Sheet. Turn to 2.
`
	const duel = `---
lang: en
rules: duel
---
## 1
MONK
DEFENCE: 5
ENDURANCE: 12
DAMAGE: 1D

You strike. {guard 7; blow 1d6} If you win, turn to 2. To strike again, turn to 1.
## 2
Home. {end victory}
`
	const classic = "---\nlang: en\nrules: classic\n---\n## 1\n"
	const endings = "\n## 2\nHome. {end victory}\n## 3\nThe end. {end death}\n"
	const boxer = `---
rules: classic
hero: {skill: 8, stamina: 8, luck: 7}
---
## 1
BOXER SKILL 10 STAMINA 6

If you win, turn to 4. If you are knocked out, turn to 2. {lose}
When he hits you, turn to 3. {when wounded}
## 2
You are paid. {end victory}
## 3
The bell rings. Turn to 1.
## 4
The gang is waiting. {end death}
`
	for _, c := range []struct {
		book    string
		request Request
		want    string
	}{
		{town, Request{}, "1 3 1 2 4"},
		{town, Request{To: "1"}, "1"},
		{town, Request{From: "5"}, "5 4"},
		{town, Request{From: "7", Avoid: []string{"3"}}, "7 2 4 assumed"},
		{town, Request{To: "1", Via: []string{"2", "3"}}, "1 2 1 3 1"},
		{town, Request{To: "5"}, "No play reaches 5. No chain of links leads there."},
		{town, Request{Avoid: []string{"3", "6"}}, "The plays stop at 2. The way to 4 is open only if you have “key”"},
		{town, Request{Avoid: []string{"2"}}, "even the strongest hero has no STAMINA left at 6."},
		{town, Request{Avoid: []string{"2", "6"}}, "passes through a paragraph to avoid"},
		{town, Request{Via: []string{"4", "3"}}, "No play reaches 3 after 4."},
		{town, Request{Via: []string{"3"}, Avoid: []string{"3"}}, "visit 3 and avoid it"},
		{duel, Request{}, "1 1 2"},
		{classic + "OGRE SKILL 8 STAMINA 8\n\nIf you win, turn to 2. If it still stands, turn to 3. {after 3 rounds}" + endings, Request{}, "1 2"},
		{classic + "GHOST SKILL 6 STAMINA 4\n\nOnly a lucky blow hurts it. {fight deal 0}\n\nIf you win, turn to 2." + endings, Request{}, "1 2"},
		{classic + "A blessing. {skill +2 on-foot}\n\nTITAN SKILL 23 STAMINA 4\n\nIf you win, turn to 2." + endings, Request{}, "1 2"},
		{classic + "A curse. {skill -2 on-foot}\n\nGIANT SKILL 20 STAMINA 4\n\nIf you win, turn to 2." + endings, Request{}, "cannot get past the fight against GIANT at 1"},
		{boxer, Request{}, "1 3 1 3 1 2"},
	} {
		route := New(parse(t, c.book)).Route(c.request)
		got := strings.Join(route.IDs, " ") + strings.Repeat(" assumed", count(route.Assumed)) + strings.Repeat(" or shorter", count(route.Roundabout))
		if got != c.want && (route.Legs != nil || !strings.Contains(route.Why.EN, c.want)) {
			t.Errorf("%+v: got %q %q, want %q", c.request, got, route.Why.EN, c.want)
		}
	}
}
