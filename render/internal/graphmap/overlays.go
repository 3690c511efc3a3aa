package graphmap

import "gbtool/internal/book/drafting"

type pageOverlay struct {
	Name  string      `json:"name"`
	Help  string      `json:"help"`
	Grave bool        `json:"grave"`
	Spots []pageSpot  `json:"spots"`
	Links [][2]string `json:"links"`
}

type pageSpot struct {
	ID     string `json:"id"`
	Weight int    `json:"weight"`
	When   string `json:"when"`
}

func (p *Picture) pageOverlays(overlays []drafting.Overlay) []pageOverlay {
	var all []pageOverlay
	for _, overlay := range overlays {
		entry := pageOverlay{Name: p.in(overlay.Name), Help: p.in(overlay.Help), Grave: overlay.Grave, Links: overlay.Links}
		for _, spot := range overlay.Spots {
			entry.Spots = append(entry.Spots, pageSpot{spot.ID, spot.Count, p.in(spot.Words)})
		}
		all = append(all, entry)
	}
	return all
}
