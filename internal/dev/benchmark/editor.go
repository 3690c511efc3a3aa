package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sourcegraph/jsonrpc2"
)

type object = map[string]any

// editor types in a book that is open in the language server.
type editor struct {
	server        *exec.Cmd
	conn          *jsonrpc2.Conn
	published     chan findings
	uri           string
	line, version int
}

type findings struct {
	Version     int
	Diagnostics []struct{ Code string }
}

const brokenLink = "Turn to 999999. "

func openEditor(gbtool, book string) (*editor, error) {
	content, err := os.ReadFile(book)
	if err != nil {
		return nil, err
	}
	path, err := filepath.Abs(book)
	if err != nil {
		return nil, err
	}
	text := string(content)
	// The line is the first of a paragraph in the middle of the book.
	middle := len(text)/2 + strings.Index(text[len(text)/2:], "\n## ")
	e := &editor{
		server: exec.Command(gbtool, "lsp"), published: make(chan findings, 1), line: strings.Count(text[:middle], "\n") + 3,
		uri: (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String(),
	}
	in, inErr := e.server.StdinPipe()
	out, outErr := e.server.StdoutPipe()
	if err := errors.Join(inErr, outErr, e.server.Start()); err != nil {
		return nil, err
	}
	ctx := context.Background()
	e.conn = jsonrpc2.NewConn(ctx, jsonrpc2.NewBufferedStream(pipes{out, in}, jsonrpc2.VSCodeObjectCodec{}), e)
	if err := errors.Join(
		e.conn.Call(ctx, "initialize", object{}, nil),
		e.conn.Notify(ctx, "textDocument/didOpen", object{"textDocument": object{"uri": e.uri, "text": text}}),
	); err != nil {
		return nil, err
	}
	return e, e.await(false)
}

type pipes struct {
	io.Reader
	io.WriteCloser
}

// Handle takes the server's messages.
func (e *editor) Handle(_ context.Context, _ *jsonrpc2.Conn, request *jsonrpc2.Request) {
	var list findings
	if request.Method == "textDocument/publishDiagnostics" && json.Unmarshal(*request.Params, &list) == nil {
		e.published <- list
	}
}

// edit adds a broken link, or takes it out again, and waits for the findings to say so.
func (e *editor) edit() (cost, error) {
	e.version++
	text, replaced := brokenLink, 0
	if e.version%2 == 0 {
		text, replaced = "", len(brokenLink)
	}
	start := time.Now()
	if err := e.conn.Notify(context.Background(), "textDocument/didChange", object{
		"textDocument": object{"uri": e.uri, "version": e.version},
		"contentChanges": []object{{"text": text, "range": object{
			"start": object{"line": e.line, "character": 0}, "end": object{"line": e.line, "character": replaced},
		}}},
	}); err != nil {
		return cost{}, err
	}
	err := e.await(text != "")
	taken := time.Since(start)
	// What the server still does after it has answered must not slow the baseline.
	time.Sleep(200 * time.Millisecond)
	return cost{time: taken}, err
}

func (e *editor) await(broken bool) error {
	select {
	case list := <-e.published:
		if list.Version != e.version || broken != slices.ContainsFunc(list.Diagnostics, func(d struct{ Code string }) bool { return d.Code == "broken-link" }) {
			return fmt.Errorf("wrong findings for version %d: %v", e.version, list)
		}
		return nil
	case <-time.After(time.Minute):
		return errors.New("the language server gave no findings")
	}
}

// close stops the server, and gives its peak memory.
func (e *editor) close() int64 {
	_ = e.conn.Call(context.Background(), "shutdown", nil, nil)
	_ = e.conn.Close()
	_ = e.server.Wait()
	return peakMemory(e.server.ProcessState)
}
