package randombook

import (
	"math/rand/v2"
	"regexp"
	"strconv"
)

// hardship matches an enemy's chief figure, or a loss of Stamina.
var hardship = regexp.MustCompile(`(SKILL |DEFENCE: |HIDE |BEAST BLADE |stamina -|breath -)(\d+)\b`)

// Harsher raises some of a book's losses and enemies, so that whether it can be won comes down to the hero's scores.
func Harsher(book string, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 4))
	return hardship.ReplaceAllStringFunc(book, func(match string) string {
		parts := hardship.FindStringSubmatch(match)
		figure, _ := strconv.Atoi(parts[2])
		return parts[1] + strconv.Itoa(figure*(1+random.IntN(3)))
	})
}
