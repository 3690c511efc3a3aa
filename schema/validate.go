package schema

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"gbtool/internal/parallel"
)

// GraphSchema is the JSON Schema of a Book.
//
//go:embed graph.schema.json
var GraphSchema string

// FrontmatterSchema is the JSON Schema of a book's frontmatter.
//
//go:embed frontmatter.schema.json
var FrontmatterSchema string

var (
	graphValidator       = sync.OnceValue(func() *jsonschema.Schema { return compile(GraphSchema) })
	frontmatterValidator = sync.OnceValue(func() *jsonschema.Schema { return compile(FrontmatterSchema) })
)

func compile(source string) *jsonschema.Schema {
	const name = "gbtool:///schema.json"
	compiler := jsonschema.NewCompiler()
	// The library would otherwise follow references to files.
	compiler.LoadURL = func(address string) (io.ReadCloser, error) {
		return nil, fmt.Errorf("schema %s is not built in", address)
	}
	if err := compiler.AddResource(name, strings.NewReader(source)); err != nil {
		panic(err)
	}
	return compiler.MustCompile(name)
}

// Validate checks the book against GraphSchema.
func (b *Book) Validate() error {
	// A few paragraphs at a time, so that a huge book is never in memory twice. The first run takes the rest of the book alone.
	const batch = 8
	paragraphs := oneOfEachShape(b.Paragraphs)
	return parallel.Batches(batch+len(paragraphs), batch, func(from, to int) error {
		part := *b
		if part.Paragraphs = paragraphs[:0]; from > 0 {
			part = Book{Format: b.Format, Lang: b.Lang, Rules: b.Rules, Robots: []Robot{}, Paragraphs: paragraphs[from-batch : to-batch]}
		}
		encoded, err := json.Marshal(&part)
		if err != nil {
			return err
		}
		var value any
		decoder := json.NewDecoder(bytes.NewReader(encoded))
		decoder.UseNumber()
		return errors.Join(decoder.Decode(&value), graphValidator().Validate(value))
	})
}

// Violation is one way in which frontmatter breaks FrontmatterSchema.
type Violation struct {
	// Path leads to the value at fault, or to the unknown key.
	Path []string
	// Keyword is the schema keyword broken, such as "enum" or "additionalProperties".
	Keyword string
	// Allowed holds the keys, values, types or bound that the keyword allows.
	Allowed []string
}

// ValidateFrontmatter checks frontmatter, decoded as from JSON, against FrontmatterSchema.
func ValidateFrontmatter(value any) []Violation {
	failure, ok := errors.AsType[*jsonschema.ValidationError](frontmatterValidator().Validate(value))
	if !ok {
		return nil
	}
	var rules any
	_ = json.Unmarshal([]byte(FrontmatterSchema), &rules)
	return violations(failure, rules, value)
}

func violations(failure *jsonschema.ValidationError, rules, value any) []Violation {
	var found []Violation
	for _, cause := range failure.Causes {
		found = append(found, violations(cause, rules, value)...)
	}
	if len(found) > 0 {
		return found
	}
	_, fragment, _ := strings.Cut(failure.AbsoluteKeywordLocation, "#")
	path, rulePath := pointer(failure.InstanceLocation), pointer(fragment)
	violation := Violation{Path: path, Keyword: rulePath[len(rulePath)-1]}
	if violation.Keyword != "additionalProperties" {
		rule := descend(rules, rulePath)
		choices, isList := rule.([]any)
		if !isList {
			choices = []any{rule}
		}
		for _, choice := range choices {
			text, _ := json.Marshal(choice)
			violation.Allowed = append(violation.Allowed, strings.Trim(string(text), `"`))
		}
		return []Violation{violation}
	}
	known, _ := descend(rules, append(rulePath[:len(rulePath)-1], "properties")).(map[string]any)
	given, _ := descend(value, path).(map[string]any)
	violation.Allowed = slices.Sorted(maps.Keys(known))
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if known[key] == nil {
			violation.Path = append(slices.Clone(path), key)
			found = append(found, violation)
		}
	}
	return found
}

func pointer(location string) []string {
	path := strings.Split(location, "/")[1:]
	for i, step := range path {
		step, _ = url.PathUnescape(step)
		path[i] = strings.NewReplacer("~1", "/", "~0", "~").Replace(step)
	}
	return path
}

func descend(value any, path []string) any {
	for _, key := range path {
		object, _ := value.(map[string]any)
		value = object[key]
	}
	return value
}
