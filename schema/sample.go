package schema

import (
	"reflect"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

// The graph's schema judges each field of an object alone, and cannot tell most values of a field apart: any wording of a
// free string is as good as another. So a book is valid if its samples are, and they are many times quicker to validate:
// each object that is the first to hold some kind of value in one of its fields.

// sample is an object, and the part of the schema that it must meet.
type sample struct {
	value  reflect.Value
	schema *jsonschema.Schema
}

// sampler picks the samples of one book.
type sampler struct {
	samples []sample
	// objects holds the one probe of each kind of object, wherever that stands.
	objects map[objectKind]probe
}

type objectKind struct {
	goType reflect.Type
	schema *jsonschema.Schema
}

type field struct {
	index []int
	probe probe
}

// probe reports whether a value is the first of its kind in its place. It adds the samples that lie inside it.
type probe func(reflect.Value) bool

func samplesOf(b *Book, s *jsonschema.Schema) []sample {
	all := sampler{objects: map[objectKind]probe{}}
	all.probe(reflect.TypeFor[Book](), s)(reflect.ValueOf(b).Elem())
	return all.samples
}

func (all *sampler) probe(t reflect.Type, s *jsonschema.Schema) probe {
	s = resolved(s)
	var seen kinds
	switch kind := t.Kind(); {
	case s == nil || kind == reflect.Bool || isFree(s, "string") && s.MinLength <= 1:
		return func(v reflect.Value) bool { return seen.add(v.IsZero(), false) }
	case kind == reflect.Int && isFree(s, "integer") && (s.Minimum == nil || s.Minimum.Sign() == 0):
		return func(v reflect.Value) bool { return seen.add(v.Int() == 0, v.Int() < 0) }
	case kind == reflect.Map:
		return func(reflect.Value) bool { return true }
	case kind == reflect.Pointer:
		inner := all.probe(t.Elem(), s)
		return func(v reflect.Value) bool {
			holdsNew := !v.IsNil() && inner(v.Elem())
			return seen.add(v.IsNil(), false) || holdsNew
		}
	case kind == reflect.Slice:
		items, _ := s.Items.(*jsonschema.Schema)
		inner := all.probe(t.Elem(), items)
		return func(v reflect.Value) bool {
			isNew := seen.add(v.IsNil(), v.Len() < max(1, s.MinItems))
			for i := range v.Len() {
				isNew = inner(v.Index(i)) || isNew
			}
			return isNew
		}
	case kind == reflect.Struct && s.Properties != nil:
		return all.objectProbe(t, s)
	case kind == reflect.String:
		return byValue(reflect.Value.String)
	}
	return byValue(reflect.Value.Interface)
}

// kinds is a set of kinds of value, a bit for each.
type kinds uint8

func (seen *kinds) add(isZero, isBelowBound bool) (isNew bool) {
	kind := kinds(1)
	if isZero {
		kind <<= 1
	}
	if isBelowBound {
		kind <<= 2
	}
	isNew = *seen&kind == 0
	*seen |= kind
	return isNew
}

// byValue is the probe of a place where every detail counts.
func byValue[T comparable](read func(reflect.Value) T) probe {
	var zero kinds
	var last T
	seen := map[T]bool{}
	return func(v reflect.Value) bool {
		if v.IsZero() {
			return zero.add(true, false)
		}
		value := read(v)
		isNew := value != last && !seen[value]
		if isNew {
			seen[value] = true
		}
		last = value
		return isNew
	}
}

func (all *sampler) objectProbe(t reflect.Type, s *jsonschema.Schema) probe {
	if known := all.objects[objectKind{t, s}]; known != nil {
		return known
	}
	// Fields are looked into only once an object is met, as most kinds never are.
	var fields []field
	all.objects[objectKind{t, s}] = func(v reflect.Value) bool {
		isNew := fields == nil
		if isNew {
			fields = all.fieldsOf(t, s)
		}
		for i := range fields {
			isNew = fields[i].probe(v.FieldByIndex(fields[i].index)) || isNew
		}
		if isNew {
			all.samples = append(all.samples, sample{v, s})
		}
		return false
	}
	return all.objects[objectKind{t, s}]
}

// fieldsOf lists those in which an object could break its schema.
func (all *sampler) fieldsOf(t reflect.Type, s *jsonschema.Schema) []field {
	fields := []field{}
	for _, f := range reflect.VisibleFields(t) {
		name, omits, _ := strings.Cut(f.Tag.Get("json"), ",")
		mayBeMissed := omits != "" && slices.Contains(s.Required, name)
		if !f.Anonymous && name != "-" && (mayBeMissed || !takesAny(resolved(s.Properties[name]), f.Type)) {
			fields = append(fields, field{f.Index, all.probe(f.Type, s.Properties[name])})
		}
	}
	return fields
}

// takesAny reports whether a schema takes every value of a type.
func takesAny(s *jsonschema.Schema, t reflect.Type) bool {
	switch {
	case t.Kind() == reflect.String || t == reflect.TypeFor[Position]():
		return isFree(s, "string") && s.MinLength <= 0
	case t.Kind() == reflect.Int:
		return isFree(s, "integer") && s.Minimum == nil
	}
	return t.Kind() == reflect.Bool && isFree(s, "boolean")
}

// isFree reports whether a schema asks for a type and, beyond a lower bound, nothing more.
func isFree(s *jsonschema.Schema, jsonType string) bool {
	return s != nil && len(s.Types) == 1 && s.Types[0] == jsonType && s.Enum == nil && s.Pattern == nil
}

func resolved(s *jsonschema.Schema) *jsonschema.Schema {
	for s != nil && s.Ref != nil {
		s = s.Ref
	}
	return s
}

// abridged is a copy of an object with only the first of each list of objects, which have samples of their own.
func abridged(object reflect.Value) reflect.Value {
	short := reflect.New(object.Type()).Elem()
	short.Set(object)
	for i := range short.NumField() {
		if list := short.Field(i); list.Kind() == reflect.Slice && list.Len() > 0 && list.Index(0).Kind() == reflect.Struct {
			list.Set(reflect.Append(list.Slice3(0, 0, 0), abridged(list.Index(0))))
		}
	}
	return short
}
