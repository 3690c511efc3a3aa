package drafting

import "gbtool/internal/base/i18n"

// Overlay is a count for some paragraphs, which the map's page can show as discs.
type Overlay struct {
	Name, Help i18n.Text
	// Grave is for a count of something bad.
	Grave bool
	Spots []Spot
	// Links are the only ones to stand out, each from one id to another. With nil, none fades.
	Links [][2]string
}

// Spot is a paragraph's count, and what it means in words.
type Spot struct {
	ID    string
	Count int
	Words i18n.Text
}

// Add leaves out a count of zero.
func (o *Overlay) Add(id string, count int, words i18n.Text) {
	if count > 0 {
		o.Spots = append(o.Spots, Spot{id, count, words})
	}
}
