package pdf

import "slices"

// page is the rows of one page. A blank one has none.
type page []row

func heightOf(rows []row) float64 {
	total := 0.0
	for i, r := range rows {
		total += r.height
		if i > 0 {
			total += r.before
		}
	}
	return total
}

// paginate cuts the rows into pages. The first is a right-hand one, and their count is even.
func (s *setter) paginate() []page {
	var pages []page
	// The last `loose` pages hold running text alone, which may be cut again.
	loose := 0
	for at := 0; at < len(s.rows); {
		rows := s.rows[at:]
		if rows[0].starts == rightPage && len(pages)%2 == 1 {
			pages = append(pages, nil)
		}
		if rows[0].starts != samePage {
			loose = 0
		}
		count := fill(rows, s.paper.TextHeight())
		first := slices.IndexFunc(rows[:count], hasPlate)
		switch onRight := len(pages)%2 == 0; {
		case first < 0:
			pages, loose = append(pages, rows[:count]), loose+1
		case !onRight:
			count = beforeSecondPlate(rows[:count], first)
			pages, loose = append(pages, rows[:count], s.platePage(rows[first].plate)), 0
		case loose == 0:
			count = beforeSecondPlate(rows[:count], first)
			pages = append(upToLeftPage(pages), s.platePage(rows[first].plate), rows[:count])
		default:
			// The facing page is taken, so the paragraph waits for the next one.
			count = firstKept(rows, first)
			pages, loose = s.loosen(append(pages, rows[:count]), loose+1), 0
		}
		at += count
	}
	if len(pages)%2 == 1 {
		pages = append(pages, nil)
	}
	return pages
}

func hasPlate(r row) bool { return r.plate != nil }

// firstKept is where the rows start that must stay with rows[at].
func firstKept(rows []row, at int) int {
	for at > 0 && rows[at-1].keep {
		at--
	}
	return at
}

// beforeSecondPlate is how many rows can face the first one's plate.
func beforeSecondPlate(rows []row, first int) int {
	between := slices.IndexFunc(rows[first+1:], hasPlate)
	if between < 0 {
		return len(rows)
	}
	if second := first + 1 + between; firstKept(rows, second) <= first {
		return second
	}
	return firstKept(rows, first+1+between)
}

// upToLeftPage makes the next page a left-hand one, by taking a blank one back or by adding one.
func upToLeftPage(pages []page) []page {
	if last := len(pages) - 1; last > 0 && pages[last] == nil {
		return pages[:last]
	}
	return append(pages, nil)
}

// loosen shares the hole at the foot of the last page among the few before it.
func (s *setter) loosen(pages []page, loose int) []page {
	const most = 12
	last := pages[len(pages)-min(loose, most):]
	rows := slices.Concat(last...)
	for height := s.paper.TextHeight(); height > s.paper.TextHeight()/2; height -= s.leading / 2 {
		var cut []page
		for rest := rows; len(rest) > 0; {
			count := fill(rest, height)
			cut, rest = append(cut, rest[:count]), rest[count:]
		}
		if len(cut) > len(last) {
			break
		}
		if len(cut) == len(last) {
			copy(last, cut)
		}
	}
	return pages
}

// fill is how many rows go on the next page.
func fill(rows []row, height float64) int {
	count, used := 1, rows[0].height
	for ; count < len(rows) && rows[count].starts == samePage; count++ {
		next := rows[count]
		room := height - used - next.before
		if next.isPicture() && room > next.height*0.7 {
			next.height = min(next.height, room)
		}
		if next.height > room+0.01 {
			return lastBreak(rows[:count])
		}
		used += next.before + next.height
	}
	return count
}

func lastBreak(rows []row) int {
	for count := len(rows); count > 0; count-- {
		if last := rows[count-1]; !last.keep {
			if last.hyphenated && count > 1 && !rows[count-2].keep && !rows[count-2].hyphenated {
				return count - 1
			}
			return count
		}
	}
	return len(rows)
}
