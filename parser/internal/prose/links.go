package prose

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
)

// linkToken stands for a link among a sentence's tokens. Its Value is the link's index in the sentence.
const linkToken = "\x00link"

func isLinkToken(t words.Token) bool { return t.Text == linkToken }

// confidence is how surely the words before a number make it a link.
type confidence int

const (
	noLink confidence = iota
	almost
	echo
	likely
	sure
)

// placedLink is a link, and the tokens of the sentence that it takes the place of.
type placedLink struct {
	*link
	from, to int
	// doubtful links have no verb, and count only if their paragraph exists or the sentence has another.
	doubtful bool
}

const longestLinkPhrase = 12

// leadIn finds the link phrase that ends just before tokens[at], and the language that it is in.
func (w *linkWords) leadIn(tokens []words.Token, at int) (from int, best confidence, book *linkWords) {
	mixed := mixedLinkWords(w.language)
	from = at
	if at > 0 && tokens[at-1].Text == "[" {
		at--
	}
	matcher, _ := backwardMatchers.Get().(*pattern.Matcher)
	defer backwardMatchers.Put(matcher)
	matcher.Tokens = append(matcher.Tokens[:0], tokens[max(0, at-longestLinkPhrase):at]...)
	slices.Reverse(matcher.Tokens)
	for level := sure; level > noLink && book == nil; level-- {
		longest := 0
		for _, b := range mixed {
			if length, _ := matcher.Match(b.leadIns[sure-level], 0); length > longest {
				longest, from, best, book = length, at-length, level, b
			}
		}
	}
	return from, best, book
}

var backwardMatchers = sync.Pool{New: func() any { return new(pattern.Matcher) }}

// EndsLinkPhrase reports whether text stops just where a link's number would come.
func EndsLinkPhrase(text string, l *language.Language) bool {
	tokens := words.Of(strings.ReplaceAll(strings.ReplaceAll(strings.ToValidUTF8(text[max(0, len(text)-80):], ""), "*", ""), "_", ""))
	tokens = l.Mend(tokens)
	from, level, book := linkWordsOf(l).leadIn(tokens, len(tokens))
	// A hard-wrapped line may hold only the phrase's last word.
	return level >= echo || level == almost && (book.wrapped[tokens[from].Text] || from == 0 && len(text) < 20 && !tokens[0].Is(words.Capital))
}

func (r *reader) startsLinkPhrase(at int) bool {
	for i := at + 1; i < min(at+longestLinkPhrase, len(r.Tokens)); i++ {
		if r.Tokens[i].Kind == words.Number {
			from, level, _ := r.linkWords.leadIn(r.Tokens, i)
			return from == at && level >= likely
		}
	}
	return false
}

// findLinks fills in a sentence's links, and its tokens with one linkToken for each.
func (r *reader) findLinks(s *sentence) {
	tokens := r.Tokens[s.from:s.to]
	s.tokens = tokens
	if s.block != nil {
		return
	}
	placed := r.placeMarkedUpLinks(s, tokens)
	if !s.onlyProse {
		placed = r.placeWordedLinks(s, tokens, placed)
	}
	if len(placed) == 0 {
		return
	}
	slices.SortStableFunc(placed, func(a, b placedLink) int { return cmp.Compare(a.to, b.to) })
	s.tokens = r.tokenStore.list(len(tokens) + 1)
	next := 0
	for _, sp := range placed {
		from := max(sp.from, next)
		s.tokens = append(s.tokens, tokens[next:from]...)
		token := words.Token{Text: linkToken, Kind: words.Opaque, Value: int32(len(s.links)), Start: int32(sp.label.End), End: int32(sp.label.End)}
		if from < sp.to {
			token.Start, token.Flags = tokens[from].Start, tokens[from].Flags
		}
		s.tokens, s.links, next = append(s.tokens, token), append(s.links, sp.link), max(sp.to, from)
	}
	s.tokens = append(s.tokens, tokens[next:]...)
}

// placeMarkedUpLinks places the Markdown links. A label's other words stay, since they may hold the link's condition.
func (r *reader) placeMarkedUpLinks(s *sentence, tokens []words.Token) []placedLink {
	var placed []placedLink
	for i := 0; i < len(tokens) && len(r.Doc.Links) > 0; i++ {
		l := r.markedUpLinkAt(int(tokens[i].Start), int(tokens[i].End))
		if l == nil {
			continue
		}
		first := i
		for i+1 < len(tokens) && int(tokens[i+1].End) <= l.label.End {
			i++
		}
		sp := placedLink{link: l, from: i + 1, to: i + 1}
		if number := r.labelNumber(tokens, first, i+1); l.number.End > 0 {
			sp.from, _, _ = r.linkWords.leadIn(tokens, first)
		} else if number >= 0 {
			sp.from, _, _ = r.linkWords.leadIn(tokens, number)
			written := tokens[number]
			sp.to = number + 1
			if r.isLettered(tokens[number : i+1]) {
				written.Text, written.End = written.Text+tokens[sp.to].Text, tokens[sp.to].End
				sp.to++
			}
			r.checkLabel(l, written)
		}
		if !s.onlyProse {
			placed = append(placed, sp)
		} else {
			l.label, l.number = markup.Range{}, markup.Range{}
		}
	}
	return placed
}

