package lsp

import (
	"context"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/sourcegraph/jsonrpc2"

	"gbtool/internal/base/i18n"
)

// object is a message as the tests write it, without the server's types.
type object = map[string]any

// editor is a client that keeps its own buffers, and counts UTF-16 without the server's code.
type editor struct {
	*testing.T
	dir     string
	conn    *jsonrpc2.Conn
	served  chan error
	buffers map[string]string
	version int

	mu    sync.Mutex
	shown map[string][]diagnostic
}

var fullClient = object{"workspace": object{
	"workspaceEdit":         object{"documentChanges": true, "resourceOperations": []string{"create", "rename", "delete"}},
	"didChangeWatchedFiles": object{"dynamicRegistration": true},
}}

func start(t *testing.T, files map[string]string, settings object) *editor {
	e := &editor{T: t, dir: filepath.Join(t.TempDir(), "mes écrits #1"), served: make(chan error, 1), buffers: map[string]string{}, shown: map[string][]diagnostic{}}
	for name, text := range files {
		e.write(name, text)
	}
	listener, ours := net.Pipe()
	go func() { e.served <- Serve(t.Context(), listener, listener, Options{Lang: i18n.English}) }()
	e.conn = jsonrpc2.NewConn(t.Context(), jsonrpc2.NewBufferedStream(ours, jsonrpc2.VSCodeObjectCodec{}), jsonrpc2.AsyncHandler(jsonrpc2.HandlerWithError(
		func(context.Context, *jsonrpc2.Conn, *jsonrpc2.Request) (any, error) { return nil, nil })), jsonrpc2.OnRecv(e.received))
	t.Cleanup(func() { _ = e.conn.Close() })
	if settings == nil {
		settings = object{"capabilities": fullClient}
	}
	e.must(e.conn.Call(t.Context(), "initialize", settings, nil))
	e.must(e.conn.Notify(t.Context(), "initialized", object{}))
	return e
}

func (e *editor) received(request *jsonrpc2.Request, response *jsonrpc2.Response) {
	if response == nil && request.Method == "textDocument/publishDiagnostics" {
		var message struct {
			URI         string
			Diagnostics []diagnostic
		}
		_ = json.Unmarshal(*request.Params, &message)
		e.mu.Lock()
		defer e.mu.Unlock()
		e.shown[e.name(message.URI)] = message.Diagnostics
	}
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e *editor) write(name, text string) {
	path := filepath.Join(e.dir, name)
	e.must(os.MkdirAll(filepath.Dir(path), 0o700))
	e.must(os.WriteFile(path, []byte(text), 0o600))
}

func (e *editor) name(uri string) string {
	return filepath.ToSlash(strings.TrimPrefix(pathOf(uri), e.dir))[1:]
}

func (e *editor) document(name string) object {
	return object{"uri": uriOf(filepath.Join(e.dir, name)), "version": e.version, "text": e.text(name)}
}

func (e *editor) text(name string) string {
	if text, open := e.buffers[name]; open {
		return text
	}
	content, _ := os.ReadFile(filepath.Join(e.dir, name))
	return string(content)
}

func (e *editor) tell(method, name string) {
	e.must(e.conn.Notify(e.Context(), "textDocument/"+method, object{"textDocument": e.document(name)}))
}

func (e *editor) open(names ...string) {
	for _, name := range names {
		e.buffers[name] = e.text(name)
		e.tell("didOpen", name)
	}
}

// at is the position of the ‸ in a piece of a file's text.
func (e *editor) at(name, piece string) position {
	e.Helper()
	i := strings.Index(e.text(name), strings.Replace(piece, "‸", "", 1))
	if i < 0 {
		e.Fatalf("%s does not hold %q", name, piece)
	}
	lines := strings.Split(e.text(name)[:i+strings.Index(piece, "‸")], "\n")
	return position{len(lines) - 1, len(utf16.Encode([]rune(lines[len(lines)-1])))}
}

func (e *editor) offset(name string, p position) int {
	lines := strings.SplitAfter(e.text(name), "\n")
	return len(strings.Join(lines[:p.Line], "")) + len(string(utf16.Decode(utf16.Encode([]rune(lines[p.Line]))[:p.Character])))
}

func (e *editor) covered(name string, s span) string {
	return e.text(name)[e.offset(name, s.Start):e.offset(name, s.End)]
}

func (e *editor) retype(name, old, text string) {
	e.apply(name, []textEdit{{span{e.at(name, "‸"+old), e.at(name, old+"‸")}, text}})
}

func (e *editor) apply(name string, edits []textEdit) {
	if _, open := e.buffers[name]; !open {
		e.open(name)
	}
	var changes []object
	for _, edit := range slices.Backward(edits) {
		text := e.text(name)
		e.buffers[name] = text[:e.offset(name, edit.Range.Start)] + edit.NewText + text[e.offset(name, edit.Range.End):]
		changes = append(changes, object{"range": edit.Range, "text": edit.NewText})
	}
	e.version++
	e.must(e.conn.Notify(e.Context(), "textDocument/didChange", object{"textDocument": e.document(name), "contentChanges": changes}))
}

type receivedEdit struct {
	Changes         map[string][]textEdit
	DocumentChanges []struct {
		Kind, URI, OldURI, NewURI string
		TextDocument              struct{ URI string }
		Edits                     []textEdit
	}
}

// accept returns the steps that are about whole files.
func (e *editor) accept(changes receivedEdit) (steps []string) {
	for uri, edits := range changes.Changes {
		e.apply(e.name(uri), edits)
	}
	for _, step := range changes.DocumentChanges {
		switch step.Kind {
		case "":
			e.apply(e.name(step.TextDocument.URI), step.Edits)
		case "rename":
			steps = append(steps, e.name(step.OldURI)+" to "+e.name(step.NewURI))
		default:
			steps = append(steps, step.Kind+" "+e.name(step.URI))
		}
	}
	return steps
}

func (e *editor) ask(method, name, piece string, more object, answer any) error {
	e.Helper()
	p := e.at(name, piece)
	message := object{"textDocument": e.document(name), "position": p, "range": span{p, p}}
	for key, value := range more {
		message[key] = value
	}
	return e.conn.Call(e.Context(), "textDocument/"+method, message, answer)
}

// expect waits until a file shows these errors and warnings, each as "rule:covered text".
func (e *editor) expect(name string, want ...string) {
	e.Helper()
	e.waitFor(name, func(shown []diagnostic) bool {
		var got []string
		for _, d := range shown {
			if d.Severity <= severityWarning {
				got = append(got, d.Code+":"+e.coveredIfThere(name, d.Range))
			}
		}
		return slices.Equal(got, want)
	})
}

func (e *editor) waitFor(name string, wanted func([]diagnostic) bool) {
	e.Helper()
	var shown []diagnostic
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		published := false
		e.mu.Lock()
		shown, published = e.shown[name]
		e.mu.Unlock()
		if published && wanted(shown) {
			return
		}
	}
	e.Fatalf("%s shows %v", name, shown)
}

// coveredIfThere allows for a finding about the text as it was before the last change.
func (e *editor) coveredIfThere(name string, s span) (text string) {
	defer func() { _ = recover() }()
	return e.covered(name, s)
}
