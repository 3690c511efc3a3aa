package player

import (
	"hash/fnv"
	"slices"
	"strconv"

	"gbtool/schema"
)

// stamp finishes the fingerprints of the paragraphs and makes that of the book, so that a saved game can tell what has changed.
func (e *edition) stamp() error {
	robots, err := encode(e.Robots)
	if err != nil {
		return err
	}
	declared, err := encode([]any{e.Items, e.Counters, e.Codewords, e.Disciplines})
	if err != nil {
		return err
	}
	whole := [][]byte{robots, declared}
	for i := range e.Paragraphs {
		p := &e.Paragraphs[i]
		if slices.ContainsFunc(p.Steps, func(step schema.Step) bool { return step.Fight != nil }) {
			p.Stamp = fingerprint([]byte(p.Stamp), robots) // a fight under way refers to the robot's rules too
		}
		whole = append(whole, []byte(p.ID+" "+p.Stamp+" "+p.Print+" "))
	}
	e.Build = fingerprint(whole...)
	return nil
}

func rulesStamp(p *schema.Paragraph) (string, error) {
	rules, err := encode([]any{p.Steps, p.Leaving, p.Choices, p.Enemies})
	return fingerprint(rules), err
}

func fingerprint(parts ...[]byte) string {
	hash := fnv.New64a()
	for _, part := range parts {
		_, _ = hash.Write(part)
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}

// textPrint fingerprints a paragraph's words without its links' numbers, so that it is known again after a renumbering.
func textPrint(blocks []schema.Block) string {
	return fingerprint(appendWords(make([]byte, 0, 1024), blocks))
}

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
