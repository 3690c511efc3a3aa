// Package serve is the live preview: one local page with the player, the map, the findings and the odds, which follows each save.
package serve

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"gbtool/internal/base/i18n"
)

// DefaultPort is tried first, then those that follow it.
const DefaultPort = 8400

// Options say what to serve.
type Options struct {
	// Book is the path of a file or a folder.
	Book string
	Lang i18n.Lang
	// Report gets a line about each draft.
	Report func(i18n.Text)
}

// Listen opens a port that only this computer can reach. Unless exact, a port that is taken gives way to the next.
func Listen(ctx context.Context, port int, exact bool) (net.Listener, error) {
	for tries := 1; ; tries++ {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp4", "127.0.0.1:"+strconv.Itoa(port+tries-1))
		if err == nil {
			return listener, nil
		}
		if exact || tries == 20 {
			return nil, i18n.T("cannot listen on port %d: %s. Choose another with --port, or --port 0 for any.").Err(port, err)
		}
	}
}

// Run serves the book until ctx ends.
func Run(ctx context.Context, listener net.Listener, options Options) error {
	ctx, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()

	d := newDesk(options)
	workers.Go(func() { d.follow(ctx, watch(ctx, options.Book)) })
	server := &http.Server{Handler: d.handler(), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
