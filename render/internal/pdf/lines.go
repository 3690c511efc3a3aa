package pdf

import (
	"math"
	"slices"
)

// line is a row of runs at their final widths.
type line struct {
	runs       []run
	hyphenated bool
}

// edge says how lines end. Even ones are ragged, but the last is about as long as the others.
type edge int

const (
	justified edge = iota
	ragged
	even
)

// How far a space may shrink, and how far it stretches before a line starts to look loose, as parts of its width.
const shrink, stretch = 0.22, 0.55

// breakLines chooses all of a paragraph's breaks together, for the least total ugliness, as Knuth and Plass do.
// The first line is shorter by indent.
func breakLines(pieces []piece, measure, indent float64, edge edge) []line {
	for len(pieces) > 0 && pieces[len(pieces)-1].space {
		pieces = pieces[:len(pieces)-1]
	}
	if len(pieces) == 0 {
		return nil
	}
	pieces[len(pieces)-1].cost = forced
	b := breaker{pieces: pieces, measure: measure, indent: indent, edge: edge}
	b.total, b.from = make([]float64, len(pieces)+1), make([]int, len(pieces)+1)
	for end := 1; end <= len(pieces); end++ {
		b.choose(end)
	}
	var lines []line
	for end := len(pieces); end > 0; end = b.from[end] {
		lines = append(lines, b.set(b.from[end], end))
	}
	slices.Reverse(lines)
	return lines
}

// breaker knows, for each count of pieces, the least ugliness of setting them and where the last line then starts.
type breaker struct {
	pieces          []piece
	measure, indent float64
	edge            edge
	total           []float64
	from            []int
}

func (b *breaker) room(start int) float64 {
	if start == 0 {
		return b.measure - b.indent
	}
	return b.measure
}

func (b *breaker) choose(end int) {
	last := b.pieces[end-1]
	b.total[end], b.from[end] = math.Inf(1), end-1
	width, spaces := 0.0, 0.0
	if last.space {
		width, spaces = -last.width, -last.width
	} else if last.hyphen {
		width = last.measure("-")
	}
	for start := end - 1; start >= 0 && (start == end-1 || b.pieces[start].cost != forced); start-- {
		width += b.pieces[start].width
		if b.pieces[start].space {
			spaces += b.pieces[start].width
		}
		slack := b.room(start) - width
		if slack < -spaces*shrink && start < end-1 {
			return
		}
		if total := b.total[start] + b.ugliness(start, end, slack, spaces); total < b.total[end] {
			b.total[end], b.from[end] = total, start
		}
	}
}

func (b *breaker) ugliness(start, end int, slack, spaces float64) float64 {
	last := b.pieces[end-1]
	afterHyphen := start > 0 && b.pieces[start-1].hyphen
	cost, ratio := max(0, last.cost), 0.0
	switch {
	case slack < 0:
		ratio = min(2, -slack/max(spaces*shrink, 0.01))
	case b.edge == even:
		ratio = 4 * slack / b.measure
	case last.cost == forced && slack > b.measure*0.9:
		cost += 2 * atHyphen // a last line of one scrap
	case last.cost == forced:
	case b.edge == justified:
		ratio = min(5+slack/b.measure, slack/max(spaces*stretch, 0.01))
	default:
		ratio = 4 * slack / b.measure
	}
	if afterHyphen && last.hyphen {
		cost += 8 * atHyphen
	} else if afterHyphen && last.cost == forced {
		cost += 20 * atHyphen
	}
	looseness := 10 + 100*ratio*ratio*ratio
	return cost + looseness*looseness
}

func (b *breaker) set(start, end int) line {
	pieces, last := b.pieces[start:end], b.pieces[end-1]
	for len(pieces) > 0 && pieces[len(pieces)-1].space {
		pieces = pieces[:len(pieces)-1]
	}
	l := line{hyphenated: last.hyphen && last.cost != forced}
	if l.hyphenated {
		pieces = append(slices.Clip(pieces), piece{run: run{style: last.style, text: "-", width: last.measure("-")}})
	}
	spaces, spread := 0.0, 1.0
	for _, p := range pieces {
		if p.space {
			spaces += p.width
		}
	}
	if slack := b.room(start) - naturalWidth(pieces); spaces > 0 && (slack < 0 || b.edge == justified && last.cost != forced && slack < 4*spaces) {
		spread += slack / spaces
	}
	l.runs = join(pieces, spread)
	return l
}

// join makes as few runs as it can, since a long book holds all its lines at once. A run ends where its spaces change width.
func join(pieces []piece, spread float64) []run {
	var runs []run
	for _, p := range pieces {
		if p.space {
			p.width *= spread
		}
		if p.text == " " {
			p.gap = p.width
		}
		last := len(runs) - 1
		if last < 0 || runs[last].style != p.style || runs[last].link != p.link || p.gap != 0 && runs[last].gap != 0 && p.gap != runs[last].gap {
			runs = append(runs, p.run)
			continue
		}
		runs[last].text, runs[last].width, runs[last].gap = runs[last].text+p.text, runs[last].width+p.width, max(runs[last].gap, p.gap)
	}
	return runs
}
