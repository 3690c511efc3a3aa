package raster

import (
	"bytes"
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// A camera stores a photograph as its sensor lay, with an EXIF orientation from 1 to 8 that says how to show it.
const upright = 1

// orientation finds that entry in a JPEG file, in either byte order.
func orientation(data []byte) byte {
	head := data[:min(len(data), 1<<16)]
	for _, entry := range []string{"\x01\x12\x00\x03\x00\x00\x00\x01\x00", "\x12\x01\x03\x00\x01\x00\x00\x00"} {
		_, value, _ := bytes.Cut(head, []byte(entry))
		if len(value) > 0 && value[0] >= 1 && value[0] <= 8 {
			return value[0]
		}
	}
	return upright
}

func setUpright(stored image.Image, orientation byte) image.Image {
	size := stored.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	turn, turned := map[byte]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0},
		3: {-1, 0, w, 0, -1, h},
		4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0},
		6: {0, -1, h, 1, 0, 0},
		7: {0, -1, h, -1, 0, w},
		8: {0, 1, 0, -1, 0, w},
	}[orientation]
	if !turned {
		return stored
	}
	if onItsSide := turn[0] == 0; onItsSide {
		size.X, size.Y = size.Y, size.X
	}
	shown := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(shown, turn, stored, stored.Bounds(), draw.Src, nil)
	return shown
}
