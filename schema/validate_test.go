package schema

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func validParagraph() Paragraph {
	guard := Guard{On: &Outcome{Kind: Win}, If: &Condition{Op: Not, Args: []Condition{{Op: HasItem, Name: "key"}}}}
	return Paragraph{
		ID: "1", Number: 1, At: Position{File: "a:b.md", Line: 1, Column: 4}, Choices: []Choice{{To: "2", Guard: guard}},
		Enemies: []Enemy{{Kind: DuelEnemy, Defence: 5, Damage: Dice{1, 6, -2}}}, Steps: []Step{{Fight: &Fight{Enemies: []int{0}}}},
		Text: []Block{{Kind: List, Blocks: []Block{{Kind: Prose, Spans: []Span{{Text: "a", Choice: 1}}}}}},
	}
}

func bookOf(paragraphs ...Paragraph) *Book {
	return &Book{Format: Format, Lang: "en", Rules: Classic, Robots: []Robot{}, Paragraphs: paragraphs}
}

// Each fault stands in a paragraph that is otherwise the twin of a valid one, so it must change the shape.
func TestValidateFindsEveryFault(t *testing.T) {
	if err := bookOf(validParagraph(), validParagraph()).Validate(); err != nil {
		t.Fatal(err)
	}
	for name, spoil := range map[string]func(*Paragraph){
		"no id":           func(p *Paragraph) { p.ID = "" },
		"a number":        func(p *Paragraph) { p.Number = -1 },
		"null choices":    func(p *Paragraph) { p.Choices = nil },
		"no target":       func(p *Paragraph) { p.Choices[0].To = "" },
		"an outcome":      func(p *Paragraph) { p.Choices[0].On.Kind = "won" },
		"a deep operator": func(p *Paragraph) { p.Choices[0].If.Args[0].Op = "itme" },
		"dice":            func(p *Paragraph) { p.Enemies[0].Damage.Sides = -6 },
		"no enemy":        func(p *Paragraph) { p.Steps[0].Fight.Enemies = []int{} },
		"a deep span":     func(p *Paragraph) { p.Text[0].Blocks[0].Spans[0].Choice = -1 },
	} {
		spoilt := validParagraph()
		if spoil(&spoilt); bookOf(validParagraph(), spoilt).Validate() == nil {
			t.Errorf("%s passes", name)
		}
	}
}

func TestTheSchemaUsesOnlyKeywordsThatShapesAccountFor(t *testing.T) {
	known := strings.Fields("$schema $ref title description definitions type required properties additionalProperties items enum pattern minimum minLength minItems")
	var walk func(rule map[string]any)
	walk = func(rule map[string]any) {
		for keyword, value := range rule {
			inner, _ := value.(map[string]any)
			switch {
			case !slices.Contains(known, keyword):
				t.Errorf("shape.go does not know %q", keyword)
			case keyword == "properties" || keyword == "definitions":
				for _, property := range inner {
					named, _ := property.(map[string]any)
					walk(named)
				}
			default:
				walk(inner)
			}
		}
	}
	var root map[string]any
	if err := json.Unmarshal([]byte(GraphSchema), &root); err != nil {
		t.Fatal(err)
	}
	walk(root)
}

func TestAGraphReadsBackFromJSON(t *testing.T) {
	book := bookOf(validParagraph())
	encoded, _ := json.Marshal(book)
	var decoded Book
	if err := json.Unmarshal(encoded, &decoded); err != nil || !reflect.DeepEqual(&decoded, book) {
		t.Errorf("%v: %s", err, encoded)
	}
	if !regexp.MustCompile(`"at":"a:b.md:1:4".*"damage":"1d6-2"`).Match(encoded) {
		t.Errorf("got %s", encoded)
	}
}
