package pdf

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/paper"
	"gbtool/render/internal/document"
	"gbtool/render/internal/typeface"
)

// canvas draws on fpdf's pages, in points from the top left corner.
type canvas struct {
	*fpdf.Fpdf
	paper paper.Size
	// drawn holds the characters used in each face, by its label, and targets fpdf's link for each paragraph.
	drawn    map[string]map[rune]bool
	targets  map[string]int
	pictures int
	// A printer's file has no link and no hairline.
	forPrinter bool
}

func blankCanvas(size paper.Size) *canvas {
	c := &canvas{paper: size, drawn: map[string]map[rune]bool{}, targets: map[string]int{}}
	c.Fpdf = fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: size.Width, Ht: size.Height}})
	c.SetAutoPageBreak(false, 0)
	c.SetCatalogSort(true)
	c.SetCreationDate(document.Date())
	c.SetModificationDate(document.Date())
	return c
}

func (s *setter) newCanvas(title string, size paper.Size) *canvas {
	c := blankCanvas(size)
	c.SetLang(s.Locale())
	if s.purpose == forPrinter {
		c.forPrinter = true
		c.SetProducer("", false) // KDP asks for no metadata
		return c
	}
	c.SetCreator("gbtool", false)
	c.SetTitle(title, true)
	if s.Author != "" {
		c.SetAuthor(s.Author, true)
	}
	for i := range s.Paragraphs {
		c.targets[s.Paragraphs[i].ID] = c.AddLink()
	}
	return c
}

// addPage starts a page that will be cut down to trim.
func (c *canvas) addPage(trim rectangle) {
	c.AddPage()
	c.SetPageBox("trim", trim.x, trim.y, trim.width, trim.height)
}

// target makes the links to a paragraph lead to that height of this page.
func (c *canvas) target(id string, y float64) {
	if !c.forPrinter {
		c.SetLink(c.targets[id], y, -1)
	}
}

func (c *canvas) use(s style) {
	if c.drawn[s.face.Label] == nil {
		c.drawn[s.face.Label] = map[rune]bool{}
		c.AddUTF8FontFromBytes(s.face.Label, "", slices.Clone(s.face.TTF))
	}
	c.SetFont(s.face.Label, "", s.size)
}

// tryEmbedding puts a writer's font through fpdf, which panics on some that sfnt accepts.
func tryEmbedding(face *typeface.Face) (err error) {
	defer func() {
		if recover() != nil || err != nil {
			err = i18n.T("it is damaged, or of a kind that cannot be embedded").Err()
		}
	}()
	c := blankCanvas(paper.Sizes[0])
	c.AddPage()
	var letters []rune
	for r := ' '; r <= 0xFFFF; r++ {
		if face.Has(r) {
			letters = append(letters, r)
		}
	}
	c.write(0, 0, []run{{style: style{face: face, size: 10}, text: string(letters)}})
	_, err = c.finish()
	return err
}

// write draws a line's runs from x on the baseline y. It writes PDF's own text operator, as fpdf cannot kern.
func (c *canvas) write(x, y float64, runs []run) {
	if !c.forPrinter {
		c.linkUp(x, y, runs)
	}
	for _, r := range runs {
		c.use(r.style)
		var b strings.Builder
		if r.face.Slanted {
			fmt.Fprintf(&b, "BT 1 0 0.2 1 %.2f %.2f Tm [(", x, c.paper.Height-y)
		} else {
			fmt.Fprintf(&b, "BT %.2f %.2f Td [(", x, c.paper.Height-y)
		}
		c.encode(&b, r)
		if r.struck {
			c.pen(r.size / 20)
			c.Line(x, y-r.size*0.24, x+r.width, y-r.size*0.24)
		}
		x += r.width
		text := b.String() + ")] TJ ET"
		if r.face.Thickened {
			text = fmt.Sprintf("q %s 2 Tr %.2f w %s Q", c.strokeAsFill(), r.size/30, text)
		}
		c.RawWriteStr(text)
	}
}

func (c *canvas) strokeAsFill() string {
	red, green, blue := c.GetFillColor()
	if red == green && green == blue {
		return fmt.Sprintf("%.3f G", float64(red)/255)
	}
	return fmt.Sprintf("%.3f %.3f %.3f RG", float64(red)/255, float64(green)/255, float64(blue)/255)
}

