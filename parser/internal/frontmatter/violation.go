package frontmatter

import (
	"encoding/json"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"gbtool/internal/base/validator"
	"gbtool/schema"
)

var compiledSchema = sync.OnceValue(func() *jsonschema.Schema { return validator.Compile(schema.FrontmatterSchema) })

// violation is one way in which frontmatter breaks schema.FrontmatterSchema.
type violation struct {
	// Path leads to the value at fault, or to the unknown key.
	Path []string
	// Keyword is the schema keyword broken, such as "enum" or "additionalProperties".
	Keyword string
	// Allowed holds the keys, values, types or bound that the keyword allows.
	Allowed []string
}

// validate checks frontmatter, decoded as from JSON, against schema.FrontmatterSchema.
func validate(value any) []violation {
	failure, ok := errors.AsType[*jsonschema.ValidationError](compiledSchema().Validate(value))
	if !ok {
		return nil
	}
	var rules any
	_ = json.Unmarshal([]byte(schema.FrontmatterSchema), &rules)
	// The library goes through keys in no fixed order.
	list := violations(failure, rules, value)
	slices.SortStableFunc(list, func(a, b violation) int { return slices.Compare(a.Path, b.Path) })
	return list
}

func violations(failure *jsonschema.ValidationError, rules, value any) []violation {
	var list []violation
	for _, cause := range failure.Causes {
		list = append(list, violations(cause, rules, value)...)
	}
	if len(list) > 0 {
		return list
	}
	_, fragment, _ := strings.Cut(failure.AbsoluteKeywordLocation, "#")
	path, rulePath := pointer(failure.InstanceLocation), pointer(fragment)
	broken := violation{Path: path, Keyword: rulePath[len(rulePath)-1]}
	if broken.Keyword != "additionalProperties" {
		rule := descend(rules, rulePath)
		choices, isList := rule.([]any)
		if !isList {
			choices = []any{rule}
		}
		for _, choice := range choices {
			text, _ := json.Marshal(choice)
			broken.Allowed = append(broken.Allowed, strings.Trim(string(text), `"`))
		}
		return []violation{broken}
	}
	known, _ := descend(rules, append(rulePath[:len(rulePath)-1], "properties")).(map[string]any)
	given, _ := descend(value, path).(map[string]any)
	broken.Allowed = slices.Sorted(maps.Keys(known))
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if known[key] == nil {
			broken.Path = append(slices.Clone(path), key)
			list = append(list, broken)
		}
	}
	return list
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
