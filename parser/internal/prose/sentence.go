package prose

import (
	"slices"
	"sort"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

type sentence struct {
	// from and to are its tokens in the passage; start and end its bytes in the plain text.
	from, to, start, end int
	opensBlock           bool
	// block is set for a stat block, and abilitiesOf for a sentence of its abilities line.
	block, abilitiesOf *Block
	marks              []*marks.Mark
	// onlyProse is set by {prose}, and free by {free}.
	onlyProse, free bool
	// only is set by {show}.
	only *schema.Only

	// tokens are its own, with one linkToken in place of each link.
	tokens []words.Token
	links  []*link
	// phrases are what the grammar knows, and signs what shows a rule whether or not it is known.
	phrases, signs []phrase
	branches       []*branch

	// isBareLink is set for "Turn to 2.", with no other word.
	isBareLink, isQuestion bool

	unread bool
	// unit is the first of the sentences that stand or fall with this one, such as the test of which it is an arm.
	unit  *sentence
	items []*flow.Item
	// remarks are readings that need no item, such as "one at a time"; markRemarks are those of its marks.
	remarks, markRemarks []string
	// reading is all of that, as Sentences has recorded it.
	reading []string
	// withheld are the effects that are sure in themselves, in a sentence that is unread for another reason.
	withheld []string
	// rulesRobot is set when its marks gave a robot its fight rules, which is then all that the sentence says.
	rulesRobot bool
}

// isFlagged reports whether the reader must apply some of the sentence.
func (s *sentence) isFlagged() bool {
	return s.unread || slices.ContainsFunc(s.marks, func(m *marks.Mark) bool { return m.Partly })
}

// isNarration is true of most sentences, which need no branches.
func (s *sentence) isNarration() bool {
	return len(s.phrases) == 0 && len(s.signs) == 0 && len(s.marks) == 0 && s.block == nil
}

// isRowNumber is true of a sentence that ends in the "2." that heads a row of a table of outcomes.
func (s *sentence) isRowNumber() bool {
	n := len(s.tokens)
	return n > 1 && s.tokens[n-2].Kind == words.Number && s.tokens[n-1].Text == "." && (n == 2 || s.tokens[n-3].Text == ":")
}

// longestSentence, in tokens, keeps text with no full stop from taking quadratic time.
const longestSentence = 1000

func (r *reader) cutSentences() {
	blocks := r.Blocks
	var abilities *Block
	r.sentences = r.sentenceList.list(len(r.Tokens)/4 + 1)
	for from := 0; from < len(r.Tokens); {
		s := r.sentenceStore.keep(sentence{from: from, opensBlock: r.Tokens[from].Is(words.BlockStart)})
		limit := len(r.Tokens)
		if len(blocks) > 0 {
			limit = blocks[0].Tokens[0]
		}
		if abilities != nil && from < abilities.Abilities[1] {
			s.abilitiesOf, limit = abilities, min(limit, abilities.Abilities[1])
		}
		if from >= limit {
			s.block, abilities, blocks = &blocks[0], &blocks[0], blocks[1:]
			s.to = max(s.block.Tokens[1], from+1)
		} else {
			s.to = r.sentenceEnd(from, min(limit, from+longestSentence))
		}
		s.start, s.end = int(r.Tokens[from].Start), int(r.Tokens[s.to-1].End)
		r.sentences, from = append(r.sentences, s), s.to
	}
}

func (r *reader) sentenceEnd(from, limit int) int {
	tokens := r.Tokens
	for i := from; i < limit; i++ {
		if i > from && tokens[i].Is(words.BlockStart|words.Capital) && (tokens[i].Is(words.BlockStart) || r.startsAfterLink(i) || r.lacksFullStop(i)) {
			return i
		}
		if tokens[i].Kind != words.Sign || !words.OneOf(tokens[i].Text, "...!?") {
			continue
		}
		end := i + 1
		for end < limit && r.closes(end) {
			end++
		}
		if end == limit || tokens[end].Is(words.BlockStart) || r.stopsAt(i, end) && r.markedUpLinkAt(int(tokens[i].End), int(tokens[end].Start)) == nil {
			return end
		}
	}
	return limit
}

// startsAfterLink reports whether a capital follows a link with no full stop between, as in a menu with one choice to a line.
func (r *reader) startsAfterLink(i int) bool {
	t, last := r.Tokens[i], i-1
	if last > 0 && r.Tokens[last].Text == ")" {
		last--
	}
	end := r.Tokens[last]
	if end.Kind != words.Number && len(r.Doc.Links) == 0 || t.Is(words.Glued|words.AfterDash) && !t.Is(words.LineStart) || r.linkWords.units[t.Text] {
		return false
	}
	if l := r.markedUpLinkAt(int(end.Start), int(end.End)); l != nil {
		return t.Is(words.LineStart) && int(t.Start) >= l.label.End && !t.Is(words.Capitals)
	}
	// A capital tells nothing in a text that has them on every word.
	if end.Kind != words.Number || last == 0 || r.Tokens[last-1].Is(words.Capital) && r.Tokens[last-1].Kind == words.Word {
		return false
	}
	_, level, _ := r.linkWords.leadIn(r.Tokens, last)
	return level >= likely
}

// lacksFullStop is true of the "If" in "the door opens If you go in", which only a sentence's first word would have with a capital.
func (r *reader) lacksFullStop(i int) bool {
	t, before := r.Tokens[i], r.Tokens[i-1]
	if !r.linkWords.openers[t.Text] || t.Is(words.Capitals|words.AfterDash) || i+1 == len(r.Tokens) || r.Tokens[i+1].Is(words.Capital) {
		return false
	}
	return before.Text == ")" || before.Kind == words.Word && !before.Is(words.Capital) && len(before.Text) > 2
}

// closes reports whether a token is punctuation that still belongs to the sentence before it.
func (r *reader) closes(i int) bool {
	t := r.Tokens[i]
	if t.Kind != words.Sign || t.Is(words.BlockStart) {
		return false
	}
	if t.Text == `"` || t.Text == "'" {
		return t.Is(words.Glued) || r.Doc.Plain.S[t.Start:t.End] == "»"
	}
	return words.OneOf(t.Text, "...!?)]")
}

// stopsAt reports whether the sign at i ends a sentence, when the next word is at next.
func (r *reader) stopsAt(i, next int) bool {
	sign, after := r.Tokens[i].Text, r.Tokens[next]
	switch {
	case after.Text == "," || after.Text == ";" || after.Is(words.Glued) && !after.Is(words.Capital):
		return false
	case sign == "...", sign == "?" && next == i+1:
		// "If you are lucky… turn to 12" is one thought, and so is "Lucky? Turn to 12".
		return !r.startsLinkPhrase(next)
	case sign == ".":
		before := r.Tokens[max(0, i-1)].Text
		return !r.linkWords.abbreviations[before] && (after.Kind != words.Number || before != "no" && before != "para")
	}
	// ‘Kneel!’ orders the guard.
	return next == i+1 || after.Is(words.Capital) || after.Kind != words.Word
}

// placeMarks gives each mark to the sentence that it stands in or follows. One alone in its block gets an empty sentence.
func (r *reader) placeMarks() {
	plain := r.Doc.Plain.S
	for _, mark := range r.Marks {
		next := sort.Search(len(r.sentences), func(i int) bool { return r.sentences[i].start >= mark.Offset })
		apart := func(from, to int) bool { return strings.ContainsRune(plain[from:to], words.BlockBreak) }
		var s *sentence
		switch {
		case next > 0 && (r.sentences[next-1].end >= mark.Offset || !apart(r.sentences[next-1].end, mark.Offset)):
			s = r.sentences[next-1]
		case next < len(r.sentences) && !apart(mark.Offset, r.sentences[next].start):
			s = r.sentences[next]
		default:
			s = &sentence{start: mark.Offset, end: mark.Offset, opensBlock: true}
			r.sentences = slices.Insert(r.sentences, next, s)
		}
		s.marks, s.onlyProse, s.free = append(s.marks, mark), s.onlyProse || mark.Prose, s.free || mark.Free
	}
}

func (r *reader) findFirstFight() {
	r.firstFight = slices.IndexFunc(r.sentences, func(s *sentence) bool { return s.block != nil && s.block.Enemy >= 0 && !s.block.ally })
	if r.firstFight < 0 {
		// `{fight stalker again}` stands for a stat block.
		r.firstFight = slices.IndexFunc(r.sentences, func(s *sentence) bool { return slices.ContainsFunc(s.marks, (*marks.Mark).RecallsEnemy) })
	} else {
		r.fightKind = r.sentences[r.firstFight].block.Kind
	}
}

// giveMarksToCreatures moves tags and `ally` to the stat block that they follow, and a robot's fight rules to that robot.
func (r *reader) giveMarksToCreatures() {
	var last *Block
	if len(r.Blocks) > 0 {
		last = &r.Blocks[0]
	}
	var owner *Block
	for _, s := range r.sentences {
		switch {
		case s.block != nil:
			last, owner = s.block, s.block
		case s.abilitiesOf == nil && s.from < s.to:
			owner = nil
		}
		for _, mark := range s.marks {
			if mark.Ally && last != nil {
				last.ally, s.markRemarks = true, append(s.markRemarks, "ally")
			}
			if len(mark.Tags) > 0 && (last == nil || last.Tags == nil) {
				r.Found.Fault("syntax", mark.At,
					i18n.T("`tag` describes an enemy or a robot, but there is no stat block here."),
					i18n.T("Put the mark just after a stat block."))
			} else if len(mark.Tags) > 0 {
				*last.Tags = append(*last.Tags, mark.Tags...)
			}
			for _, tag := range mark.Tags {
				s.markRemarks = append(s.markRemarks, "tag "+tag)
			}
			if owner != nil && owner.Robot != nil {
				s.giveRules(mark, owner)
			} else if owner != nil && r.hasCompany(owner) {
				r.limitRules(mark, s, owner)
			}
		}
	}
}

// hasCompany reports whether a block is one of several enemies.
func (r *reader) hasCompany(block *Block) bool {
	return block.Enemy >= 0 && !block.ally && slices.ContainsFunc(r.Blocks, func(other Block) bool { return other.Enemy >= 0 && other.Enemy != block.Enemy })
}

// limitRules keeps to one enemy the rules on its line of abilities, and a `foe -3` on its stat block.
// A line of abilities below the last of several enemies is theirs to share, unless one above has its own.
func (r *reader) limitRules(mark *marks.Mark, s *sentence, owner *Block) {
	ownsAbilities := s.abilitiesOf != nil && slices.ContainsFunc(r.Blocks, func(other Block) bool {
		return other.Enemy > owner.Enemy || other.Enemy >= 0 && other.Enemy < owner.Enemy && other.Abilities[1] > other.Abilities[0]
	})
	for _, action := range mark.Actions {
		rule := action.Rule
		if rule == nil || rule.Against != "" || rule.EachFoe {
			continue
		}
		isPersonal := slices.Contains([]schema.FightRuleKind{schema.Attack, schema.Deal, schema.Suffer, schema.House}, rule.Kind)
		if ownsAbilities && isPersonal || s.block != nil && rule.When == schema.AtStart {
			rule.Against = owner.ID
		}
	}
}

func (s *sentence) giveRules(mark *marks.Mark, owner *Block) {
	mark.Actions = slices.DeleteFunc(mark.Actions, func(action flow.Action) bool {
		if action.Rule != nil {
			action.Rule.If = flow.All(mark.If, action.Rule.If)
			owner.Robot.Rules = append(owner.Robot.Rules, *action.Rule)
			s.markRemarks = append(s.markRemarks, (&flow.Item{Action: action, If: mark.If}).Clauses()...)
			s.rulesRobot = true
		}
		return action.Rule != nil
	})
}

func (r *reader) checkSectionMarks() {
	for _, mark := range r.Marks {
		if len(mark.Actions) > 0 || mark.Outcome != nil || mark.Else || mark.Must || mark.Pin || mark.Todo || len(mark.Allows) > 0 {
			r.Found.Fault("syntax", mark.At,
				i18n.T("This mark is outside any paragraph, so it would never happen."),
				i18n.T("Move it into a paragraph. Any heading ends the paragraph above it; starting equipment goes under `hero` in the frontmatter."))
		}
	}
}
