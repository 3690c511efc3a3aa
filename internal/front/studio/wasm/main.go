//go:build js

// Command wasm is the studio's worker. web/worker/main.js starts it, with the writer's language as its argument.
package main

import (
	"context"
	"os"
	"runtime/debug"
	"syscall/js"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/report"
	"gbtool/internal/front/studio"
)

func main() {
	// With one thread, every collection is a wait for the writer.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	host := js.Global().Get("gbtoolHost")
	worker := studio.New("/", i18n.Lang(os.Args[1]), progressTo(host))
	stop := func() {}
	host.Set("stop", js.FuncOf(func(js.Value, []js.Value) any {
		stop()
		return nil
	}))
	host.Set("ask", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ctx, cancel := context.WithCancel(context.Background())
		stop = cancel
		// A function that JavaScript calls must not block.
		go func() {
			defer cancel()
			args[1].Invoke(string(worker.Answer(ctx, []byte(args[0].String()))))
		}()
		return nil
	}))
	select {}
}

// progressTo also pauses the solver now and then: only while it sleeps can the worker hear that it should stop.
func progressTo(host js.Value) func(report.Progress) {
	var last time.Time
	return func(now report.Progress) {
		if time.Since(last) < 150*time.Millisecond {
			return
		}
		host.Call("progress", now.Done, now.Win.Low, now.Win.High)
		time.Sleep(3 * time.Millisecond)
		last = time.Now()
	}
}
