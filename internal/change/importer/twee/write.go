package twee

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

func (s *story) write(p *passage) {
	s.At = p.at
	tokens, title := withoutOwnHeading(p)
	s.Heading(draft.Paragraph, p.name, title)
	rules := s.variables.plan(p)
	for _, e := range rules.effects {
		s.At = e.at
		if clauses := s.variables.clauses(e.changes); len(clauses) > 0 {
			s.MarkAlone(append(e.guard.clause(), clauses...)...)
		}
	}
	if rules.racing {
		s.Lose(i18n.T("When two go-tos both hold, SugarCube passes through the first and stops at the last. Here only the last is taken."))
	}
	// shown holds the clause that shows the text of each open scope.
	inHeading, showing, shown := false, shownScopes(p, rules), []string{""}
	for n, t := range tokens {
		i, show := n+len(p.tokens)-len(tokens), shown[len(shown)-1]
		s.At = t.at
		if t.kind.opens() {
			shown = append(shown, cmp.Or(showing[i], show))
		} else if t.kind == closing && len(shown) > 1 {
			shown = shown[:len(shown)-1]
		}
		if shown[len(shown)-1] != show {
			s.End()
			continue
		}
		if show != "" && len(s.Open.Spans) == 0 && !s.Open.Joined && t.isSeen() {
			s.Mark(show)
			s.Write(" ")
			t.text = strings.TrimLeft(t.text, " ")
		}
		if hidesText(p.tokens, i) {
			s.Lose(i18n.T("Text that a condition showed or hid is now always shown, after that condition in a comment."))
		}
		switch {
		case t.kind == heading, t.kind == newLine && inHeading:
			s.End()
			inHeading, s.Bold = t.kind == heading, t.kind == heading
		case t.kind == newLine && slices.Contains(p.tags, "nobr"):
			s.Write(" ")
		case t.kind == words && show != "" && len(s.Open.Spans) == 0 && !t.isSeen():
		case t.kind == link, t.kind == action && t.to != "":
			t.forced = t.forced && (len(rules.guards[i].terms) > 0 || len(rules.guards) > 1)
			s.link(t, rules.guards[i])
		case t.kind == back:
			s.back(p, t, rules.guards[i])
		case rules.dead[i]:
			s.Comment(t.written)
		default:
			s.token(t)
		}
	}
	s.CloseHTML()
	s.writeTags(p.tags)
}

// writeTags makes a mark of a tag that names an ending, and a comment of the others.
func (s *story) writeTags(tags []string) {
	ending := ""
	for _, tag := range tags {
		switch strings.ToLower(tag) {
		case "victory", "victoire":
			ending = "end victory"
		case "death", "mort":
			ending = "end death"
		case "end", "ending", "fin":
			ending = cmp.Or(ending, "end")
		case "nobr":
		default:
			s.Comment("tag: " + tag)
			s.Lose(i18n.T("The passages’ tags are kept only as comments."))
		}
	}
	if ending != "" {
		s.MarkAlone(ending)
	}
}

// withoutOwnHeading takes off a first line that only repeats the passage's number, perhaps with a title.
func withoutOwnHeading(p *passage) (tokens []token, title string) {
	end := slices.IndexFunc(p.tokens, func(t token) bool { return t.kind == newLine })
	if end < 2 || p.tokens[0].kind != heading || !draft.IsNumber(p.name) {
		return p.tokens, ""
	}
	for _, t := range p.tokens[1:end] {
		title += t.text
		if t.kind != words {
			return p.tokens, ""
		}
	}
	if number, rest, _ := strings.Cut(strings.TrimSpace(title), " — "); number == p.name {
		return p.tokens[end:], rest
	}
	return p.tokens, ""
}

func (s *story) token(t token) {
	switch t.kind {
	case words:
		s.WriteAt(t.text, t.at)
	case newLine:
		s.LineBreak()
	case bold:
		s.Bold = !s.Bold
	case italic:
		s.Italic = !s.Italic
	case item:
		s.Begin(draft.Item, 1)
	case picture:
		s.Picture(t.to, t.text)
	case tag:
		if found, _ := draft.ReadTag(t.written); !s.Apply(found) {
			s.code(t)
		}
	case assignment:
		if !s.variables.carries(t.text) {
			s.code(t)
		}
	case when, elseWhen, otherwise:
		s.Comment(t.written)
	case action:
		s.Write(t.text + " ")
		s.code(t)
	case closing:
		s.Write(" ")
	default:
		s.code(t)
	}
}

func (s *story) code(t token) {
	if inside, isComment := strings.CutPrefix(t.written, "<!--"); isComment {
		s.Comment(strings.TrimSuffix(inside, "-->"))
		return
	}
	s.Comment(t.written)
	s.Lose(i18n.T("Code that no mark can say stands between <!-- and -->, where it does nothing."))
}

var labelMarkup = lazy.Regexp(`<%.*?%>|</?[a-zA-Z][^<>]*>`)

func (s *story) link(t token, g guard) {
	style, known := s.Style, s.byName[t.to]
	defer func() { s.Style = style }()
	label := s.label(t.text)
	switch {
	case g.never:
		s.Comment(t.written)
		s.Lose(i18n.T("A go-to that another always overrules is kept only as a comment."))
		return
	case known == nil && draft.WebAddress(t.to) != "":
		s.URL = t.to
		s.Write(label)
		return
	case known == nil && (t.to == "" || strings.ContainsAny(t.to, "$`<(") || t.to[0] == '_'), known != nil && known.role != told:
		s.Write(label)
		s.Comment(t.written)
		s.Lose(i18n.T("A link whose target is worked out in play is kept as text. A mark such as {secret 12} can stand for it."))
		return
	}
	s.Link(t.to, label)
	clauses := s.condition(g)
	if t.forced && !g.unknown {
		clauses = append(clauses, "must")
	}
	if known != nil && len(known.sources) > 1 {
		clauses = append(clauses, "and return")
	}
	if strings.HasPrefix(t.written, "<<choice") {
		s.Lose(i18n.T("A <<choice>> could be taken only once, and is now always open."))
	}
	for _, setter := range t.setters {
		clauses = append(clauses, s.variables.clauses(s.variables.carried(setter))...)
		if !s.variables.carries(setter) {
			s.code(token{written: setter})
		}
	}
	s.Mark(clauses...)
}

// condition is the clause of a link's guard.
func (s *story) condition(g guard) []string {
	if g.unknown {
		s.Lose(i18n.T("A link’s condition could not become a mark, so the link is always open."))
	}
	return g.clause()
}

// label is a link's words. Emphasis around all of them goes to the pen.
func (s *story) label(text string) string {
	s.Bold = s.Bold || strings.HasPrefix(text, "<b>") || strings.HasPrefix(text, "<strong>")
	s.Italic = s.Italic || strings.HasPrefix(text, "<i>") || strings.HasPrefix(text, "<em>")
	for _, style := range s.dialect.styleSigns() {
		if n := len(style.sign); len(text) > 2*n && strings.HasPrefix(text, style.sign) && strings.HasSuffix(text, style.sign) {
			text, s.Bold, s.Italic = text[n:len(text)-n], s.Bold || style.kind == bold, s.Italic || style.kind == italic
		}
	}
	return html.UnescapeString(labelMarkup().ReplaceAllString(text, ""))
}
