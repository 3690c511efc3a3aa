package raster

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"
	"testing"

	"gbtool/render/internal/document"
)

func TestShapesAreDrawnOnWhite(t *testing.T) {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 20 10"><path d="M10 12H30" stroke="black" stroke-width="4"/></svg>`
	picture := new(Converter).Convert(&document.Image{Format: "svg", Data: []byte(svg)})
	pixels, _, err := image.Decode(bytes.NewReader(picture.Data))
	if err != nil {
		t.Fatal(err)
	}
	ink, _, _, _ := pixels.At(900, 300).RGBA()
	paper, _, _, _ := pixels.At(900, 400).RGBA()
	if picture.Height != 900 || ink != 0 || paper != 0xFFFF {
		t.Errorf("height %d, ink %x, paper %x", picture.Height, ink, paper)
	}
}

func TestAPhotographIsSetUpright(t *testing.T) {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 10)), nil)
	exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	picture := new(Converter).Convert(&document.Image{Format: "jpeg", Data: slices.Insert(file.Bytes(), 2, []byte(exif)...), Width: 40, Height: 10})
	if picture.Width != 10 || picture.Height != 40 {
		t.Errorf("got %d by %d", picture.Width, picture.Height)
	}
}

func TestWhatCannotBeDrawnWarnsOnce(t *testing.T) {
	for format, data := range map[string]string{"svg": `<svg viewBox="0 0 9 9"><text>North</text></svg>`, "png": "\x89PNG cut short", "jpeg": "\xFF\xD8\xFF\xDA cut short"} {
		var c Converter
		picture := &document.Image{Format: format, Data: []byte(data)}
		if first, second := c.Convert(picture), c.Convert(picture); first != nil || second != nil || len(c.Warnings) != 1 {
			t.Errorf("%s: warnings %v", format, c.Warnings)
		}
	}
}
