package engine_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/parser"
	"gbtool/schema"
)

// rule is a small book and a play of it.
//
// The book is the text of paragraph 1; "|" starts the next paragraph, and those that are left up to 9 lead back to 1.
// The play is a list of actions, each followed by the faces that its dice show, and of facts such as "stamina=18".
type rule struct{ name, book, play string }

const declarations = `
items:
  key: {name: key}
  sabre: {name: sabre, skill: 1, applies: on-foot}
  potion: {name: potion, heals: 6}
%s
counters:
  gold: 3
  meals: {start: %d, heals: 4}
codewords: [frost]
disciplines: [climbing]
`

func check(t *testing.T, frontmatter string, rules []rule) {
	t.Helper()
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			text, meals, items := "", 0, ""
			if strings.Contains(r.play, "meals") {
				meals = 2
			}
			if strings.Contains(frontmatter, "robots") {
				items = "  sight: {name: sight, skill: 2, applies: piloting, fixed: true}\n  charm: {name: charm, skill: 1, applies: always}"
			}
			paragraphs := strings.Split(r.book, "|")
			for i := range 9 {
				body := "Turn to 1."
				if i < len(paragraphs) {
					body = strings.ReplaceAll(strings.TrimSpace(paragraphs[i]), " / ", "\n\n")
				}
				text += fmt.Sprintf("\n## %d\n\n%s\n", i+1, body)
			}
			replay(t, load(t, "---\nlang: en\n"+frontmatter+fmt.Sprintf(declarations, items, meals)+"---\n"+text), r.play)
		})
	}
}

func load(t *testing.T, text string) *engine.Game {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range m.Faults {
		if fault.Rule == "syntax" || fault.Rule == "frontmatter" {
			t.Fatalf("%+v in\n%s", fault, text)
		}
	}
	return engine.New(m.Book)
}

func replay(t *testing.T, game *engine.Game, play string) {
	t.Helper()
	s, _ := game.Start(game.HeroBy(dice.Middle), game.Book.Start, new(dice.Script))
	for step := range strings.SplitSeq(play, "; ") {
		if name, want, isFact := strings.Cut(step, "="); isFact {
			if got := fact(game, s, name); got != want {
				t.Fatalf("%s is %q, want %q, in %+v", name, got, want, game.Snapshot(s))
			}
			continue
		}
		words := strings.Fields(step)
		var faces dice.Script
		for _, word := range words[1:] {
			face, _ := strconv.Atoi(word)
			faces = append(faces, face)
		}
		actions := game.Actions(s)
		i := slices.IndexFunc(actions, func(a engine.Action) bool { return nameOf(game, s, a) == words[0] })
		if i < 0 {
			t.Fatalf("cannot %s: open are %s, in %+v", step, fact(game, s, "open"), game.Snapshot(s))
		}
		s, _, _ = game.Apply(s, actions[i], &faces)
		if len(faces) > 0 {
			t.Fatalf("%s left the dice %v unrolled", step, faces)
		}
	}
}

func nameOf(game *engine.Game, s engine.State, a engine.Action) string {
	switch {
	case a.Kind == engine.Choose && game.Target(&s, a.Index) >= 0:
		return "to" + game.Book.Paragraphs[game.Target(&s, a.Index)].ID
	case a.Kind == engine.Choose:
		return "to" + game.Book.Paragraphs[s.Paragraph].Choices[a.Index].To
	case a.Kind == engine.UseCounter:
		return game.Book.Counters[a.Index].ID
	case a.Kind == engine.UseItem:
		return game.Book.Items[a.Index].ID
	case a.Kind == engine.Declare:
		return string(a.Outcome)
	case a.Force:
		return "force"
	case a.Index > 0:
		return fmt.Sprint(a.Kind, a.Index+1)
	}
	return string(a.Kind)
}

func fact(game *engine.Game, s engine.State, name string) string {
	shot := game.Snapshot(s)
	lists := map[string][]string{"codewords": shot.Codewords, "disciplines": shot.Disciplines}
	add := func(list string, value any) { lists[list] = append(lists[list], fmt.Sprint(value)) }
	for _, option := range game.Options(s) {
		if option.Closed == "" {
			add("open", nameOf(game, s, option.Action))
		} else if option.Closed != engine.OtherOutcome {
			add("closed", nameOf(game, s, option.Action)+":"+string(option.Closed))
		}
	}
	for _, foe := range game.Foes(s) {
		add("foes", foe.Left)
		add("strengths", fmt.Sprint(foe.Terms.Strength, "v", foe.Terms.FoeStrength))
		add("guard", foe.Terms.Guard)
	}
	for i, item := range game.Book.Items {
		if s.Has(i) {
			add("items", item.ID)
		}
	}
	for _, counter := range game.Book.Counters {
		add(counter.ID, shot.Counters[counter.ID])
	}
	for list, value := range map[string]any{
		"at": shot.Paragraph, "phase": s.Phase, "end": s.End, "robot": shot.Robot.ID, "duel": s.Duel.Endurance,
		string(schema.Skill): s.Skill, string(schema.Stamina): s.Stamina, string(schema.Luck): s.Luck,
		string(schema.Fate): s.Fate, string(schema.Defence): s.Defence, "initial": s.InitialStamina,
	} {
		add(list, value)
	}
	return strings.Join(lists[name], ",")
}
