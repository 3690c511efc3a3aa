// Package sheet lays out a book's Adventure Sheet, for every output that prints one.
package sheet

// Page is a stack of bands that share its height.
type Page struct {
	Title string
	Bands []Band
}

// Band is a grid of boxes.
type Band struct {
	// Height is the band's share of the page, in lines of handwriting on A4.
	Height float64
	Across int
	// Scale shrinks the type of a band that holds more boxes than it has room for.
	Scale float64
	Boxes []Box
}

// Down is how many rows of boxes the band has.
func (b Band) Down() int { return (len(b.Boxes) + b.Across - 1) / b.Across }

// Box is a titled frame, ruled into columns and lines.
type Box struct {
	// Hint stands at the far end of the title.
	Title, Hint string
	// Faint titles only prompt the reader to write a name beside them.
	Faint bool
	// Tick makes the box a mere tick box, with Title beside it.
	Tick    bool
	Columns []Column
	// Lines holds the cells of each line. Most are empty.
	Lines [][]string
}

// Column is a labelled share of a box's width. A box's shares add up to 100.
type Column struct {
	Label string
	Share float64
}

// Height is the sum of the bands' heights.
func (p Page) Height() float64 {
	total := 0.0
	for _, band := range p.Bands {
		total += band.Height
	}
	return total
}

// Labelled says whether the box has a line of column labels.
func (b Box) Labelled() bool { return len(b.Columns) > 0 && b.Columns[0].Label != "" }
