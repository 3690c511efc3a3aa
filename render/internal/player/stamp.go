package player

import (
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"

	"gbtool/render/internal/document"
	"gbtool/schema"
)

// fingerprint adds a short hash of parts. Saved games hold these to tell what has changed in their book,
// so what goes into one is part of the save format.
func fingerprint(out []byte, parts ...[]byte) []byte {
	hash := fnv.New64a()
	for _, part := range parts {
		_, _ = hash.Write(part)
	}
	return strconv.AppendUint(out, hash.Sum64(), 36)
}

// appendWords leaves out the numbers of links, so that a paragraph is known again after a renumbering.
func appendWords(text []byte, blocks []schema.Block) []byte {
	for _, block := range blocks {
		text = appendWords(text, block.Blocks)
		for _, span := range block.Spans {
			if !span.Number {
				text = append(text, span.Text...)
			}
		}
	}
	return text
}

// Fingerprints gives the `build` of the page, and the `print` of each paragraph by its id.
func Fingerprints(d *document.Document) (build string, prints map[string]string, err error) {
	parts, err := bookData(d.OnScreen())
	if err != nil {
		return "", nil, err
	}
	var page struct {
		Build      string
		Paragraphs []struct{ ID, Print string }
	}
	err = json.Unmarshal(slices.Concat(parts...), &page)
	prints = map[string]string{}
	for _, p := range page.Paragraphs {
		prints[p.ID] = p.Print
	}
	return page.Build, prints, err
}
