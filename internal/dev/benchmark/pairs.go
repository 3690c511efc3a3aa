package main

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

// result holds median times, the median of each pair's ratio, and the highest memory.
type result struct {
	job, reference cost
	ratio          float64
	pairs          int
}

// inPairs runs a job and its reference by turns, so that whatever else slows the machine slows both.
func (b *bench) inPairs(job, reference runner) (result, error) {
	const fewestPairs = 3
	var r result
	var jobTimes, referenceTimes []time.Duration
	var ratios []float64
	start := time.Now()
	// The first pair only fills the system's caches.
	for i := 0; i <= b.pairs && (i <= fewestPairs || time.Since(start) < b.patience); i++ {
		theirs, referenceErr := reference()
		ours, jobErr := job()
		if err := errors.Join(referenceErr, jobErr); err != nil {
			return r, err
		}
		if i > 0 {
			jobTimes, referenceTimes = append(jobTimes, ours.time), append(referenceTimes, theirs.time)
			ratios = append(ratios, ours.time.Seconds()/theirs.time.Seconds())
			r.job.memory, r.reference.memory = max(r.job.memory, ours.memory), max(r.reference.memory, theirs.memory)
		}
	}
	r.pairs = len(ratios)
	if r.pairs == 0 {
		return r, errors.New("-pairs must be 1 or more")
	}
	r.job.time, r.reference.time, r.ratio = median(jobTimes), median(referenceTimes), median(ratios)
	return r, nil
}

func median[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}
