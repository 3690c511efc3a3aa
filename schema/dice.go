package schema

import (
	"fmt"
	"strconv"
	"strings"
)

// Dice is Count dice of Sides sides, plus Bonus. A fixed number has a Count of 0.
// In JSON it is a string such as "1d6+2" or "7".
type Dice struct {
	Count, Sides, Bonus int
}

// Min is the lowest total.
func (d Dice) Min() int { return d.Count + d.Bonus }

// Max is the highest total.
func (d Dice) Max() int { return d.Count*d.Sides + d.Bonus }

func (d Dice) String() string {
	if d.Count == 0 {
		return strconv.Itoa(d.Bonus)
	}
	if d.Bonus == 0 {
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Bonus)
}

// MarshalText implements encoding.TextMarshaler.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what String writes.
func (d *Dice) UnmarshalText(text []byte) error {
	count, rest, rolled := strings.Cut(string(text), "d")
	sides, bonus := rest, "0"
	if !rolled {
		count, sides, bonus = "0", "0", string(text)
	} else if sign := strings.IndexAny(rest, "+-"); sign >= 0 {
		sides, bonus = rest[:sign], rest[sign:]
	}
	var numbers [3]int
	for i, digits := range [3]string{count, sides, bonus} {
		var err error
		numbers[i], err = strconv.Atoi(digits)
		if err != nil {
			return fmt.Errorf("dice %q are not like 1d6+2 or 7", text)
		}
	}
	*d = Dice{Count: numbers[0], Sides: numbers[1], Bonus: numbers[2]}
	return nil
}
