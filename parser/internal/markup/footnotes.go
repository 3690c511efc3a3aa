package markup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Footnotes are numbered afresh in each paragraph, and follow its text: a gamebook is not read in order.

// findFootnotes lists those that a parsed text defines, wherever goldmark has put them.
func (w *walker) findFootnotes(root ast.Node) {
	if !strings.Contains(w.Source.S, "[^") {
		return
	}
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if note, ok := node.(*east.Footnote); ok && entering {
			w.defined = append(w.defined, note)
		}
		return ast.WalkContinue, nil
	})
}

func (w *walker) call(node *bracketed, s style) {
	label := util.ToLinkReference(w.bytes[node.start+len("[^") : node.end-1])
	i := slices.IndexFunc(w.defined, func(note *east.Footnote) bool { return util.ToLinkReference(note.Ref) == label })
	if i < 0 {
		w.fault("markdown", Range{node.start, node.end},
			i18n.T("This footnote has no text, so its call is printed as it is."),
			i18n.T("Write it on a line that starts with `%s:`.").With(w.Source.S[node.start:node.end]))
		w.copy(node.start, node.end, s)
		return
	}
	w.callNote(w.defined[i], node, s)
}

func (w *walker) inlineNote(node *bracketed, s style) {
	reader := text.NewReader(w.bytes[:node.end-1])
	reader.Advance(node.start + len("^["))
	w.callNote(inlineMarkdown().Parse(reader), node, s)
}

func (w *walker) callNote(note ast.Node, call *bracketed, s style) {
	if !slices.Contains(w.called, note) {
		w.called = append(w.called, note)
	}
	w.reached = call.start
	// Two calls side by side would read as one number.
	if n := len(w.runs); n > 0 && w.runs[n-1].call {
		w.put(" ", style{call: true})
	}
	w.put(raised(slices.Index(w.called, note)+1), style{call: true, image: s.image})
	w.reached = call.end
}

func raised(number int) string {
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, strconv.Itoa(number))
}

// footnotes writes out the notes that were called, which may call others, and then the rest.
func (w *walker) footnotes() (blocks []block) {
	done, uncalled := 0, w.defined
	for done < len(w.called) || len(uncalled) > 0 {
		if done < len(w.called) {
			done++
			blocks = append(blocks, w.footnote(w.called[done-1], raised(done)+"\u00A0")...)
			continue
		}
		if !slices.Contains(w.called, ast.Node(uncalled[0])) {
			blocks = append(blocks, w.footnote(uncalled[0], "")...)
		}
		uncalled = uncalled[1:]
	}
	return blocks
}

func (w *walker) footnote(note ast.Node, number string) []block {
	start := w.out.Len()
	if first := note.FirstChild(); first != nil && first.Lines().Len() > 0 {
		w.reached = first.Lines().At(0).Start
	}
	if number != "" {
		w.put(number, style{call: true})
	}
	end := w.out.Len()
	blocks := w.children(note)
	if len(blocks) == 0 || blocks[0].kind != schema.Prose {
		blocks = slices.Insert(blocks, 0, block{Range: Range{start, end}, kind: schema.Prose})
		w.put(string(words.BlockBreak), style{})
	}
	blocks[0].Start = start
	for i := range blocks {
		if blocks[i].kind == schema.Prose {
			blocks[i].kind = schema.Footnote
		}
	}
	return blocks
}
