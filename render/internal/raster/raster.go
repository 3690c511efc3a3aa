// Package raster turns a book's pictures into the PNG and JPEG that every PDF reader, word processor and e-reader shows.
package raster

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"strings"

	"golang.org/x/image/draw"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/document"
)

// Converter converts each picture once.
type Converter struct {
	// Warnings name the pictures that could not be converted.
	Warnings []i18n.Text
	// DrawingPixels is the longer side of an SVG picture, if the usual one is too small.
	DrawingPixels int

	done map[*document.Image]*document.Image
}

// Convert returns an upright, opaque copy of a picture, or nil if it cannot be drawn.
func (c *Converter) Convert(picture *document.Image) *document.Image {
	converted, done := c.done[picture]
	if done || picture == nil {
		return converted
	}
	converted, err := convert(picture, max(svgPixels, c.DrawingPixels))
	if err != nil {
		c.Warnings = append(c.Warnings, i18n.T("%s: this picture is left out, as %s. Save it as a PNG or JPEG file.").With(picture.Path, err))
	}
	if c.done == nil {
		c.done = map[*document.Image]*document.Image{}
	}
	c.done[picture] = converted
	return converted
}

func convert(picture *document.Image, drawingPixels int) (*document.Image, error) {
	if picture.Format == "jpeg" && isWhole(picture.Data) && orientation(picture.Data) == upright {
		return picture, nil
	}
	pixels, err := decode(picture, drawingPixels)
	if err != nil {
		return nil, err
	}
	if picture.Format == "jpeg" {
		pixels = setUpright(pixels, orientation(picture.Data))
	}
	size := pixels.Bounds().Size()
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, pixels, pixels.Bounds().Min, draw.Over)
	var data bytes.Buffer
	format := "png"
	if _, photograph := pixels.(*image.YCbCr); photograph || picture.Format == "jpeg" {
		format, err = "jpeg", jpeg.Encode(&data, flat, &jpeg.Options{Quality: 95})
	} else {
		err = png.Encode(&data, greyIfItIs(flat))
	}
	name := strings.TrimSuffix(picture.Name, picture.Format) + format
	return &document.Image{Path: picture.Path, Name: name, Format: format, Data: data.Bytes(), Width: size.X, Height: size.Y}, err
}

// isWhole says whether a JPEG file has an end after its last scan.
func isWhole(data []byte) bool {
	return bytes.LastIndex(data, []byte("\xFF\xD9")) > bytes.LastIndex(data, []byte("\xFF\xDA"))
}

func decode(picture *document.Image, drawingPixels int) (image.Image, error) {
	if picture.Format == "svg" {
		return drawSVG(picture.Data, drawingPixels)
	}
	pixels, _, err := image.Decode(bytes.NewReader(picture.Data))
	if err != nil {
		return nil, i18n.T("it is damaged").Err()
	}
	return pixels, nil
}

// greyIfItIs lets a printer set line art in black ink alone.
func greyIfItIs(colour *image.RGBA) image.Image {
	grey := image.NewGray(colour.Rect)
	for i := range grey.Pix {
		pixel := colour.Pix[4*i:]
		if pixel[0] != pixel[1] || pixel[1] != pixel[2] {
			return colour
		}
		grey.Pix[i] = pixel[0]
	}
	return grey
}

// LeftEdge is the mean colour of the left edge of a converted picture.
func LeftEdge(picture *document.Image) color.RGBA {
	pixels, err := decode(picture, 0)
	if err != nil {
		return color.RGBA{A: 0xff}
	}
	edge := pixels.Bounds()
	edge.Max.X = edge.Min.X + edge.Dx()/50 + 1
	mean := image.NewRGBA(image.Rect(0, 0, 1, 1))
	box := draw.Kernel{Support: 0.5, At: func(float64) float64 { return 1 }}
	box.Scale(mean, mean.Rect, pixels, edge, draw.Src, nil)
	return mean.RGBAAt(0, 0)
}

// Fit is the printed size of a picture in points: as large as the room allows, but no coarser than 120 pixels an inch.
func Fit(picture *document.Image, roomWidth, roomHeight float64) (width, height float64) {
	width, height = float64(picture.Width), float64(picture.Height)
	scale := min(72.0/120, roomWidth/width, roomHeight/height)
	return width * scale, height * scale
}
