package report

import (
	"cmp"
	"math"

	"gbtool/internal/base/i18n"
	"gbtool/internal/game/solve"
)

// percentTo never shows a chance that is not 0 or 1 as if it were.
func percentTo(chance float64, places int) i18n.Text {
	const rounding = 1e-12
	scale := math.Pow10(places + 2)
	steps, sign := math.Round(chance*scale), ""
	switch {
	case chance <= 0 || chance >= 1-rounding:
		return t("%.0f%%").With(math.Round(chance * 100))
	case steps == 0:
		steps, sign = 1, "<"
	case steps == scale:
		steps, sign = scale-1, ">"
	}
	return t("%s%s%%").With(sign, i18n.Decimal(steps/scale*100, places))
}

func percent(chance float64) i18n.Text { return percentTo(chance, 2) }

// between shows exact bounds as one figure, and rounds others outwards.
func between(b solve.Bounds) i18n.Text { return betweenTo(b, 2) }

func betweenTo(b solve.Bounds, places int) i18n.Text {
	if b.Exact() {
		// Only the upper bound can say that there is no chance at all.
		return percentTo(cmp.Or(b.Low, b.High), places)
	}
	scale := math.Pow10(places + 2)
	low, high := math.Floor(b.Low*scale+1e-9)/scale, math.Ceil(b.High*scale-1e-9)/scale
	return t("%s to %s").With(percentTo(low, places), percentTo(high, places))
}
