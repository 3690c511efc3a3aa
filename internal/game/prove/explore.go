package prove

import "slices"

// place is a paragraph, and the sheet that it is entered with.
type place struct {
	paragraph int
	sheet     sheet
}

// node is a place that a search has come to, by a choice made at its parent.
type node struct {
	place
	parent, choice int32
}

// explorer goes breadth first through the places of a search.
type explorer struct {
	visit
	// useful is 0 for the paragraphs to leave out. It may be nil.
	useful []int32
	// Once a paragraph has been entered with width sheets, it takes only those with new marks. Leaving one out sets narrowed.
	width    int
	narrowed bool
	known    []sheetSet
	marked   []uint64
	nodes    []node
	// deferred holds the places that a thrifty search takes only when it has no other.
	deferred []node
}

// explore returns the places reached. If the goal was found, the last one is where.
func (s *search) explore(useful []int32, width int) (nodes []node, narrowed bool) {
	e := explorer{visit: visit{search: s}, useful: useful, width: width, known: make([]sheetSet, len(s.after)), marked: make([]uint64, len(s.after))}
	for _, opening := range s.openings() {
		e.add(node{place: place{s.from, opening}, parent: -1})
	}
	at := 0
	e.onward = func(m moment, choice, to int) {
		if next := (node{place{to, m.sheet}, int32(at), int32(choice)}); s.thrifty && m.hopeful {
			e.deferred = append(e.deferred, next)
		} else {
			e.add(next)
		}
	}
	for ; at < len(e.nodes) && !s.halted(); at++ {
		if e.play(e.nodes[at].paragraph, e.nodes[at].sheet); s.found != nil {
			return e.nodes[:at+1], e.narrowed
		}
		if at == len(e.nodes)-1 {
			for _, next := range e.deferred {
				e.add(next)
			}
			e.deferred = e.deferred[:0]
		}
	}
	return e.nodes, e.narrowed
}

func (e *explorer) add(n node) {
	known := &e.known[n.paragraph]
	if e.useful != nil && e.useful[n.paragraph] == 0 || known.has(n.sheet) {
		return
	}
	marks := n.sheet.marks()
	if known.size >= e.width && marks&^e.marked[n.paragraph] == 0 {
		e.narrowed = true
		return
	}
	known.add(n.sheet)
	e.marked[n.paragraph] |= marks
	e.nodes = append(e.nodes, n)
}

// sheetSet needs no map for the few sheets that most paragraphs are entered with.
type sheetSet struct {
	size int
	few  [4]sheet
	more map[sheet]bool
}

func (s *sheetSet) has(member sheet) bool {
	return slices.Contains(s.few[:min(s.size, len(s.few))], member) || s.more[member]
}

func (s *sheetSet) add(member sheet) {
	switch {
	case s.size < len(s.few):
		s.few[s.size] = member
	case s.more == nil:
		s.more = map[sheet]bool{member: true}
	default:
		s.more[member] = true
	}
	s.size++
}

// pathTo lists the nodes from an opening to the last one.
func pathTo(nodes []node) (path []node) {
	for at := int32(len(nodes) - 1); at >= 0; at = nodes[at].parent {
		path = append(path, nodes[at])
	}
	slices.Reverse(path)
	return path
}
