package pdf

import (
	"bytes"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"gbtool/internal/book/paper"
	"gbtool/render/internal/document"
	"gbtool/render/internal/typeface"
)

// canvas draws on fpdf's pages, in points from the top left corner.
type canvas struct {
	*fpdf.Fpdf
	paper paper.Size
	// drawn holds the characters used in each face, and targets fpdf's link for each paragraph.
	drawn    map[*typeface.Face]map[rune]bool
	targets  map[string]int
	pictures int
}

func newCanvas(d *document.Document, title string, size paper.Size) *canvas {
	c := &canvas{paper: size, drawn: map[*typeface.Face]map[rune]bool{}, targets: map[string]int{}}
	c.Fpdf = fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: size.Width, Ht: size.Height}})
	c.SetAutoPageBreak(false, 0)
	c.SetCatalogSort(true)
	c.SetCreationDate(document.Date())
	c.SetModificationDate(document.Date())
	c.SetCreator("gbtool", false)
	c.SetTitle(title, true)
	if d.Author != "" {
		c.SetAuthor(d.Author, true)
	}
	c.SetLang(string(d.Lang))
	c.SetPageBox("trim", 0, 0, size.Width, size.Height)
	for i := range d.Paragraphs {
		c.targets[d.Paragraphs[i].ID] = c.AddLink()
	}
	return c
}

func (c *canvas) use(s style) {
	if c.drawn[s.face] == nil {
		c.drawn[s.face] = map[rune]bool{}
		c.AddUTF8FontFromBytes(string(s.face.Name), "", slices.Clone(s.face.TTF))
	}
	c.SetFont(string(s.face.Name), "", s.size)
}

// write draws a line's runs from x on the baseline y. It writes PDF's own text operator, as fpdf cannot kern.
func (c *canvas) write(x, y float64, runs []run) {
	c.linkUp(x, y, runs)
	for _, r := range runs {
		c.use(r.style)
		var b strings.Builder
		fmt.Fprintf(&b, "BT %.2f %.2f Td [<", x, c.paper.Height-y)
		c.encode(&b, r)
		x += r.width
		c.RawWriteStr(b.String() + ">] TJ ET")
	}
}

func (c *canvas) encode(b *strings.Builder, r run) {
	drawn, previous := c.drawn[r.face], rune(0)
	for _, letter := range r.text {
		besideGap := r.gap != 0 && (previous == ' ' || letter == ' ')
		if shift := r.between(previous, letter); shift != 0 && !besideGap {
			fmt.Fprintf(b, ">%d<", -shift)
		}
		b.WriteString(hex.EncodeToString([]byte{byte(letter >> 8), byte(letter)}))
		if letter == ' ' && r.gap != 0 {
			fmt.Fprintf(b, ">%.1f<", float64(r.face.Advance(' '))-r.gap*1000/r.size)
		}
		drawn[letter], previous = true, letter
	}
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

// rule draws a line of that thickness, in a grey from 0 for black to 255.
func (c *canvas) rule(x1, y1, x2, y2, thickness float64, grey int) {
	c.SetLineWidth(thickness)
	c.SetDrawColor(grey, grey, grey)
	c.Line(x1, y1, x2, y2)
}

// ornament draws a lozenge between two rules, centred on x.
func (c *canvas) ornament(x, y, reach float64) {
	c.rule(x-reach, y, x-7, y, 0.5, 0)
	c.rule(x+7, y, x+reach, y, 0.5, 0)
	c.Polygon([]fpdf.PointType{{X: x - 3, Y: y}, {X: x, Y: y - 3}, {X: x + 3, Y: y}, {X: x, Y: y + 3}}, "F")
}

func (c *canvas) picture(picture *document.Image, x, y, width, height float64) {
	options := fpdf.ImageOptions{ImageType: picture.Format}
	if c.GetImageInfo(picture.Name) == nil {
		if info := c.RegisterImageOptionsReader(picture.Name, options, bytes.NewReader(picture.Data)); info != nil {
			c.pictures++
			breakTie(info, picture, c.pictures)
		}
	}
	c.ImageOptions(picture.Name, x, y, width, height, false, options, 0, "")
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
		for face, letters := range c.drawn {
			template.SetFont(string(face.Name), "", 10)
			template.Text(0, 0, string(slices.Collect(maps.Keys(letters))))
		}
	})
	var file bytes.Buffer
	err := c.Output(&file)
	return file.Bytes(), err
}