// labelNumber finds the number by which a label tells the reader where to go, or -1.
func (r *reader) labelNumber(tokens []words.Token, from, to int) int {
	for i := to - 1; i >= from; i-- {
		if tokens[i].Kind != words.Number {
			continue
		}
		if i+2 == to && r.isLettered(tokens[i:to]) {
			to--
		}
		alone := !slices.ContainsFunc(tokens[from:to], func(t words.Token) bool { return t.Kind != words.Sign && t != tokens[i] })
		start, level, _ := r.linkWords.leadIn(tokens, i)
		if alone || level >= likely || level > noLink && start == from && i == to-1 {
			return i
		}
	}
	return -1
}

func (r *reader) checkLabel(l *link, number words.Token) {
	at := r.Doc.Plain.Position(int(number.Start), int(number.End))
	written := fold.WithoutZeros(number.Text)
	if written == l.to {
		l.number = markup.Range{Start: int(number.Start), End: int(number.End)}
		r.Found.Use(found.Paragraph, l.to, at)
		return
	}
	fault := r.Found.Fault("link-label", at,
		i18n.T("The reader is told %s, but the link goes to %s.").With(written, l.to),
		i18n.T("Correct whichever is wrong, or write `[[%s]]`, which always prints the right number.").With(l.to))
	if fold.IsNumber(l.to) {
		fault.Fix = &diag.Fix{Title: i18n.T("Print %s").With(l.to), At: at, Text: l.to}
	}
}

// placeWordedLinks adds the links that are only words.
func (r *reader) placeWordedLinks(s *sentence, tokens []words.Token, placed []placedLink) []placedLink {
	var missed []words.Token
	for i := range tokens {
		t := &tokens[i]
		if r.linkWords.again.MayStart(tokens, i) && r.ID != "" {
			placed = r.appendAgain(placed, tokens, i)
		}
		if t.Kind != words.Number || r.markedUpLinkAt(int(t.Start), int(t.End)) != nil {
			continue
		}
		if n := len(placed) - 1; n >= 0 && !placed[n].markedUp && i < placed[n].to {
			continue
		}
		last := r.splitNumberEnd(s, i)
		from, level := r.linkConfidence(tokens, i, last, placed)
		level = r.lookAhead(s.from+last, level)
		if level < likely && isUnderCode(tokens, i) {
			from, level = i, echo
		}
		if level >= echo {
			number, digits := markup.Range{Start: int(t.Start), End: int(tokens[last].End)}, t.Text
			if last > i {
				digits += tokens[last].Text
			}
			l := r.linkStore.keep(link{to: fold.WithoutZeros(digits), label: number, number: number, at: r.Doc.Plain.Position(number.Start, number.End)})
			placed = append(placed, placedLink{link: l, from: from, to: last + 1, doubtful: level == echo})
		} else if level == almost {
			missed = append(missed, *t)
		}
	}
	exists := func(sp placedLink) bool { _, ok := r.Names.Paragraph(sp.link.to); return ok }
	if !slices.ContainsFunc(placed, func(sp placedLink) bool { return !sp.doubtful || exists(sp) }) {
		placed = nil
	}
	// A section may quote a link as an example.
	placed = slices.DeleteFunc(placed, func(sp placedLink) bool { return r.ID == "" && !sp.markedUp && !exists(sp) })
	for _, sp := range placed {
		if !sp.markedUp {
			r.links = append(r.links, sp.link)
		}
		if !sp.markedUp && sp.number.End > 0 {
			r.Found.Use(found.Paragraph, sp.link.to, sp.at)
		}
	}
	if r.ID != "" && len(s.marks) == 0 {
		r.noteMissed(missed)
	}
	return placed
}

func (r *reader) appendAgain(placed []placedLink, tokens []words.Token, at int) []placedLink {
	r.matcher.Tokens = tokens
	end, _ := r.matcher.Match(r.linkWords.again, at)
	if end < 0 || r.markedUpLinkAt(int(tokens[at].Start), int(tokens[at].End)) != nil {
		return placed
	}
	label := markup.Range{Start: int(tokens[at].Start), End: int(tokens[end-1].End)}
	return append(placed, placedLink{link: &link{to: r.ID, label: label, at: r.Doc.Plain.Position(label.Start, label.End)}, from: at, to: end})
}

func (r *reader) noteMissed(numbers []words.Token) {
	for _, t := range numbers {
		if id, exists := r.Names.Paragraph(t.Text); exists {
			r.Found.Fault("possible-link", r.Doc.Plain.Position(int(t.Start), int(t.End)),
				i18n.T("%s could be a link to that paragraph or an ordinary number. It was read as a number.").With(id),
				i18n.T("If it is a link, write `[[%s]]` or “turn to %[1]s”. If not, mark the sentence `{prose}`.").With(id))
		}
	}
}
