package parallel

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// WithTimeout is context.WithTimeout for work that never blocks, and asks Err whether to stop.
// In a browser nothing interrupts such work, so no timer would ring and no message would be heard: there, Err pauses now and then.
func WithTimeout(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	if runtime.GOOS == "js" {
		ctx = &pausing{Context: ctx}
	}
	return ctx, cancel
}

type pausing struct {
	context.Context
	// turn is held through a pause, since the browser gets its turn only once every goroutine waits.
	turn  sync.Mutex
	asked int
	last  time.Time
}

func (p *pausing) Err() error {
	const asksPerLook, between = 8, 100 * time.Millisecond
	p.turn.Lock()
	defer p.turn.Unlock()
	p.asked++
	if p.asked%asksPerLook == 0 && time.Since(p.last) > between {
		time.Sleep(2 * time.Millisecond)
		p.last = time.Now()
	}
	return p.Context.Err()
}
