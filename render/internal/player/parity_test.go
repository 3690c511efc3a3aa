package player

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/dev/randombook"
	"gbtool/internal/dev/testenv"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/parser"
	"gbtool/schema"
)

// move is one step of a play, with all that the Go engine made of it. The first has neither Action nor Edit.
type move struct {
	Action  *engine.Action  `json:"action,omitempty"`
	Edit    *schema.Effect  `json:"edit,omitempty"`
	Faces   [][2]int        `json:"faces"`
	State   engine.Snapshot `json:"state"`
	Options []engine.Option `json:"options"`
	Events  []engine.Event  `json:"events"`
}

type play struct {
	Start string `json:"start"`
	Moves []move `json:"moves"`
}

func TestThePageAndTheEnginePlayAlike(t *testing.T) {
	testenv.Program(t, "node")
	dir := t.TempDir()
	record := func(name string, book *schema.Book, count int) {
		plays := make([]play, count)
		game := engine.New(book)
		for seed := range plays {
			plays[seed] = randomPlay(game, uint64(seed))
		}
		writeJSON(t, dir, name+".json", map[string]any{
			"book": json.RawMessage(dataOf(book)), "plays": plays, "ids": paragraphIDs(book), "asked": visitsAsked(book),
		})
	}
	samples := sampleBooks(t)
	for name, book := range samples {
		record("sample-"+name, book, 1000/len(samples)+1)
	}
	for _, rules := range randombook.Systems {
		for seed := range uint64(60) {
			record(fmt.Sprint("random-", rules, seed), parse(randombook.New(seed, rules)), 6)
		}
	}
	for seed := range uint64(240) {
		record(fmt.Sprint("house-", seed), parse(randombook.WithHouseRules(seed)), 6)
	}
	record("raw", parse(fixture("raw")), 30)
	record("circle", parse(fixture("circle")), 6)
	for name, book := range recipes(t) {
		record("recipe-"+name, book, 10)
	}
	for _, rules := range []string{"classic", "duel", "none"} {
		record("corners-"+rules, parse(strings.Replace(fixture("corners"), "classic", rules, 1)), 60)
	}
	for i, book := range caseBooks() {
		record(fmt.Sprint("case-", i), book, 3)
	}
	testenv.Node(t, "testdata/parity.test.mjs", "PLAYS="+dir, "ENGINE="+shippedEngine(t))
}

// shippedEngine is the path of the engine, minified as it is in a page.
func shippedEngine(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	writeFile(t, dir, "engine.mjs", bundle(t, "testdata/engine.mjs", i18n.English).OutputFiles[0].Contents)
	return filepath.Join(dir, "engine.mjs")
}

// caseBooks are mostly faulty drafts, which the page must play as the engine does.
func caseBooks() []*schema.Book {
	var books []*schema.Book
	_ = filepath.WalkDir(testenv.Path("internal/dev/testenv/cases"), func(path string, _ fs.DirEntry, _ error) error {
		if filepath.Ext(path) == ".md" {
			if manuscript, err := parser.Load(path); err == nil && len(manuscript.Book.Paragraphs) > 0 {
				books = append(books, manuscript.Book)
			}
		}
		return nil
	})
	return books
}

// randomPlay starts every other play at a random paragraph, so that the depths of a book are played too.
func randomPlay(game *engine.Game, seed uint64) play {
	const longest = 80
	random := rand.New(rand.NewPCG(seed, 2))
	source := &recorder{Source: dice.NewSeeded(seed)}
	p := play{Start: game.Book.Start}
	if seed%2 == 1 {
		p.Start = game.Book.Paragraphs[random.IntN(len(game.Book.Paragraphs))].ID
	}
	edits := effectsOf(game.Book)
	state, events := game.Start(game.RollHero(source), p.Start, source)
	for m := (move{}); len(p.Moves) < longest; {
		m.Faces, m.State, m.Options, m.Events = source.take(), game.Snapshot(state), game.Options(state), events
		p.Moves = append(p.Moves, m)
		switch actions := game.Actions(state); {
		case random.IntN(12) == 0:
			m = move{Edit: &edits[random.IntN(len(edits))]}
			state, events = game.Edit(state, *m.Edit, source)
		case len(actions) == 0:
			return p
		default:
			m = move{Action: &actions[random.IntN(len(actions))]}
			state, events, _ = game.Apply(state, *m.Action, source)
		}
	}
	return p
}

func effectsOf(book *schema.Book) []schema.Effect {
	effects := []schema.Effect{{Op: schema.Loss, Score: schema.Defence, Amount: dice.Two}, {Op: schema.Loss, Score: schema.Stamina, Amount: schema.Dice{Bonus: 3}}}
	for i := range book.Paragraphs {
		engine.EachEffect(&book.Paragraphs[i], func(e *schema.Effect) {
			if e.Op != schema.Pick && e.By == nil {
				effects = append(effects, *e)
			}
		})
	}
	return effects
}

func paragraphIDs(book *schema.Book) []string {
	var ids []string
	for i := range book.Paragraphs {
		ids = append(ids, book.Paragraphs[i].ID)
	}
	return ids
}

// visitsAsked lists the only paragraphs whose visits the Go engine remembers.
func visitsAsked(book *schema.Book) []string {
	asked := []string{}
	note := func(c *schema.Condition) {
		engine.EachQuestion(c, func(question *schema.Condition) {
			if question.Op == schema.Visited && !slices.Contains(asked, question.Name) {
				asked = append(asked, question.Name)
			}
		})
	}
	engine.New(book).EachPart(func(p *schema.Paragraph) { engine.EachCondition(p, note) })
	return asked
}
