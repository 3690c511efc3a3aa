package propose

import (
	"slices"
	"strings"

	"gbtool/parser/internal/words"
)

// deed is what a condition says was done: the radicals of its verb and of others like it, which a companion needs none of, and the stems of its other words.
type deed struct {
	verbs []string
	stems []string
	// isMeeting is set for a companion too.
	isFight, isMeeting bool
	// isEither is set when it names several things, each of which may have its own scene.
	isEither bool
}

// deedOf is what a clause says was done, if that was in another paragraph.
func (s *story) deedOf(c *premise) (d deed, ok bool) {
	l := c.line
	verb, isCompany := s.says("company", c)
	d.isMeeting = isCompany
	if !isCompany {
		if verb, ok = s.says("past", c); !ok {
			return d, false
		}
		done := l.Tokens[verb.to-1].Text
		if s.set("idle-verbs")[done] {
			return d, false
		}
		fought, met := s.kinOf("fought", done), s.kinOf("met", done)
		d.verbs, d.isFight, d.isMeeting = slices.Concat(fought, met, s.kinOf("verb-forms", done), []string{s.radical(done)}), fought != nil, met != nil
	}
	subject, object := l.Tokens[min(c.body, verb.from):verb.from], l.Tokens[min(verb.to, c.end):c.end]
	isJustNow := (l.page.lastBlock() != nil || s.isBelowUnreadDice(l)) && !s.clauseHolds("yet", c) && !isCompany
	isPresent := s.holdsWord("present", slices.Concat(subject, l.Tokens[verb.to-1:verb.to], object))
	isOwned := slices.ContainsFunc(l.Tokens[c.body:c.end], func(t words.Token) bool { return s.among("belongings", t.Text) })
	if isJustNow || isPresent || isOwned || s.clauseHas("how-often", c) || !isCompany && !s.isMainVerb(c, verb, subject) {
		return d, false
	}
	// When and why it was done are seldom told in the same words.
	if cut := slices.IndexFunc(object, func(t words.Token) bool { return s.set("when")[t.Text] }); cut > 0 {
		object = object[:cut]
	}
	told := slices.DeleteFunc(slices.Concat(subject, object), func(t words.Token) bool { return s.set("yet")[t.Text] || s.set("vague")[t.Text] })
	names := capitalised(told)
	// "The dog Rascal" is Rascal, and a name always counts twice.
	if isCompany && len(names) > 0 {
		told = nil
	}
	d.stems = slices.Concat(s.stemsOf(told), s.stemsOf(names))
	d.isEither = s.holdsWord("or", slices.Concat(subject, object[:max(0, len(object)-1)]))
	return d, true
}

// isMainVerb is false of "left" in "if you run to the door that was left open", where the hero has done nothing yet.
func (s *story) isMainVerb(c *premise, verb match, subject []words.Token) bool {
	isAside := verb.from > c.from && verb.to <= c.body
	isActing := s.matchAt(s.pattern("reader"), c.line, c.body) > 0 && slices.ContainsFunc(subject, func(t words.Token) bool { return !s.set("before-verb")[t.Text] })
	return !isAside && !isActing && !s.holdsWord("who", subject)
}

func (s *story) isParticiple(l *line, at int) bool {
	if at >= len(l.Tokens) || !isWord(l.Tokens[at]) {
		return false
	}
	// The accent tells "tué" from "tue".
	written := strings.ToLower(l.Words(at, at+1))
	return s.set("past-verbs")[l.Tokens[at].Text] ||
		slices.ContainsFunc(strings.Fields(s.language.Text("hint-past-endings")), func(ending string) bool { return strings.HasSuffix(written, ending) })
}

// radical is a verb without its ending.
func (s *story) radical(word string) string {
	if known := s.radicals[word]; known != "" {
		return known
	}
	s.radicals[word] = word
	for ending := range strings.FieldsSeq(s.language.Text("hint-verb-endings")) {
		if rest, found := strings.CutSuffix(word, ending); found && len(rest) > 1 {
			s.radicals[word] = strings.TrimSuffix(rest, "r")
			break
		}
	}
	return s.radicals[word]
}

// kinOf lists the radicals of those groups of a list that hold a verb.
func (s *story) kinOf(list, verb string) (kin []string) {
	for group := range strings.SplitSeq(s.language.Text("hint-"+list), "|") {
		forms := strings.Fields(group)
		for i := range forms {
			forms[i] = s.radical(forms[i])
		}
		if slices.Contains(forms, s.radical(verb)) {
			kin = append(kin, forms...)
		}
	}
	return kin
}
