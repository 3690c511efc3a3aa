package schema

import (
	"encoding/binary"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"gbtool/internal/base/parallel"
)

// A paragraph's shape is all that the graph's schema can tell about it: everything but the wording of strings that the schema
// leaves free, and the size of numbers that it bounds only at 0. Paragraphs of one shape are all valid or all invalid,
// so one of each is validated, which is many times quicker.

// shaper appends a value's shape to a key.
type shaper func(key []byte, value reflect.Value) []byte

var paragraphShaper = sync.OnceValue(func() shaper {
	return shapers{}.of(reflect.TypeFor[Paragraph](), itemsOf(graphValidator().Properties["paragraphs"]))
})

func oneOfEachShape(paragraphs []Paragraph) []Paragraph {
	shape := paragraphShaper()
	var mu sync.Mutex
	first := map[string]int{}
	parallel.Batches(len(paragraphs), 64, func(from, to int) {
		var key []byte
		for i := from; i < to; i++ {
			key = shape(key[:0], reflect.ValueOf(&paragraphs[i]).Elem())
			mu.Lock()
			if earliest, seen := first[string(key)]; !seen || i < earliest {
				first[string(key)] = i
			}
			mu.Unlock()
		}
	})
	distinct := paragraphs[:0:0]
	for _, i := range slices.Sorted(maps.Values(first)) {
		distinct = append(distinct, paragraphs[i])
	}
	return distinct
}

// shapers holds those made so far for structs, since blocks and conditions hold their own kind.
type shapers map[*jsonschema.Schema]*shaper

// of makes the shaper of a type under a schema. With no schema, every detail counts.
func (made shapers) of(t reflect.Type, s *jsonschema.Schema) shaper {
	for s != nil && s.Ref != nil {
		s = s.Ref
	}
	switch kind := t.Kind(); {
	case kind == reflect.Bool:
		return func(key []byte, v reflect.Value) []byte { return appendFlag(key, v.Bool()) }
	case isFree(s, "string") && s.MinLength <= 1:
		return func(key []byte, v reflect.Value) []byte { return appendFlag(key, v.IsZero()) }
	case kind == reflect.Int && isFree(s, "integer") && (s.Minimum == nil || s.Minimum.Sign() == 0):
		return func(key []byte, v reflect.Value) []byte { return appendFlag(appendFlag(key, v.Int() < 0), v.Int() > 0) }
	case kind == reflect.Int:
		return func(key []byte, v reflect.Value) []byte { return binary.AppendVarint(key, v.Int()) }
	case kind == reflect.String:
		return func(key []byte, v reflect.Value) []byte {
			return append(binary.AppendVarint(key, int64(v.Len())), v.String()...)
		}
	case kind == reflect.Pointer:
		inner := made.of(t.Elem(), s)
		return func(key []byte, v reflect.Value) []byte {
			if key = appendFlag(key, v.IsNil()); v.IsNil() {
				return key
			}
			return inner(key, v.Elem())
		}
	case kind == reflect.Slice:
		inner := made.of(t.Elem(), itemsOf(s))
		return func(key []byte, v reflect.Value) []byte {
			key = binary.AppendVarint(appendFlag(key, v.IsNil()), int64(v.Len()))
			for i := range v.Len() {
				key = inner(key, v.Index(i))
			}
			return key
		}
	}
	return made.ofStruct(t, s)
}

func (made shapers) ofStruct(t reflect.Type, s *jsonschema.Schema) shaper {
	if known := made[s]; known != nil {
		return func(key []byte, v reflect.Value) []byte { return (*known)(key, v) }
	}
	var paths [][]int
	var fields []shaper
	whole := shaper(func(key []byte, v reflect.Value) []byte {
		for i, field := range fields {
			key = field(key, v.FieldByIndex(paths[i]))
		}
		return key
	})
	var properties map[string]*jsonschema.Schema
	if s != nil {
		made[s], properties = &whole, s.Properties
	}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !field.Anonymous {
			paths, fields = append(paths, field.Index), append(fields, made.of(field.Type, properties[name]))
		}
	}
	return whole
}

// isFree reports whether a schema asks for a type and, beyond a lower bound, nothing more.
func isFree(s *jsonschema.Schema, jsonType string) bool {
	return s != nil && len(s.Types) == 1 && s.Types[0] == jsonType &&
		s.Enum == nil && s.Constant == nil && s.Pattern == nil && s.Format == "" && s.MaxLength < 0 && s.Maximum == nil
}

func itemsOf(s *jsonschema.Schema) *jsonschema.Schema {
	if s == nil {
		return nil
	}
	items, _ := s.Items.(*jsonschema.Schema)
	return items
}

func appendFlag(key []byte, flag bool) []byte {
	if flag {
		return append(key, 1)
	}
	return append(key, 0)
}
