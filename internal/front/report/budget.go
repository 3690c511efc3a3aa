package report

import (
	"math"
	"strconv"
	"strings"
	"time"

	"gbtool/internal/game/solve"
)

// Budget limits the solver. A zero part takes its default. It is the value of the --budget flag.
type Budget struct {
	Time   time.Duration
	Memory int64
}

func (b Budget) orDefault(manyHeroes bool) Budget {
	if b.Time == 0 {
		b.Time = 25 * time.Second
		if manyHeroes {
			b.Time = 5 * time.Minute
		}
	}
	if b.Memory == 0 {
		b.Memory = solve.DefaultMemory
	}
	return b
}

// Bytes is the memory that the solver may hold.
func (b Budget) Bytes() int64 { return b.orDefault(false).Memory }

// Set reads a time, a size or both, as in "2m,4GiB". A bare number is seconds.
func (b *Budget) Set(text string) error {
	for part := range strings.SplitSeq(text, ",") {
		part = strings.TrimSpace(part)
		if _, err := strconv.ParseFloat(part, 64); err == nil {
			part += "s"
		}
		if duration, err := time.ParseDuration(strings.Replace(part, "min", "m", 1)); err == nil && duration > 0 {
			b.Time = duration
		} else if size, ok := parseSize(part); ok {
			b.Memory = size
		} else {
			return t("give a time, a size or both, such as 30s, 4GiB or 2m,500MiB").Err()
		}
	}
	return nil
}

func parseSize(text string) (int64, bool) {
	lower := strings.ToLower(text)
	for i, prefix := range []string{"k", "m", "g"} {
		for _, unit := range []string{"ib", "b", "io", "o"} {
			if digits, found := strings.CutSuffix(lower, prefix+unit); found {
				size, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
				size *= math.Pow(1024, float64(i+1))
				return int64(size), err == nil && size >= 1 && size < 1<<50
			}
		}
	}
	return 0, false
}

func (b *Budget) String() string { return "" }

// Type names the flag's value in the help.
func (b *Budget) Type() string { return "TIME,SIZE" }
