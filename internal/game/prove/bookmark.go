package prove

import (
	"fmt"
	"slices"

	"gbtool/internal/game/engine"
)

// The cells of backVar.
const (
	// noted is the number of the latest bookmark, and 0 when there is none.
	noted = cell(backVar)<<slotBits + iota
	// resuming is set between taking a way back and going on from the bookmark.
	resuming
)

// bookmark is a place that the reader has noted, on top of an earlier one.
type bookmark struct {
	earlier, paragraph int
	step, gone, cut    int
	duelling           bool
	spent              engine.Set
	results            []Result
	visited            int
}

// bookmarks numbers each bookmark from 1, so that a sheet can hold a stack of them in one cell.
type bookmarks struct {
	marks       []bookmark
	markNumbers map[string]int
}

func (b *bookmarks) number(mark bookmark) int {
	key := fmt.Sprint(mark)
	if b.markNumbers[key] == 0 {
		if b.markNumbers == nil {
			b.markNumbers = map[string]int{}
		}
		b.marks = append(b.marks, mark)
		b.markNumbers[key] = len(b.marks)
	}
	return b.markNumbers[key]
}

// noteThePlace does what the engine's does.
func (v *visit) noteThePlace(m moment, choice int) sheet {
	mark := bookmark{
		earlier: m.sheet.get(noted), paragraph: v.paragraph, step: m.step, gone: m.gone, cut: m.cut, duelling: m.duelling,
		spent: m.spent.With(choice, true), results: slices.Clone(v.results[:m.step]),
	}
	for at := mark.earlier; at != 0; at = v.marks[at-1].earlier {
		if v.marks[at-1].paragraph == v.paragraph {
			mark.earlier = v.marks[at-1].earlier
		}
	}
	if visited := v.traits[v.paragraph].visited; visited != 0 {
		mark.visited = m.sheet.get(visited.at(0))
	}
	return m.sheet.with(noted, v.number(mark))
}

// resume is the moment at which the latest bookmark was made, with the sheet as it is now.
func (v *visit) resume(s sheet) moment {
	mark := &v.marks[s.get(noted)-1]
	copy(v.results, mark.results)
	s = s.with(resuming, 0).with(noted, mark.earlier)
	if visited := v.traits[v.paragraph].visited; visited != 0 {
		s = s.with(visited.at(0), mark.visited)
	}
	// The visit may have ended a duel, or begun another.
	duelling := mark.duelling && (v.isLenient() || !v.reads(duelVar) || v.memoryOf(s).duel.Foe != "")
	return moment{sheet: s, step: mark.step, gone: mark.gone, cut: mark.cut, duelling: duelling, spent: mark.spent}
}
