package player

import (
	"hash/fnv"
	"strconv"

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
