package schema

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"runtime"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"gbtool/internal/base/parallel"
	"gbtool/internal/base/validator"
)

// GraphSchema is the JSON Schema of a Book.
//
//go:embed graph.schema.json
var GraphSchema string

// FrontmatterSchema is the JSON Schema of a book's frontmatter.
//
//go:embed frontmatter.schema.json
var FrontmatterSchema string

var graphValidator = sync.OnceValue(func() *jsonschema.Schema { return validator.Compile(GraphSchema) })

// Validate checks the book against GraphSchema.
func (b *Book) Validate() error {
	// A long book has a share of its paragraphs on each core. The first share takes the rest of the book too.
	share := max(1000, len(b.Paragraphs)/runtime.GOMAXPROCS(0)+1)
	return parallel.TryBatches(len(b.Paragraphs)+1, share, func(from, to int) error {
		part := *b
		if from > 0 {
			part = Book{Format: b.Format, Lang: b.Lang, Rules: b.Rules, Robots: []Robot{}}
		}
		part.Paragraphs = b.Paragraphs[from:min(to, len(b.Paragraphs))]
		samples := samplesOf(&part, graphValidator())
		return parallel.TryBatches(len(samples), 16, func(from, to int) error { return validate(samples[from:to]) })
	})
}

func validate(samples []sample) error {
	objects := make([]any, len(samples))
	for i, s := range samples {
		objects[i] = abridged(s.value).Addr().Interface()
	}
	encoded, err := json.Marshal(objects)
	if err != nil {
		return err
	}
	var values []any
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	err = decoder.Decode(&values)
	for i, value := range values {
		err = errors.Join(err, samples[i].schema.Validate(value))
	}
	return err
}
