package schema

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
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
	// A few paragraphs at a time, so that a huge book is never in memory twice. The first run takes the rest of the book alone.
	const batch = 8
	paragraphs := oneOfEachShape(b.Paragraphs)
	return parallel.TryBatches(batch+len(paragraphs), batch, func(from, to int) error {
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
