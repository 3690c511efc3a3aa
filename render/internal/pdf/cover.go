package pdf

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/paper"
	"gbtool/render/internal/document"
	"gbtool/render/internal/raster"
	"gbtool/render/internal/typeface"
)

// coverPen draws a paperback's cover: back, spine and front on one sheet.
type coverPen struct {
	*setter
	c   *canvas
	ink color.RGBA
}

func (s *setter) paperbackCover(pages int) ([]byte, error) {
	s.place = i18n.Same("frontmatter")
	back := rectangle{bleed, bleed, s.paper.Width, s.paper.Height}
	spine := rectangle{back.x + back.width, bleed, spineWidth(pages, s.Book.Publishing.Cream), back.height}
	front := rectangle{spine.x + spine.width, bleed, back.width, back.height}
	whole := rectangle{width: front.x + front.width + bleed, height: front.height + 2*bleed}
	w := coverPen{setter: s, c: s.newCanvas("", paper.Size{Width: whole.width, Height: whole.height})}
	w.c.addPage(whole.inset(bleed))
	frontPicture, backPicture := s.pictures.Convert(s.Cover), s.pictures.Convert(s.BackCover)
	ground := w.ground(frontPicture)
	w.c.fill(whole.inset(-1), ground)
	w.ink = inkOn(ground)
	w.c.colour(w.ink)
	if frontPicture != nil {
		w.panel(frontPicture, front, rectangle{front.x, 0, front.width + bleed, whole.height})
	} else {
		w.plainFront(front)
	}
	if backPicture != nil {
		w.panel(backPicture, back, rectangle{0, 0, back.width + bleed, whole.height})
	} else {
		w.blurb(back)
	}
	if pages >= spinePages {
		w.spine(spine)
	}
	barcode := rectangle{spine.x - safety - barcodeWidth, back.y + back.height - safety - barcodeHeight, barcodeWidth, barcodeHeight}
	w.c.fill(barcode, color.RGBA{0xff, 0xff, 0xff, 0xff})
	return w.c.finish()
}

// ground is the writer's colour, else one that carries the front's picture on over the spine.
func (w coverPen) ground(front *document.Image) color.RGBA {
	ground := color.RGBA{0x1c, 0x2b, 0x3a, 0xff}
	if chosen := w.Book.Publishing.Colour; chosen != "" {
		_, _ = fmt.Sscanf(chosen, "#%02x%02x%02x", &ground.R, &ground.G, &ground.B) // the parser has checked it
	} else if front != nil {
		ground = raster.LeftEdge(front)
	}
	return ground
}

func inkOn(ground color.RGBA) color.RGBA {
	switch light, _, _, _ := color.GrayModel.Convert(ground).RGBA(); {
	case light < 0x4800:
		return color.RGBA{0xe8, 0xcf, 0x94, 0xff}
	case light < 0x8000:
		return color.RGBA{0xff, 0xff, 0xff, 0xff}
	}
	return color.RGBA{A: 0xff}
}

// panel fills one side with a picture, unless that would cut too much of it off.
func (w coverPen) panel(picture *document.Image, side, bled rectangle) {
	outcome := i18n.T("it is set inside a border")
	if suits(picture, bled) {
		outcome = i18n.T("its edges are cut off")
		w.fillWith(w.c, picture, bled)
	} else {
		w.fitIn(w.c, picture, side.inset(safety+bleed))
	}
	if fits, fills := scales(picture, bled); fits/fills > 0.95 {
		return
	}
	w.warn(i18n.T("%s has not the shape of the cover, so %s. To fit the cover, make it %d x %d pixels.").With(picture.Path, outcome, int(math.Ceil(bled.width/inch*leastPPI)), int(math.Ceil(bled.height/inch*leastPPI))))
}

