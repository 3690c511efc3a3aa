package pdf

import (
	"slices"
	"strings"

	"gbtool/render/internal/document"
	"gbtool/render/internal/raster"
	"gbtool/schema"
)

type rectangle struct {
	x, y, width, height float64
}

func (r rectangle) inset(by float64) rectangle {
	return rectangle{r.x + by, r.y + by, r.width - 2*by, r.height - 2*by}
}

// slice is the part between two shares of the height.
func (r rectangle) slice(from, to float64) rectangle {
	return rectangle{r.x, r.y + r.height*from, r.width, r.height * (to - from)}
}

// centre is a picture's place in the middle of r, at that many points a pixel.
func (r rectangle) centre(picture *document.Image, scale float64) rectangle {
	width, height := float64(picture.Width)*scale, float64(picture.Height)*scale
	return rectangle{r.x + (r.width-width)/2, r.y + (r.height-height)/2, width, height}
}

// scales are those at which a picture just fits in r, and just fills it.
func scales(picture *document.Image, r rectangle) (fits, fills float64) {
	across, down := r.width/float64(picture.Width), r.height/float64(picture.Height)
	return min(across, down), max(across, down)
}

// suits says whether a picture can fill r and lose little at its edges.
func suits(picture *document.Image, r rectangle) bool {
	fits, fills := scales(picture, r)
	return fits/fills > 0.88
}

func (s *setter) fillWith(c *canvas, picture *document.Image, r rectangle) {
	_, fills := scales(picture, r)
	c.ClipRect(r.x, r.y, r.width, r.height, false)
	s.put(c, picture, r.centre(picture, fills))
	c.ClipEnd()
}

func (s *setter) fitIn(c *canvas, picture *document.Image, r rectangle) {
	fits, _ := scales(picture, r)
	s.put(c, picture, r.centre(picture, s.sharpened(fits)))
}

// sharpened makes a picture a little smaller, if that is all that it lacks to satisfy a printer.
func (s *setter) sharpened(scale float64) float64 {
	if sharp := inch / leastPPI; s.purpose == forPrinter && sharp > scale*0.8 {
		return min(scale, sharp)
	}
	return scale
}

func (s *setter) put(c *canvas, picture *document.Image, r rectangle) {
	s.checkResolution(picture, r.width)
	c.picture(picture, r)
}

// picture adds one among the text.
func (s *setter) picture(picture *document.Image, f frame) {
	pad := s.leading * 0.6
	width, _ := raster.Fit(picture, f.width, s.paper.TextHeight()-2*pad-4*s.leading)
	height := float64(picture.Height) * s.sharpened(width/float64(picture.Width))
	scale := new(1.0)
	s.rows = append(s.rows, row{height: height + 2*pad, scale: scale, paint: func(c *canvas, x, y float64) {
		room := rectangle{x + f.left, y + pad**scale, f.width, height * *scale}
		s.put(c, picture, room.centre(picture, room.height/float64(picture.Height)))
	}})
}

// plates takes out of a paragraph's text the pictures that get a page to themselves: those that stand alone,
// are upright, and would fill most of one anyway.
func (s *setter) plates(text []schema.Block) (rest []schema.Block, plates []*document.Image) {
	for _, block := range text {
		spans := slices.DeleteFunc(slices.Clone(block.Spans), func(span schema.Span) bool { return span.Image == "" && strings.TrimSpace(span.Text) == "" })
		if block.Kind == schema.Prose && len(spans) == 1 && spans[0].To == "" && s.isPlate(s.pictures.Convert(s.Images[spans[0].Image])) {
			plates = append(plates, s.pictures.Convert(s.Images[spans[0].Image]))
		} else {
			rest = append(rest, block)
		}
	}
	return rest, plates
}

func (s *setter) isPlate(picture *document.Image) bool {
	if picture == nil {
		return false
	}
	width, height := raster.Fit(picture, s.paper.TextWidth(), s.paper.TextHeight())
	return height >= 1.2*width && height >= 0.7*s.paper.TextHeight()
}

// platePage runs to the edges if the book has bleed.
func (s *setter) platePage(picture *document.Image) page {
	return page{{height: s.paper.TextHeight(), bare: true, paint: func(c *canvas, x, y float64) {
		if whole := (rectangle{width: c.paper.Width, height: c.paper.Height}); s.bleed > 0 && suits(picture, whole) {
			s.fillWith(c, picture, whole)
		} else {
			s.fitIn(c, picture, rectangle{x, y, s.paper.TextWidth(), s.paper.TextHeight()})
		}
	}}}
}
