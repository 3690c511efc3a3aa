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

// Each fault stands in a paragraph that is otherwise the twin of a valid one, so it must become a sample.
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

func TestTheSchemaUsesOnlyKeywordsThatSamplesAccountFor(t *testing.T) {
	known := strings.Fields("$schema $ref title description definitions type required properties additionalProperties items enum pattern minimum minLength minItems")
	var walk func(rule map[string]any)
	walk = func(rule map[string]any) {
		for keyword, value := range rule {
			inner, _ := value.(map[string]any)
			switch {
			case !slices.Contains(known, keyword):
				t.Errorf("sample.go does not know %q", keyword)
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

// Spoiling any one value of a book's last paragraph must give the same verdict as validating the whole of its JSON.
func TestSamplesJudgeAsTheWholeGraphDoes(t *testing.T) {
	book := bookOf(validParagraph(), validParagraph())
	book.Paragraphs[1].Choices = slices.Concat(validParagraph().Choices, validParagraph().Choices)
	refused := 0
	try := func(place reflect.Value, spoilt any) {
		was := reflect.ValueOf(place.Interface())
		place.Set(reflect.ValueOf(spoilt).Convert(place.Type()))
		defer place.Set(was)
		encoded, _ := json.Marshal(book)
		var whole any
		_ = json.Unmarshal(encoded, &whole)
		want := graphValidator().Validate(whole)
		if got := book.Validate(); (got == nil) != (want == nil) {
			t.Errorf("got %v, want %v, for %s", got, want, encoded)
		}
		if want != nil {
			refused++
		}
	}
	var spoil func(reflect.Value)
	spoil = func(v reflect.Value) {
		if !v.IsValid() {
			return
		}
		try(v, reflect.Zero(v.Type()).Interface())
		switch v.Kind() {
		case reflect.Int:
			try(v, -1)
		case reflect.String:
			try(v, "odd")
		case reflect.Pointer:
			try(v, reflect.New(v.Type().Elem()).Interface())
			spoil(v.Elem())
		case reflect.Slice:
			try(v, reflect.MakeSlice(v.Type(), 0, 0).Interface())
			try(v, reflect.MakeSlice(v.Type(), 1, 1).Interface())
			for i := range v.Len() {
				spoil(v.Index(i))
			}
		case reflect.Struct:
			for i := range v.NumField() {
				spoil(v.Field(i))
			}
		}
	}
	spoil(reflect.ValueOf(&book.Paragraphs[1]).Elem())
	if refused < 50 {
		t.Errorf("only %d books were invalid", refused)
	}
}
