package propose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// printedBlock is a run of labels, each with a number, such as "GIAK COMBAT SKILL: 13 ENDURANCE: 10".
type printedBlock struct {
	line *line
	// lead holds the words ahead of the first number: the creature's name, then the first label. Only other blocks can tell where they part.
	lead   []string
	labels []string
	values []int
}

// longestLabel is in words.
const longestLabel = 3

// lifeWords are the names of a score that wounds come off, in English and French.
var lifeWords = strings.Fields("stamina endurance life health wounds vigour vigor vitality hp hits vie pv vigueur vitalite sante")

// askSystem proposes a system for a book whose stat blocks fit no built-in one.
//
// Stat blocks say nothing of the hero's dice or of a round, so the answers are doubtful unless the opening chapter tells all of both.
func (s *story) askSystem() {
	if s.Graph.Rules != schema.NoRules {
		return
	}
	blocks := s.commonestBlocks()
	if len(blocks) == 0 || len(blocks) < 3 && len(blocks[0].values) == 1 {
		return
	}
	labels := append([]string{firstLabel(blocks)}, blocks[0].labels...)
	life := vitalLabel(labels)
	ids, skill := make([]string, len(labels)), ""
	for i, label := range slices.Backward(labels) {
		ids[i] = fold.ID(label)
		if i != life {
			skill = ids[i]
		}
	}
	told := s.readOpening(skill, ids[life])
	settings, isSure := []proposal.Setting{{Path: []string{"rules"}, Value: string(schema.OwnRules)}}, told.isWhole && len(labels) == 2
	for i, label := range labels {
		score := map[string]any{"name": label, "start": s.startOf(ids[i], blocks, i, i == life)}
		dice, isRolled := told.starts[ids[i]]
		if isRolled {
			score["start"] = dice.String()
		}
		if i == life {
			score["fatal"] = true
		}
		isSure = isSure && (isRolled || s.statesStart(ids[i]))
		settings = append(settings, proposal.Setting{Path: []string{"scores", ids[i]}, Value: score})
	}
	settings = append(settings, proposal.Setting{Path: []string{"enemies"}, Value: ids})
	byHand := proposal.Answer{Settings: settings, Doubtful: true}
	played := proposal.Answer{Settings: slices.Concat(settings, told.round(skill)), Doubtful: !isSure}
	if isSure {
		s.declare(proposal.System, "", blocks[0].line, played, byHand)
		return
	}
	s.declare(proposal.System, "", blocks[0].line, byHand, played)
}

// round gives the settings of a fight in which the higher total wounds. What the book does not tell is as in most books.
func (told toldSystem) round(skill string) []proposal.Setting {
	dice := fmt.Sprintf("%dd6", cmp.Or(told.clash, 2))
	clash := fmt.Sprintf("clash %[1]s + %[2]s + bonus against %[1]s + foe %[2]s", dice, skill)
	if skill == "" {
		clash = fmt.Sprintf("clash %[1]s against %[1]s", dice)
	}
	return []proposal.Setting{{Path: []string{"fight", "round"}, Value: []string{clash}}, {Path: []string{"fight", "wound"}, Value: cmp.Or(told.wound, 2)}}
}

// commonestBlocks lists the stat blocks that have the book's most usual labels.
func (s *story) commonestBlocks() (commonest []printedBlock) {
	alike := map[string][]printedBlock{}
	for _, p := range s.pages {
		for _, block := range blocksOf(p) {
			key := fold.ID(block.lead[len(block.lead)-1] + " " + strings.Join(block.labels, " "))
			alike[key] = append(alike[key], block)
			if len(alike[key])*len(block.values) > weightOf(commonest) {
				commonest = alike[key]
			}
		}
	}
	return commonest
}

func weightOf(blocks []printedBlock) int {
	if len(blocks) == 0 {
		return 0
	}
	return len(blocks) * len(blocks[0].values)
}

// blocksOf reads across a paragraph's sentences, since a block of several lines may have been cut into several.
func blocksOf(p *page) (blocks []printedBlock) {
	var label []string
	var from *line
	// inBlock is set while nothing but label has followed a block's last number.
	inBlock := false
	for _, l := range p.lines {
		for i, t := range l.Tokens {
			beforeColon := i+1 < len(l.Tokens) && l.Tokens[i+1].Text == ":"
			switch {
			case t.Kind == words.Word && (t.Is(words.Capitals) || t.Is(words.Capital) && beforeColon):
				if label == nil {
					from = l
				}
				label = append(label, l.Words(i, i+1))
			case t.Kind == words.Sign && words.OneOf(t.Text, ":=,;/|"):
			case t.Kind != words.Number || label == nil:
				label, inBlock = nil, false
			case inBlock && len(label) <= longestLabel && !blocks[len(blocks)-1].has(label[len(label)-1]):
				last := &blocks[len(blocks)-1]
				last.labels, last.values = append(last.labels, strings.Join(label, " ")), append(last.values, int(t.Value))
				label = nil
			default:
				blocks = append(blocks, printedBlock{line: from, lead: label, values: []int{int(t.Value)}})
				label, inBlock = nil, true
			}
		}
	}
	// One figure with no name is a sentence, or a heading.
	return slices.DeleteFunc(blocks, func(b printedBlock) bool { return len(b.values) == 1 && len(b.lead) == 1 })
}

// has reports whether one of the labels ends in a word, which then starts the next creature's block.
func (b *printedBlock) has(word string) bool {
	return word == b.lead[len(b.lead)-1] || slices.ContainsFunc(b.labels, func(label string) bool { return strings.HasSuffix(" "+label, " "+word) })
}

// firstLabel is the last words that most of the blocks share, as long as they leave a name to two creatures.
func firstLabel(blocks []printedBlock) string {
	ending := func(b printedBlock, n int) string { return strings.Join(b.lead[max(len(b.lead)-n, 0):], " ") }
	label := ending(blocks[0], 1)
	for n := 2; n <= longestLabel; n++ {
		sharing, creatures := 0, map[string]bool{}
		for _, b := range blocks {
			if len(b.lead) > n && ending(b, n) == ending(blocks[0], n) {
				creatures[strings.Join(b.lead, " ")] = true
				sharing++
			}
		}
		if len(creatures) > 1 && 4*sharing >= 3*len(blocks) {
			label = ending(blocks[0], n)
		}
	}
	return label
}

// vitalLabel is the place of the figure that wounds come off. Where no name tells, books print it last.
func vitalLabel(labels []string) int {
	for i, label := range slices.Backward(labels) {
		if slices.ContainsFunc(strings.Split(fold.ID(label), "-"), func(word string) bool { return slices.Contains(lifeWords, word) }) {
			return i
		}
	}
	return len(labels) - 1
}

// startOf is what the opening gives the hero, or else a figure that stands up to most of the enemies.
func (s *story) startOf(id string, blocks []printedBlock, figure int, vital bool) int {
	if start, stated := s.statedStart(id); stated && start > 0 {
		return start
	}
	values := make([]int, len(blocks))
	for i := range blocks {
		values[i] = blocks[i].values[figure]
	}
	slices.Sort(values)
	if vital {
		return max(values[len(values)*9/10], 1)
	}
	return max(values[len(values)/2], 1)
}
