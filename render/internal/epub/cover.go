package epub

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"gbtool/render/internal/document"
	"gbtool/render/internal/typeface"
)

const coverWidth, coverHeight = 1200, 1920

func (w *writer) cover() {
	picture := w.pictures.Convert(w.Cover)
	if picture == nil {
		picture = &document.Image{Format: "png", Data: w.plainCover()}
	}
	w.coverName = "cover." + picture.Format
	w.add(w.coverName, picture.MediaType(), "cover-image", picture.Data)
	w.page("cover.xhtml", w.title(), `<section class="cover" epub:type="cover"><img role="doc-cover" src="`+w.coverName+`" alt="`+escape(w.title())+`"/></section>`+"\n")
}

// plainCover is the title in a frame, for a book with no picture: a shelf of e-books shows nothing else.
func (w *writer) plainCover() []byte {
	cloth, gilt := image.NewUniform(color.RGBA{0x1c, 0x2b, 0x3a, 0xff}), image.NewUniform(color.RGBA{0xe8, 0xcf, 0x94, 0xff})
	cover := image.NewRGBA(image.Rect(0, 0, coverWidth, coverHeight))
	for i, inset := range []int{0, 56, 66, 80, 83} {
		draw.Draw(cover, cover.Rect.Inset(inset), []image.Image{cloth, gilt}[i%2], image.Point{}, draw.Src)
	}
	pen := font.Drawer{Dst: cover, Src: gilt}
	centre(pen, strings.ToUpper(w.Author), typeface.Regular, 72, 2, 330)
	centre(pen, document.TieLittleWords(w.title()), typeface.Bold, 180, 4, 850)
	draw.Draw(cover, image.Rect(450, 1400, 750, 1404), gilt, image.Point{}, draw.Src)
	centre(pen, w.Tagline(), typeface.Italic, 80, 1, 1540)
	var file bytes.Buffer
	_ = png.Encode(&file, cover) // writing to memory cannot fail
	return file.Bytes()
}

// centre draws text around the height y, as large as fits on that many lines.
func centre(pen font.Drawer, text string, name typeface.Name, size float64, mostLines, y int) {
	face := typeface.Load(name)
	text = strings.Map(func(r rune) rune {
		if r == document.ThinSpace {
			return document.NoBreakSpace
		} else if !face.Has(r) {
			return ' '
		}
		return r
	}, text)
	var lines []string
	for fits := false; !fits && size > 20; size *= 0.92 {
		pen.Face, _ = opentype.NewFace(face.Font, &opentype.FaceOptions{Size: size, DPI: 72})
		lines, fits = wrap(pen, text)
		fits = fits && len(lines) <= mostLines
	}
	step := int(size * 1.2)
	for i, line := range lines {
		pen.Dot = fixed.P((coverWidth-pen.MeasureString(line).Round())/2, y+step*(2*i-len(lines))/2+step*3/4)
		pen.DrawString(line)
	}
}

func wrap(pen font.Drawer, text string) (lines []string, fits bool) {
	room, fits := fixed.I(coverWidth-300), true
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' }) {
		if last := len(lines) - 1; last >= 0 && pen.MeasureString(lines[last]+" "+word) <= room {
			lines[last] += " " + word
		} else {
			lines, fits = append(lines, word), fits && pen.MeasureString(word) <= room
		}
	}
	return lines, fits
}
