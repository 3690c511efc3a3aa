package raster

import (
	"bytes"
	"image"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"gbtool/internal/base/i18n"
)

// svgPixels is the longer side of a drawing: over 300 pixels an inch across an A5 page.
const svgPixels = 1800

// drawSVG draws plain shapes. It refuses a drawing of which it would lose a part.
func drawSVG(data []byte, longerSide int) (pixels image.Image, err error) {
	refusal := i18n.T("it uses more of SVG than plain shapes").Err()
	defer func() {
		if recover() != nil {
			pixels, err = nil, refusal
		}
	}()
	for _, element := range []string{"text", "image", "use", "foreignObject", "mask", "pattern", "clipPath"} {
		if bytes.Contains(data, []byte("<"+element)) {
			return nil, refusal
		}
	}
	icon, err := oksvg.ReadIconStream(bytes.NewReader(data), oksvg.IgnoreErrorMode)
	if err != nil || !(icon.ViewBox.W > 0 && icon.ViewBox.H > 0) {
		return nil, refusal
	}
	box := icon.ViewBox
	scale := float64(longerSide) / max(box.W, box.H)
	width, height := max(1, int(box.W*scale)), max(1, int(box.H*scale))
	icon.Transform = rasterx.Identity.Scale(scale, scale).Translate(-box.X, -box.Y)
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= scale // oksvg scales points, but not strokes
	}
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	icon.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, canvas, canvas.Rect)), 1)
	return canvas, nil
}
