package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gbtool/schema"
)

var (
	ordinaryKinds = []string{"score", "test", "table", "fight", "condition", "item", "gold"}
	otherKinds    = []string{"ending", "secret", "special"}
)

// allowed is the kind of a line that is no rule: it names what a reading may do without being wrong.
const allowed = "allowed"

// labelled is one paragraph of a sample.
type labelled struct {
	book, id string
	labels   []label
}

// label is one rule, as the facts that a right reading of it holds.
type label struct {
	kind, notation string
	span           span
	facts          []fact
}

// parseSample reads a file of labels. README.md gives its notation.
func parseSample(text string) ([]labelled, error) {
	var sample []labelled
	var book string
	var asked []schema.Condition
	for i, line := range strings.Split(text, "\n") {
		id, rest, _ := strings.Cut(line, " ")
		if id == "" || id == "#" {
			continue
		}
		if id == "book" {
			book = rest
			continue
		}
		last := len(sample) - 1
		if last < 0 || sample[last].book != book || sample[last].id != id {
			sample = append(sample, labelled{book: book, id: id})
			last++
			asked = nil
		}
		if rest == "" {
			continue
		}
		l, err := parseLabel(rest, asked)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		for _, f := range l.facts {
			if f.verb == goes && f.condition != nil && !f.optional {
				asked = append(asked, *f.condition)
			}
		}
		sample[last].labels = append(sample[last].labels, l)
	}
	return sample, nil
}

// parseLabel reads "SPAN KIND RULE". Its `else` denies its own conditions and those asked by the paragraph's earlier links.
func parseLabel(text string, asked []schema.Condition) (label, error) {
	var l label
	_, err := fmt.Sscanf(text, "%d-%d %s", &l.span.from, &l.span.to, &l.kind)
	if err != nil || !slices.Contains(slices.Concat(ordinaryKinds, otherKinds, []string{allowed}), l.kind) {
		return l, fmt.Errorf("%q does not start with a span and a kind", text)
	}
	_, rule, _ := strings.Cut(text, l.kind)
	l.notation = strings.TrimSpace(rule)
	if l.notation == "" {
		return l, nil
	}
	asked = slices.Clone(asked)
	for part := range strings.SplitSeq(l.notation, " | ") {
		part, optional := strings.CutPrefix(part, "?")
		base := fact{optional: optional || l.kind == allowed}
		for clause := range strings.SplitSeq(part, "; ") {
			outcome, isOutcome := parseOutcome(clause)
			switch {
			case isOutcome:
				base.outcome = outcome
			case clause == "else":
				base.condition = noneOf(asked)
			case strings.HasPrefix(clause, "if "):
				base.condition = parseCondition(clause[len("if "):])
				asked = append(asked, *base.condition)
			default:
				f, err := parseFact(clause, base)
				if err != nil {
					return l, err
				}
				l.facts = append(l.facts, eachEnemy(f)...)
				l.facts = append(l.facts, affordable(f)...)
				if f.verb == goes {
					base.link = f.value
				}
			}
		}
	}
	return l, nil
}

// eachEnemy parts a fight into one fact for each enemy: two fought in turn are the same as two fights.
func eachEnemy(f fact) (each []fact) {
	if f.verb != fights {
		return []fact{f}
	}
	for _, f.value = range strings.Fields(f.value) {
		each = append(each, f)
	}
	return each
}

// affordable lets a link that costs something be closed to a hero who cannot pay.
func affordable(f fact) []fact {
	if f.verb != changes || f.link == "" {
		return nil
	}
	change, _ := strconv.Atoi(f.value)
	if change >= 0 {
		return nil
	}
	enough := &schema.Condition{Op: schema.CounterIs, Name: f.name, Compare: ">=", Value: -change}
	return []fact{{verb: goes, value: f.link, condition: enough, optional: true}}
}

var (
	plainOutcomes = map[string]schema.OutcomeKind{
		"lucky": schema.Lucky, "unlucky": schema.Unlucky, "pass": schema.Pass, "fail": schema.Fail,
		"win": schema.Win, "flee": schema.Flee, "lose": schema.Lose, "hit": schema.Hit, "miss": schema.Miss,
		"when wounded": schema.Wounded, "when foe wounded": schema.FoeWounded,
	}
	countedOutcomes = map[string]schema.OutcomeKind{
		"flee after %d": schema.Flee, "after %d rounds": schema.Rounds, "when foe <= %d": schema.FoeAtMost,
	}
)

func parseOutcome(clause string) (string, bool) {
	kind, plain := plainOutcomes[clause]
	if plain {
		return outcomeName(schema.Outcome{Kind: kind}), true
	}
	for format, kind := range countedOutcomes {
		outcome := schema.Outcome{Kind: kind}
		found, _ := fmt.Sscanf(clause, format, &outcome.N)
		if found == 1 {
			return outcomeName(outcome), true
		}
	}
	list, isRow := strings.CutPrefix(clause, "on ")
	row := schema.Outcome{Kind: schema.Rolled}
	for faces := range strings.SplitSeq(list, ",") {
		var low, high int
		found, _ := fmt.Sscanf(faces, "%d-%d", &low, &high)
		isRow = isRow && found > 0
		for face := low; face <= max(low, high); face++ {
			row.Faces = append(row.Faces, face)
		}
	}
	return outcomeName(row), isRow
}

// clauses are the forms that make a fact. The two groups of a pattern are the fact's name and its value.
var clauses = []struct {
	pattern *regexp.Regexp
	verb    verb
	value   string
}{
	{pattern: regexp.MustCompile(`^()> (\d+)$`), verb: goes},
	{pattern: regexp.MustCompile(`^()()\.\.\.$`), verb: readsOn},
	{pattern: regexp.MustCompile(`^(?:may )?take (\S+)()$`), verb: changes, value: taken},
	{pattern: regexp.MustCompile(`^drop (\S+)()$`), verb: changes, value: "-1"},
	{pattern: regexp.MustCompile(`^test (\S+) ?(\S*)$`), verb: tests},
	{pattern: regexp.MustCompile(`^()roll (\S+)$`), verb: rolls},
	{pattern: regexp.MustCompile(`^()end (\S+)$`), verb: ends},
	{pattern: regexp.MustCompile(`^()fight (\d.*)$`), verb: fights},
	{pattern: regexp.MustCompile(`^()duel (\d.*)$`), verb: duels},
	{pattern: regexp.MustCompile(`^()(?:fight )?(together|no-riposte|blow none|(?:attack|deal|guard) \S+)$`), verb: bends},
	{pattern: regexp.MustCompile(`^()fight (take \d+)$`), verb: bends},
	{pattern: regexp.MustCompile(`^initial (\S+) ([-+]\S+)$`), verb: changesInitial},
	{pattern: regexp.MustCompile(`^(\S+) ([-+]\S+)$`), verb: changes},
	{pattern: regexp.MustCompile(`^(\S+) = (\S+)$`), verb: sets},
}

func parseFact(clause string, f fact) (fact, error) {
	for _, form := range clauses {
		found := form.pattern.FindStringSubmatch(clause)
		if found == nil {
			continue
		}
		f.verb, f.name, f.value = form.verb, found[1], found[2]+form.value
		if f.verb == goes {
			f.link = ""
			// A free link is no rule: it is written only to say which way an effect goes with.
			f.optional = f.optional || f.outcome == "" && f.condition == nil
		}
		return f, nil
	}
	return f, fmt.Errorf("unknown clause %q", clause)
}
