package lint

import (
	"slices"
	"sync"

	"gbtool/internal/book/source"
	"gbtool/internal/game/prove"
	"gbtool/parser"
	"gbtool/schema"
)

// Draft checks the manuscripts of one parser.Draft. While only words change, it does not search the book's plays again,
// which can take far longer than all the other rules. The zero value is ready.
type Draft struct {
	mu     sync.Mutex
	last   *parser.Manuscript
	proofs proofs
}

// proofs holds what the prover found, by the name of each rule.
type proofs map[string]prove.Proof

// Check gives the same findings as the package's Check.
func (d *Draft) Check(m *parser.Manuscript) []Finding {
	d.mu.Lock()
	defer d.mu.Unlock()
	p := newPass(m, d.proofsFor(m))
	findings := p.run()
	d.last, d.proofs = m, p.proofs
	return findings
}

// proofsFor moves the last proofs to where their paragraphs now stand. It gives nil if they no longer hold.
func (d *Draft) proofsFor(m *parser.Manuscript) proofs {
	if d.last == nil || !m.HasRulesOf(d.last) {
		return nil
	}
	index, moved := sync.OnceValue(m.Book.Index), proofs{}
	for rule, proof := range d.proofs {
		proof.Faults = slices.Clone(proof.Faults)
		for i := range proof.Faults {
			fault := &proof.Faults[i]
			at := index()[fault.Paragraph.ID]
			if sourceOf(m, at) != sourceOf(d.last, at) {
				return nil
			}
			was, is := fault.Paragraph, &m.Book.Paragraphs[at]
			fault.Paragraph = is
			fault.At.Line += is.At.Line - was.At.Line
			fault.At.Offset += is.At.Offset - was.At.Offset
		}
		moved[rule] = proof
	}
	return moved
}

// sourceOf is a paragraph's text, up to the next one.
func sourceOf(m *parser.Manuscript, index int) string {
	start, next := m.Book.Paragraphs[index].At, schema.Position{}
	if index+1 < len(m.Book.Paragraphs) {
		next = m.Book.Paragraphs[index+1].At
	}
	text := m.Files[slices.IndexFunc(m.Files, func(file *source.File) bool { return file.Name == start.File })].Text
	if next.File == start.File {
		text = text[:next.Offset]
	}
	return text[start.Offset:]
}
