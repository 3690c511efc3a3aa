package raster

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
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
	stored := image.NewGray(image.Rect(0, 0, 64, 32))
	draw.Draw(stored, image.Rect(0, 0, 16, 16), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = jpeg.Encode(&file, stored, nil)
	// For each orientation, the corner at which the stored top left one is shown.
	for i, corner := range []image.Point{{0, 0}, {63, 0}, {63, 31}, {0, 31}, {0, 0}, {31, 0}, {31, 63}, {0, 63}} {
		value := string(rune(i + 1))
		for _, tiff := range []string{
			"MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + value + "\x00\x00\x00\x00\x00\x00",
			"II\x2a\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + value + "\x00\x00\x00\x00\x00\x00\x00",
		} {
			data := slices.Concat(file.Bytes()[:2], []byte("\xff\xe1\x00\x22Exif\x00\x00"+tiff), file.Bytes()[2:])
			picture := new(Converter).Convert(&document.Image{Format: "jpeg", Data: data, Width: 64, Height: 32})
			shown, err := jpeg.Decode(bytes.NewReader(picture.Data))
			if err != nil {
				t.Fatal(err)
			}
			light, _, _, _ := shown.At(corner.X, corner.Y).RGBA()
			if onItsSide := picture.Width < picture.Height; light < 0xE000 || onItsSide != (i >= 4) {
				t.Errorf("orientation %d, %s: %d by %d, with %x in the corner", i+1, tiff[:2], picture.Width, picture.Height, light)
			}
		}
	}
}

func TestLeftEdgeIsAMean(t *testing.T) {
	cover := image.NewRGBA(image.Rect(0, 0, 100, 100))
	draw.Draw(cover, cover.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(cover, image.Rect(0, 0, 10, 25), image.NewUniform(color.RGBA{200, 100, 0, 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, cover)
	if got := LeftEdge(&document.Image{Format: "png", Data: file.Bytes()}); got != (color.RGBA{50, 25, 0, 255}) {
		t.Errorf("got %v", got)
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
