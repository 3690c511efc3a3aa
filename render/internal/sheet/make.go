package sheet

import (
	"math"
	"slices"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/paper"
	"gbtool/internal/book/system"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

// pageLines is the height of a page in lines of handwriting. Bands that add up to more are squeezed.
const pageLines = 38

type maker struct {
	*document.Document
}

// Whole is the sheet on one page.
func Whole(d *document.Document) Page {
	m := maker{d}
	return Page{Title: m.title(), Bands: m.hero(m.encounters(3))}
}

// InBook is the sheet on one page of office paper, or on two pages of a smaller book.
func InBook(d *document.Document, size paper.Size) []Page {
	if size == size.Loose() {
		return []Page{Whole(d)}
	}
	m := maker{d}
	return []Page{{Title: m.title(), Bands: m.hero(nil)}, {Title: m.T("Encounters"), Bands: m.encounters(6)}}
}

func (m maker) rules() *schema.System { return system.Of(m.Book) }

func (m maker) title() string { return m.T("Adventure Sheet") }

// hero gives the lists whatever room the other bands leave.
func (m maker) hero(encounters []Band) []Band {
	bands := append(m.scores(), m.counters()...)
	var robots []Band
	if m.rules().Robots {
		robots = []Band{{Height: 6, Across: 1, Scale: 1, Boxes: []Box{m.robots()}}}
	}
	bands = append(bands, m.disciplines()...)
	room := float64(pageLines)
	if encounters == nil {
		room *= 0.7 // a small page has fewer lines
	}
	room -= Page{Bands: slices.Concat(bands, robots, encounters)}.Height()
	return slices.Concat(bands, m.lists(max(room, 9)), robots, encounters)
}

func (m maker) name(score schema.Score) string { return describe.Figure(m.Book, score).In(m.Lang) }

func (m maker) scores() []Band {
	columns := []Column{{i18n.As("on the sheet", "Initial").In(m.Lang), 40}, {i18n.As("on the sheet", "Current").In(m.Lang), 60}}
	band := Band{Height: 4.5, Scale: 1}
	for i := range m.rules().Scores {
		score := &m.rules().Scores[i]
		title, start := m.name(system.Key(score)), system.StartOf(m.Book, system.Key(score))
		hint := start.Dice.String()
		if start.Times > 1 {
			hint += " × " + strconv.Itoa(start.Times)
		}
		if score.Capped {
			band.Boxes = append(band.Boxes, Box{Title: title, Hint: hint, Columns: columns, Lines: blank(1, 2)})
		} else {
			band.Boxes = append(band.Boxes, plain(title, m.T("start: ")+hint))
		}
	}
	if len(band.Boxes) == 0 {
		band.Boxes = slices.Repeat([]Box{{Title: "Score", Faint: true, Columns: columns, Lines: blank(1, 2)}}, 3)
	}
	band.Across = len(band.Boxes)
	if band.Across > 4 {
		return grid(band.Boxes, 4.5, 9)
	}
	return []Band{band}
}

func (m maker) start(n int) string { return m.T("start: ") + strconv.Itoa(n) }

func (m maker) counters() []Band {
	var boxes []Box
	shown := slices.DeleteFunc(slices.Clone(m.Book.Counters), func(c schema.Counter) bool {
		return c.Hidden || c.Inferred || system.Score(m.rules(), schema.Score(c.ID)) != nil
	})
	for _, counter := range shown {
		box := plain(m.Typeset(counter.Name), m.start(counter.Start))
		if len(shown) > 3 {
			box.Hint = strconv.Itoa(counter.Start)
		}
		boxes = append(boxes, box)
	}
	return grid(boxes, 2.8, 12)
}

func (m maker) disciplines() []Band {
	var boxes []Box
	for _, discipline := range m.Book.WithoutInferred().Disciplines {
		boxes = append(boxes, Box{Title: m.Typeset(discipline.Name), Tick: true})
	}
	if len(boxes) == 0 {
		return nil
	}
	return grid(append([]Box{{Title: m.T("Disciplines:")}}, boxes...), 0.9, 5)
}

// grid fits any number of boxes in at most the height given, by adding columns and then shrinking.
func grid(boxes []Box, each, most float64) []Band {
	if len(boxes) == 0 {
		return nil
	}
	band := Band{Boxes: boxes, Across: min(len(boxes), 4)}
	if len(boxes) == 5 || len(boxes) == 6 || len(boxes) == 9 {
		band.Across = 3
	}
	for float64(band.Down())*each*4/float64(max(4, band.Across)) > most {
		band.Across++
	}
	band.Height = min(float64(band.Down())*each, most)
	band.Scale = band.Height / (float64(band.Down()) * each)
	return []Band{band}
}

func (m maker) lists(room float64) []Band {
	notes := []Box{plain("Notes", "")}
	if len(m.Book.Codewords) > 0 {
		notes = append([]Box{plain(m.T("Codewords"), "")}, notes...)
	}
	height := math.Floor(room * 0.68)
	return []Band{
		{Height: height, Across: 2, Scale: 1, Boxes: m.equipment(int(height) - 2)},
		{Height: room - height, Across: len(notes), Scale: 1, Boxes: notes},
	}
}

// equipment is two lists side by side, which start with what the hero carries.
func (m maker) equipment(lines int) []Box {
	lines = max(lines, (len(m.Book.Hero.Items)+1)/2)
	columns := []Column{{m.T("Item"), 56}, {m.T("Serial no."), 24}, {m.foundAt(), 20}}
	if !m.rules().Robots && !slices.ContainsFunc(m.Book.Items, func(item schema.Item) bool { return item.Serial != "" }) {
		columns = []Column{{columns[0].Label, 78}, {m.foundAt(), 22}}
	}
	cells := blank(2*lines, len(columns))
	for i, id := range m.Book.Hero.Items {
		cells[i][0] = m.Typeset(describe.Name(m.Book, id))
		if j := slices.IndexFunc(m.Book.Items, func(item schema.Item) bool { return item.ID == id }); j >= 0 && len(columns) == 3 {
			cells[i][1] = m.Typeset(m.Book.Items[j].Serial)
		}
	}
	title := m.T("Equipment")
	if bag := m.rules().Bag; bag > 0 {
		title += " (" + m.T("at most ") + strconv.Itoa(bag) + ")"
	}
	return []Box{
		{Title: title, Columns: columns, Lines: cells[:lines]},
		{Title: title, Hint: m.T("continued"), Columns: columns, Lines: cells[lines:]},
	}
}

func (m maker) foundAt() string { return m.T("Found at") }

func (m maker) robots() Box {
	columns := []Column{
		{m.T("Model"), 19}, {m.T("Serial no."), 12}, {m.T("Defence"), 14}, {m.T("Speed"), 10},
		{"Bonus", 8}, {m.T("Special abilities"), 27}, {m.foundAt(), 10},
	}
	return Box{Title: "Robots", Columns: columns, Lines: blank(4, len(columns))}
}

// encounters makes that many rows of boxes.
func (m maker) encounters(many int) []Band {
	skill, stamina, defence := m.T("Skill"), m.T("Stamina"), m.T("Defence")
	enemy := m.T("Enemy")
	rows := func(count int, title string, columns ...Column) Band {
		box := Box{Title: title, Faint: true, Columns: columns, Lines: blank(1, len(columns))}
		return Band{Height: 3.4 * float64(count), Across: 3, Scale: 1, Boxes: slices.Repeat([]Box{box}, 3*count)}
	}
	switch rules := m.rules(); {
	case rules.Figures != nil:
		var columns []Column
		for _, figure := range rules.Figures {
			columns = append(columns, Column{i18n.Name(figure.Name, figure.French).In(m.Lang), 100 / float64(len(rules.Figures))})
		}
		band := rows(many, enemy, columns...)
		if len(columns) > 3 {
			band.Across, band.Boxes = 2, band.Boxes[:2*many]
		}
		return []Band{band}
	case rules.Robots:
		return []Band{
			rows(many/2, m.T("Enemy on foot"), Column{skill, 32}, Column{stamina, 68}),
			rows(many-many/2, m.T("Enemy robot"), Column{skill, 28}, Column{m.T("Speed"), 28}, Column{defence, 44}),
		}
	case rules.Fight.Duel:
		return []Band{rows(many, enemy, Column{defence, 27}, Column{m.T("Damage"), 33}, Column{"Endurance", 40})}
	case system.Has(rules, schema.Skill):
		return []Band{rows(many, enemy, Column{skill, 32}, Column{stamina, 68})}
	}
	return []Band{rows(many, enemy, Column{"", 100})}
}

func plain(title, hint string) Box {
	return Box{Title: title, Hint: hint, Columns: []Column{{"", 100}}, Lines: blank(1, 1)}
}

func blank(lines, columns int) [][]string {
	cells := make([][]string, lines)
	for i := range cells {
		cells[i] = make([]string, columns)
	}
	return cells
}
