package solve

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// digest stands for a lane's inputs, in 128 bits.
type digest struct{ high, low uint64 }

// with takes in two inputs, each with a random key of its own: this is the NH hash, which needs one multiplication for both.
func (d digest) with(a, b float64, keyA, keyB uint64) digest {
	high, low := bits.Mul64((math.Float64bits(a)+keyA)&^noise, (math.Float64bits(b)+keyB)&^noise)
	low, carry := bits.Add64(d.low, low, 0)
	high, _ = bits.Add64(d.high, high, carry)
	return digest{high, low}
}

// noise is the last bits of a value. They come from rounding, and would tell equal lanes apart.
const noise = 1<<10 - 1

// digestLanes gives a digest for the inputs of each lane.
func (p *pass) digestLanes(feeds []feed, starts []int) []digest {
	digests, keys := resized(p.digests, len(starts)), rand.NewPCG(1, 1)
	// Half the noise is added, so that cutting it off rounds to the nearest.
	key := func() uint64 { return keys.Uint64()&^noise | (noise+1)/2 }
	for j, last := 0, len(feeds)-1; j <= last; j += 4 {
		// Four at a time saves reading and writing digests. The last is taken again to make up the number.
		a, b, c, d := feeds[j], feeds[min(j+1, last)], feeds[min(j+2, last)], feeds[min(j+3, last)]
		keyA, keyB, keyC, keyD := key(), key(), key(), key()
		for i, start := range starts {
			digests[i] = digests[i].with(a[start], b[start], keyA, keyB).with(c[start], d[start], keyC, keyD)
		}
	}
	p.digests = digests
	return digests
}