func (w coverPen) plainFront(side rectangle) {
	for i, thickness := range []float64{2.5, leastLine} {
		frame := side.inset(2*safety - 4 + 6*float64(i))
		w.c.pen(thickness)
		w.c.Rect(frame.x, frame.y, frame.width, frame.height, "D")
	}
	inside := side.inset(2*safety + side.width/20)
	author := w.style(typeface.Regular, 1.6)
	author.tracking = 120
	w.text([]string{strings.ToUpper(w.Author)}, author, inside.slice(0.04, 0.2), middle)
	title := w.style(typeface.Bold, 4)
	for title.size > w.paper.Type && !w.titleFits(title, frame{width: inside.width}) {
		title.size *= 0.92
	}
	w.text([]string{document.TieLittleWords(w.Title)}, title, inside.slice(0.22, 0.68), middle)
	w.c.ornament(inside.x+inside.width/2, inside.y+inside.height*0.76, inside.width*0.22)
	w.text([]string{w.Tagline()}, w.style(typeface.Italic, 1.7), inside.slice(0.8, 0.9), middle)
	if w.Author == "" {
		w.warn(i18n.T("the cover names no author, and KDP checks that it does. Add `author:` to the frontmatter."))
	}
}

// wrappedLine is a line break inside a sentence.
var wrappedLine = lazy.Regexp(`([\pL,;])\n([^\n])`)

// blurb sets the title and the description above the barcode.
func (w coverPen) blurb(side rectangle) {
	inside := side.inset(safety + side.width/14)
	inside.height = side.y + side.height - 2*safety - barcodeHeight - inside.y
	lines := w.Lines(wrappedLine().ReplaceAllString(w.Book.Description, "$1 $2"))
	if len(lines) == 0 {
		w.text([]string{document.TieLittleWords(w.Title)}, w.style(typeface.Bold, 2), inside.slice(0.3, 0.7), middle)
		return
	}
	w.text([]string{document.TieLittleWords(w.Title)}, w.style(typeface.Bold, 2), inside.slice(0.04, 0.22), middle)
	w.c.ornament(inside.x+inside.width/2, inside.y+inside.height*0.25, inside.width*0.16)
	if !w.text(lines, w.style(typeface.Regular, 1.4), inside.slice(0.32, 1), 0.2) {
		w.warn(i18n.T("`description` is too long for the back cover, and its end is left out. Shorten it."))
	}
}

// text centres lines in a box, in smaller type if need be, and reports whether all of them fit.
func (w coverPen) text(lines []string, st style, box rectangle, down alignment) bool {
	height := 0.0
	for {
		w.rows = nil
		w.centredLines(lines, st, frame{width: box.width})
		height = heightOf(w.rows)
		if height <= box.height || st.size == leastType {
			break
		}
		st.size = max(leastType, st.size*0.95)
	}
	y := box.y + max(0, box.height-height)*float64(down)
	for _, r := range w.rows {
		if r.paint != nil && y+r.height <= box.y+box.height+0.01 {
			r.paint(w.c, box.x, y)
		}
		y += r.height
	}
	return height <= box.height
}

// spine bears the author and the title, if type of the least size stays clear of the folds.
func (w coverPen) spine(side rectangle) {
	const lineHeight, largest = 1.2, 17
	size := min(largest, (side.width-2*spineSafety)/lineHeight)
	if size < leastType {
		return
	}
	length := side.height - 4*safety
	author := w.fit(strings.ToUpper(w.Author), w.style(typeface.Regular, size*0.78/w.paper.Type), length*0.38)
	title := w.fit(w.Title, w.style(typeface.Bold, size/w.paper.Type), length-widthOf(author)-4*size)
	// English spines read downwards, and those of the Continent upwards.
	angle := 90.0
	if w.Lang == i18n.English {
		angle = -90
	}
	x, y := side.x+side.width/2, side.y+side.height/2
	w.c.TransformBegin()
	w.c.TransformRotate(angle, x, y)
	start := x + (widthOf(author)-widthOf(title))/2
	w.c.write(x-length/2, y+size*0.22, author)
	w.c.write(start, y+size*0.28, title)
	w.c.TransformEnd()
}
