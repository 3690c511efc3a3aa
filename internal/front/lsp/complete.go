package lsp

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/markwords"
	"gbtool/internal/book/system"
	"gbtool/internal/change/refactor"
	"gbtool/lint"
	"gbtool/parser"
)

// completer gathers what could replace the word before the cursor.
type completer struct {
	*view
	items    []completionItem
	replaces span
}

func (v *view) complete(p *params) (any, error) {
	offset := offsetOf(v.file.Text, p.Position)
	before := v.file.Text[:offset]
	lead := strings.TrimRightFunc(before, isNameRune)
	c := &completer{view: v, items: []completionItem{}, replaces: span{positionOf(v.file, len(lead)), positionOf(v.file, offset)}}
	line := lead[strings.LastIndexAny(lead, "\r\n")+1:]
	switch clause, inMark := clauseBefore(lead); {
	case inMark && v.paragraphAt(p.Position) != nil:
		c.inMark(clause, len(lead))
	case strings.HasSuffix(line, "[["):
		c.paragraphs("%s", closer(v.file.Text[offset:], "]]"))
	case strings.HasSuffix(line, "](#"):
		c.paragraphs("%s", closer(v.file.Text[offset:], ")"))
	case strings.TrimSpace(line) == "start:":
		c.paragraphs("%s", "")
	case endsLinkPhrase(line):
		c.paragraphs("[[%s]]", "")
	}
	return c.items, nil
}

func isNameRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '-' || r == '_'
}

// closer is empty when the editor has already closed the bracket.
func closer(after, bracket string) string {
	if strings.HasPrefix(strings.TrimLeftFunc(after, isNameRune), bracket[:1]) {
		return ""
	}
	return bracket
}

// clauseBefore is the clause being typed at the end of text, if that is inside a mark.
func clauseBefore(text string) (string, bool) {
	open := strings.LastIndexAny(text, "{}\r\n")
	if open < 0 || text[open] != '{' || strings.HasSuffix(text[:open], `\`) || strings.HasPrefix(text[open:], "{#") {
		return "", false
	}
	return strings.TrimLeft(text[strings.LastIndexAny(text, "{;")+1:], " "), true
}

func isCondition(clause string) bool {
	return slices.ContainsFunc(strings.Fields(clause), func(word string) bool { return markwords.InEnglish(word) == "if" })
}

// endsLinkPhrase asks the parser whether a number typed next would be a link.
func endsLinkPhrase(line string) bool {
	const longestPhrase, probe = 80, "987654"
	if !strings.HasSuffix(strings.TrimRight(line, "*§"), " ") {
		return false
	}
	tail := strings.ToValidUTF8(line[max(0, len(line)-longestPhrase):], "")
	m, err := parser.Parse("probe.md", []byte("## 1\n\n"+strings.TrimRight(tail, "*")+probe+".\n"))
	return err == nil && slices.ContainsFunc(m.References, func(ref parser.Reference) bool { return ref.ID == probe && !ref.Defines })
}

func (c *completer) add(label, text string, kind int, detail string) {
	item := completionItem{Label: label, Kind: kind, Detail: detail, SortText: fmt.Sprintf("%06d", len(c.items)), TextEdit: textEdit{c.replaces, text}}
	item.FilterText = label
	if fold.String(label) != strings.ToLower(label) {
		item.FilterText += " " + fold.String(label)
	}
	c.items = append(c.items, item)
}

// paragraphs offers each one, with a name written in that format.
func (c *completer) paragraphs(nameFormat, suffix string) {
	for i := range c.m.Book.Paragraphs {
		p := &c.m.Book.Paragraphs[i]
		text, detail := p.ID, p.Title
		if p.Number == 0 {
			text = fmt.Sprintf(nameFormat, p.ID)
		}
		if detail == "" {
			detail = opening(p.Text, shortOpening)
		}
		c.add(p.ID, text+suffix, completesReference, detail)
	}
}

func (c *completer) names(kinds ...parser.ReferenceKind) {
	for _, kind := range kinds {
		for _, id := range c.declared(kind) {
			c.add(id, id, completesVariable, c.thing(refactor.Symbol{Kind: kind, ID: id}))
		}
	}
}

// inMark completes a clause, of which the word being typed, at offset, is not yet part.
func (c *completer) inMark(clause string, offset int) {
	words := strings.Fields(strings.NewReplacer("(", " ( ", ",", " , ").Replace(clause))
	if len(words) == 0 {
		c.phrases(clauses(), "")
		c.names(refactor.Counter)
		c.scores()
		return
	}
	typed := strings.Join(words, " ") + " "
	for i := range words {
		words[i] = markwords.InEnglish(words[i])
	}
	last := words[len(words)-1]
	if !isCondition(clause) && (last == "," || last == "and") {
		last = words[slices.IndexFunc(words, func(word string) bool { return word != "may" })]
	}
	kind := map[string]parser.ReferenceKind{
		"take": refactor.Item, "drop": refactor.Item, "note": refactor.Codeword, "erase": refactor.Codeword, "learn": refactor.Discipline,
		"pilot": refactor.Robot, "remount": refactor.Robot, "piloting": refactor.Robot,
	}[last]
	switch {
	case !strings.ContainsAny(c.file.Text[offset-1:offset], " (,"):
	case kind != "" && words[0] != "fight" && words[0] != "skill":
		c.names(kind)
	case last == "visited" || last == "secret":
		c.paragraphs("%s", "")
	case last == "allow":
		for _, rule := range lint.Rules() {
			c.add(rule.Name, rule.Name, completesKeyword, "")
		}
	case isCondition(clause) && slices.Contains([]string{"if", "not", "and", "or", "("}, last):
		c.names(refactor.Item, refactor.Codeword, refactor.Discipline, refactor.Counter)
		c.scores()
		c.phrases(questions(), "")
	default:
		c.phrases(clauses(), typed)
	}
}

// phrases offers the rest of those that start with what is typed, and that the book's rule system has. A French book has them in French first.
func (c *completer) phrases(list []phrase, typed string) {
	if c.m.Book.Lang == string(i18n.French) {
		list = slices.Concat(inFrench(list), list)
	}
	for _, p := range list {
		rest, ok := strings.CutPrefix(p.words, typed)
		offered := slices.ContainsFunc(c.items, func(item completionItem) bool { return item.Label == rest })
		if ok && !offered && p.suits(c.m.Book) {
			c.add(rest, rest, completesKeyword, p.detail(c.Lang))
		}
	}
}

// scores offers those of the book's own that no counter stands for.
func (c *completer) scores() {
	for _, score := range system.Of(c.m.Book).Scores {
		if score.Slot != "" && c.m.Book.System != nil && score.ID != string(score.Slot) {
			c.add(score.ID, score.ID, completesVariable, i18n.Name(score.Name, score.French).In(c.Lang))
		}
	}
}
