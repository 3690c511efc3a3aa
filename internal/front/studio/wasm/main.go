//go:build js

// Command wasm is the studio's worker. web/worker/main.js starts it, with the writer's language as its argument.
package main

import (
	"context"
	"os"
	"runtime/debug"
	"syscall/js"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/studio"
)

func main() {
	// With one thread, every collection is a wait for the writer.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	host := js.Global().Get("gbtoolHost")
	worker := studio.New("/", i18n.Lang(os.Args[1]), func(done float64) { host.Call("progress", done) })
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
