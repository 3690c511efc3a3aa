package parallel

import (
	"fmt"
	"slices"
	"testing"
)

func TestBatchesCoverEachIndexOnce(t *testing.T) {
	for _, n := range []int{0, 1, 7, 1000} {
		counts := make([]int, n)
		Batches(n, 7, func(from, to int) {
			for i := from; i < to; i++ {
				counts[i]++
			}
		})
		if !slices.Equal(counts, slices.Repeat([]int{1}, n)) {
			t.Errorf("%d: got %v", n, counts)
		}
	}
}

func TestTheEarliestErrorIsReturned(t *testing.T) {
	err := TryBatches(1000, 1, func(from, _ int) error {
		if from < 500 {
			return nil
		}
		return fmt.Errorf("at %d", from)
	})
	if fmt.Sprint(err) != "at 500" {
		t.Error(err)
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if fault := recover(); fault != "fault" {
			t.Errorf("got %v", fault)
		}
	}()
	started := make(chan bool)
	wait := Start(func() int { close(started); panic("fault") })
	<-started
	wait()
}
