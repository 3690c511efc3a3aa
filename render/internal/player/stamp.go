package player

import (
	"hash/fnv"
	"io"
	"slices"
	"strconv"

	"gbtool/schema"
)

// stamp fingerprints the rules of each paragraph and of the whole book, so that a saved game can tell what has changed.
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
		rules, err := encode([]any{p.Steps, p.Leaving, p.Choices, p.Enemies})
		if err != nil {
			return err
		}
		p.Stamp = fingerprint(rules)
		if slices.ContainsFunc(p.Steps, func(step schema.Step) bool { return step.Fight != nil }) {
			p.Stamp = fingerprint(rules, robots) // a fight under way refers to the robot's rules too
		}
		whole = append(whole, []byte(p.ID+" "+p.Stamp+" "+p.Print+" "))
	}
	e.Build = fingerprint(whole...)
	return nil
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
	hash := fnv.New64a()
	writeWords(hash, blocks)
	return strconv.FormatUint(hash.Sum64(), 36)
}

func writeWords(w io.Writer, blocks []schema.Block) {
	for _, block := range blocks {
		writeWords(w, block.Blocks)
		for _, span := range block.Spans {
			if !span.Number {
				_, _ = io.WriteString(w, span.Text)
			}
		}
	}
}
