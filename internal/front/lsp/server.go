// Package lsp is the language server: it brings findings, links, completion and renaming into a writer's editor.
//
// Messages are handled one at a time, in order. Only lint runs beside them, so that a slow proof never holds up typing.
package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"sync"

	"github.com/sourcegraph/jsonrpc2"

	"gbtool/internal/base/i18n"
)

// Options are what the command knows.
type Options struct {
	// Lang is the writer's language. A French editor overrides it.
	Lang    i18n.Lang
	Version string
}

type server struct {
	Options
	conn *jsonrpc2.Conn
	// warn shows the writer a message.
	warn func(message string)
	// wake tells the checker that some book is due.
	wake chan struct{}

	// mu guards the rest.
	mu                            sync.Mutex
	client                        capabilities
	initialized, shutDown, exited bool
	documents                     map[string]*document
	books                         map[string]*book
}

// ErrNoShutdown is an exit that no shutdown came before, for which the protocol asks for exit code 1.
var ErrNoShutdown = errors.New("exit without shutdown")

// Serve talks to one editor until it leaves.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &server{Options: options, wake: make(chan struct{}, 1), documents: map[string]*document{}, books: map[string]*book{}}
	s.warn = func(message string) { s.notify("window/showMessage", showMessageParams{messageWarning, message}) }
	stream := jsonrpc2.NewBufferedStream(pipe{in, out}, jsonrpc2.VSCodeObjectCodec{})
	s.mu.Lock()
	s.conn = jsonrpc2.NewConn(ctx, stream, jsonrpc2.HandlerWithError(s.handle).SuppressErrClosed(), jsonrpc2.SetLogger(log.New(io.Discard, "", 0)))
	s.mu.Unlock()
	go s.checkBooks(ctx)
	select {
	case <-s.conn.DisconnectNotify():
	case <-ctx.Done():
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.exited && !s.shutDown {
		return ErrNoShutdown
	}
	if !s.shutDown {
		return i18n.T("the editor left without shutting the server down, or sent something that is not the Language Server Protocol. This command is for editors to run.").Err()
	}
	return nil
}

// notify tells the editor something. The error is dropped: a broken connection ends Serve by itself.
func (s *server) notify(method string, params any) {
	_ = s.conn.Notify(context.Background(), method, params)
}

type pipe struct {
	io.Reader
	io.Writer
}

func (pipe) Close() error { return nil }

func (s *server) handle(ctx context.Context, _ *jsonrpc2.Conn, request *jsonrpc2.Request) (result any, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			result, err = nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: internalError(fault).In(s.Lang)}
		}
	}()
	switch {
	case request.Method == "exit":
		s.exited = true
		return nil, s.conn.Close()
	case s.shutDown:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: "the server is shut down"}
	case !s.initialized && request.Method != "initialize":
		return nil, &jsonrpc2.Error{Code: codeNotInitialized, Message: "initialize comes first"}
	}
	method := s.method(request.Method)
	if method == nil {
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: request.Method + " is not supported"}
	}
	var p params
	if request.Params != nil {
		if err := json.Unmarshal(*request.Params, &p); err != nil {
			return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: err.Error()}
		}
	}
	result, err = method(ctx, &p)
	if err != nil {
		return nil, &jsonrpc2.Error{Code: codeRequestFailed, Message: i18n.Explain(err).In(s.Lang)}
	}
	return result, nil
}

func internalError(fault any) i18n.Text {
	return i18n.T("gbtool: internal error (%s). Your book is not at fault; please report this.").With(fmt.Sprint(fault))
}

type method func(context.Context, *params) (any, error)

func (s *server) method(name string) method {
	notice := func(do func(*params)) method {
		return func(_ context.Context, p *params) (any, error) { do(p); return nil, nil }
	}
	return map[string]method{
		"initialize":                      s.initialize,
		"initialized":                     s.watchFiles,
		"shutdown":                        notice(func(*params) { s.shutDown = true }),
		"textDocument/didOpen":            notice(s.open),
		"textDocument/didChange":          notice(s.change),
		"textDocument/didClose":           notice(s.close),
		"textDocument/didSave":            notice(s.refresh),
		"workspace/didChangeWatchedFiles": notice(s.refresh),
		"workspace/symbol":                s.workspaceSymbols,
		"textDocument/definition":         s.inBook((*view).definition),
		"textDocument/references":         s.inBook((*view).references),
		"textDocument/hover":              s.inBook((*view).hover),
		"textDocument/completion":         s.inBook(rewriting((*view).complete, false)),
		"textDocument/documentSymbol":     s.inBook((*view).outline),
		"textDocument/prepareRename":      s.inBook(rewriting((*view).prepareRename, true)),
		"textDocument/rename":             s.afresh(s.inBook(rewriting((*view).rename, true))),
		"textDocument/codeAction":         s.inBook(rewriting((*view).codeActions, false)),
	}[name]
}

func (s *server) initialize(_ context.Context, p *params) (any, error) {
	s.initialized, s.client = true, p.Capabilities
	if lang := i18n.FromLocale(p.Locale); lang != i18n.English {
		s.Lang = lang
	}
	result := initializeResult{Capabilities: serverCapabilities{
		PositionEncoding: "utf-16",
		Sync:             syncOptions{OpenClose: true, Change: syncIncremental, Save: true},
		Completion:       completionOptions{TriggerCharacters: []string{"{", "[", "#", " "}},
		Rename:           renameOptions{Prepare: true},
		CodeAction:       codeActionOptions{Kinds: []string{quickFix, fixAll}},
		Definition:       true, References: true, Hover: true, DocumentSymbol: true, WorkspaceSymbol: true,
	}}
	result.ServerInfo.Name, result.ServerInfo.Version = "gbtool", s.Version
	return result, nil
}

// watchFiles asks to hear of changes made outside the editor, such as by `gbtool renumber`.
func (s *server) watchFiles(ctx context.Context, _ *params) (any, error) {
	if !s.client.Workspace.DidChangeWatchedFiles.DynamicRegistration {
		return nil, nil
	}
	books := watchRegistration{ID: "books", Method: "workspace/didChangeWatchedFiles"}
	books.Options.Watchers = []watcher{{"**/*.{md,yaml,yml,docx,odt}"}}
	// Waiting for the answer would block the loop that reads it.
	_, err := s.conn.DispatchCall(ctx, "client/registerCapability", registrationParams{[]watchRegistration{books}})
	return nil, err
}
