package document

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	_ "image/gif" // for image.DecodeConfig, like the two below
	_ "image/jpeg"
	_ "image/png"
	"io"
	"slices"

	_ "golang.org/x/image/webp" // for image.DecodeConfig

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/picture"
	"gbtool/schema"
)

// Image is a picture from the book's folder.
type Image struct {
	// Path is relative to the book's folder. Name is a safe, distinct file name for use inside an output.
	Path, Name string
	// Format is png, jpeg, gif, webp or svg, going by the content.
	Format string
	Data   []byte
	// Width and Height count pixels, and are 0 for SVG.
	Width, Height int
}

// MediaType is the picture's MIME type.
func (i *Image) MediaType() string {
	if i.Format == "svg" {
		return "image/svg+xml"
	}
	return "image/" + i.Format
}

// DataURL embeds the picture. Use it only as the source of an img element, where an SVG can run no script.
func (i *Image) DataURL() string {
	return "data:" + i.MediaType() + ";base64," + base64.StdEncoding.EncodeToString(i.Data)
}

// loadPictures goes through the book in order, which gives the pictures their names.
func (d *Document) loadPictures() {
	if d.Book.Cover != "" {
		d.Cover = d.image(d.Book.Cover, i18n.T("cover"))
	}
	EachPicture(d.Book, func(path string, at schema.Position) { d.image(path, i18n.Same(at.String())) })
	if back := d.Book.Publishing.Back; back != "" {
		isShown := d.Images[back] != nil
		d.BackCover = d.image(back, i18n.Same("print.back"))
		if !isShown {
			delete(d.Images, back) // only the paperback needs it
		}
	}
}

// EachPicture visits the pictures in a book's text. at is the paragraph or section that holds one.
func EachPicture(book *schema.Book, visit func(path string, at schema.Position)) {
	var walk func([]schema.Block, *schema.Position)
	walk = func(blocks []schema.Block, at *schema.Position) {
		for i := range blocks {
			walk(blocks[i].Blocks, at)
			for j := range blocks[i].Spans {
				if path := blocks[i].Spans[j].Image; path != "" {
					visit(path, *at)
				}
			}
		}
	}
	for i := range book.Paragraphs {
		walk(book.Paragraphs[i].Text, &book.Paragraphs[i].At)
	}
	for i := range book.Sections {
		walk(book.Sections[i].Text, &book.Sections[i].At)
	}
}

// image loads a picture once. If it cannot, it warns and returns nil.
func (d *Document) image(path string, place i18n.Text) *Image {
	if loaded := d.Images[path]; loaded != nil {
		return loaded
	}
	loaded, err := loadImage(d.Book, path)
	if err != nil {
		d.Warnings = append(d.Warnings, i18n.T("%s: the picture %q is left out: %s. Put a PNG, JPEG, GIF, WebP or SVG file of that name inside the book’s folder.").With(place, path, err))
		return nil
	}
	loaded.Name = fmt.Sprintf("image-%d.%s", len(d.Images)+1, loaded.Format)
	d.Images[path] = loaded
	return loaded
}

func loadImage(book *schema.Book, path string) (*Image, error) {
	data, embedded := book.Embedded[path]
	if !embedded {
		var err error
		data, err = picture.Read(book.Dir, path)
		if err != nil {
			return nil, err
		}
	}
	if isSVG(data) {
		return &Image{Path: path, Format: "svg", Data: data}, nil
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width == 0 || config.Height == 0 || !slices.Contains([]string{"png", "jpeg", "gif", "webp"}, format) {
		return nil, i18n.T("it is not a picture that gbtool can read").Err()
	}
	if int64(config.Width)*int64(config.Height) > limits.ImagePixels {
		return nil, i18n.T("it has over %d million pixels").Err(limits.ImagePixels / 1_000_000)
	}
	return &Image{Path: path, Format: format, Data: data, Width: config.Width, Height: config.Height}, nil
}

func isSVG(data []byte) bool {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for {
		token, err := decoder.Token()
		if err != nil {
			return false
		}
		if element, ok := token.(xml.StartElement); ok {
			return element.Name.Local == "svg"
		}
	}
}
