package paper

import (
	"math"
	"testing"
)

func TestMeasuredSizes(t *testing.T) {
	for name, want := range map[string][2]float64{
		"5.5x8.5": {396, 612}, `5.5" X 8.5"`: {396, 612}, "5,5 × 8,5 pouces": {396, 612}, "127 x 254": {360, 720}, "12,7 x 25,4 cm": {360, 720}, "127mm x 254mm": {360, 720},
	} {
		size, err := Named(name)
		if err != nil || math.Abs(size.Width-want[0])+math.Abs(size.Height-want[1]) > 0.01 || size.TextWidth() < 0.7*size.Width {
			t.Errorf("%s: got %+v, %v", name, size, err)
		}
	}
}