func (c *canvas) encode(b *strings.Builder, r run) {
	drawn, previous := c.drawn[r.face.Label], rune(0)
	for _, letter := range r.text {
		besideGap := r.gap != 0 && (previous == ' ' || letter == ' ')
		if shift := r.between(previous, letter); shift != 0 && !besideGap {
			fmt.Fprintf(b, ")%d(", -shift)
		}
		writeEscaped(b, byte(letter>>8))
		writeEscaped(b, byte(letter))
		if letter == ' ' && r.gap != 0 {
			fmt.Fprintf(b, ")%.0f(", float64(r.face.Advance(' '))-r.gap*1000/r.size)
		}
		drawn[letter], previous = true, letter
	}
}

// writeEscaped adds a byte to a literal string of PDF. Hexadecimal would take twice the room, and fpdf holds every page until the end.
func writeEscaped(b *strings.Builder, c byte) {
	switch c {
	case '(', ')', '\\':
		b.WriteByte('\\')
	case '\r':
		b.WriteByte('\\')
		c = 'r'
	}
	b.WriteByte(c)
}

// linkUp makes one clickable area of each link's runs.
func (c *canvas) linkUp(x, y float64, runs []run) {
	for len(runs) > 0 {
		first, width := runs[0], 0.0
		for ; len(runs) > 0 && runs[0].link == first.link; runs = runs[1:] {
			width += runs[0].width
		}
		top, height := y-first.size*0.85, first.size*1.1
		if target, exists := c.targets[first.link.to]; exists {
			c.Link(x-1, top, width+2, height, target)
		} else if first.link.url != "" {
			c.LinkString(x, top, width, height, first.link.url)
		}
		x += width
	}
}

func (c *canvas) pen(thickness float64) {
	if c.forPrinter {
		thickness = max(thickness, leastLine)
	}
	c.SetLineWidth(thickness)
}

// colour sets that of text, lines and shapes.
func (c *canvas) colour(ink color.RGBA) {
	c.SetFillColor(int(ink.R), int(ink.G), int(ink.B))
	c.SetDrawColor(int(ink.R), int(ink.G), int(ink.B))
}

func (c *canvas) fill(r rectangle, ink color.RGBA) {
	c.colour(ink)
	c.Rect(r.x, r.y, r.width, r.height, "F")
}

// rule draws a line of that thickness, in a grey from 0 for black to 255.
func (c *canvas) rule(x1, y1, x2, y2, thickness float64, grey int) {
	c.pen(thickness)
	c.SetDrawColor(grey, grey, grey)
	c.Line(x1, y1, x2, y2)
	c.SetDrawColor(0, 0, 0)
}

// ornament draws a lozenge between two rules, centred on x.
func (c *canvas) ornament(x, y, reach float64) {
	c.pen(0.5)
	c.Line(x-reach, y, x-7, y)
	c.Line(x+7, y, x+reach, y)
	c.Polygon([]fpdf.PointType{{X: x - 3, Y: y}, {X: x, Y: y - 3}, {X: x + 3, Y: y}, {X: x, Y: y + 3}}, "F")
}

func (c *canvas) picture(picture *document.Image, r rectangle) {
	options := fpdf.ImageOptions{ImageType: picture.Format, AllowNegativePosition: true}
	if c.GetImageInfo(picture.Name) == nil {
		if info := c.RegisterImageOptionsReader(picture.Name, options, bytes.NewReader(picture.Data)); info != nil {
			c.pictures++
			breakTie(info, picture, c.pictures)
		}
	}
	c.ImageOptions(picture.Name, r.x, r.y, r.width, r.height, false, options, 0, "")
}

// breakTie keeps the output the same on every run. fpdf writes pictures in order of width, and those of one width
// in any order; it also rounds the width down. So each gets its own fraction of a pixel, through its saved form.
func breakTie(info *fpdf.ImageInfoType, picture *document.Image, rank int) {
	size := func(fraction float64) []byte {
		var b bytes.Buffer
		encoder := gob.NewEncoder(&b)
		_, _ = encoder.Encode(float64(picture.Width)+fraction), encoder.Encode(float64(picture.Height))
		return b.Bytes()
	}
	saved, _ := info.GobEncode()
	if at := bytes.LastIndex(saved, size(0)); at >= 0 {
		_ = info.GobDecode(slices.Concat(saved[:at], size(float64(rank)/1e6), saved[at+len(size(0)):]))
	}
}

// finish returns the file. fpdf embeds only the characters that it has seen, so it is shown them on a template that no page uses.
func (c *canvas) finish() ([]byte, error) {
	c.CreateTemplate(func(template *fpdf.Tpl) {
		for label, letters := range c.drawn {
			template.SetFont(label, "", 10)
			template.Text(0, 0, string(slices.Collect(maps.Keys(letters))))
		}
	})
	var file bytes.Buffer
	err := c.Output(&file)
	return file.Bytes(), err
}
