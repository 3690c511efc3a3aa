package lsp

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/source"
)

// touch notes that a book's text has changed.
func (s *server) touch(b *book) {
	b.current, b.due = nil, true
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// checkBooks starts at once after an edit. The keystrokes that come meanwhile share the next check.
func (s *server) checkBooks(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
			for b, shot := range s.takeDue() {
				s.check(b, shot)
			}
			if len(s.wake) == 0 {
				collectEarly()
			}
		}
	}
}

// collectEarly frees memory between two keystrokes, if that would soon be due. Left to itself, Go would do it during a check.
func collectEarly() {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	metrics.Read(heap)
	live, now, goal := heap[0].Value.Uint64(), heap[1].Value.Uint64(), heap[2].Value.Uint64()
	if now > live+(goal-live)/3 {
		go runtime.GC()
	}
}

// takeDue also forgets the books whose last document has been closed.
func (s *server) takeDue() map[*book]*snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	due := map[*book]*snapshot{}
	for path, b := range s.books {
		if len(s.unsaved(b)) == 0 {
			s.publish(b, nil)
			delete(s.books, path)
		}
	}
	for _, b := range s.books {
		if b.due {
			due[b], b.due = s.snapshot(b), false
		}
	}
	return due
}

func (s *server) check(b *book, shot *snapshot) {
	defer func() {
		if fault := recover(); fault != nil {
			s.ifCurrent(b, shot, func() { s.publishFailure(b, internalError(fault)) })
		}
	}()
	m, err := shot.compile()
	if err != nil {
		s.ifCurrent(b, shot, func() { s.publishFailure(b, i18n.Explain(err)) })
		return
	}
	recognised := false
	s.ifCurrent(b, shot, func() {
		b.recognised = b.recognised || isGamebook(m, shot.from)
		recognised = b.recognised
		if !recognised {
			s.publish(b, nil)
		}
	})
	if !recognised {
		return
	}
	findings := shot.findings()
	s.ifCurrent(b, shot, func() {
		v, byURI := s.viewOf(shot, m), map[string][]diagnostic{}
		for name := range v.files {
			if d := s.documents[v.path(name)]; d != nil {
				byURI[d.uri] = []diagnostic{}
			}
		}
		if shot.lineless {
			s.publish(b, map[string][]diagnostic{s.documents[b.path].uri: v.atTheTop(findings)})
			return
		}
		for _, finding := range findings {
			uri := v.uri(v.fileOf(finding).Name)
			byURI[uri] = append(byURI[uri], v.diagnostic(finding))
		}
		s.publish(b, byURI)
	})
}

// ifCurrent drops the result of a check that typing has overtaken: its positions would be wrong, and another check is due.
func (s *server) ifCurrent(b *book, shot *snapshot, do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if b.current == shot && !s.shutDown {
		do()
	}
}

// publishFailure shows, in each open file of a book, why it cannot be read.
func (s *server) publishFailure(b *book, message i18n.Text) {
	byURI := map[string][]diagnostic{}
	if _, err := os.Stat(filepath.Join(b.path, source.MainFile)); err == nil || b.recognised {
		for path := range s.unsaved(b) {
			byURI[s.documents[path].uri] = []diagnostic{{Severity: severityError, Source: "gbtool", Message: message.In(s.Lang)}}
		}
	}
	s.publish(b, byURI)
}

// publish replaces all of a book's findings.
func (s *server) publish(b *book, byURI map[string][]diagnostic) {
	for uri := range b.published {
		if byURI[uri] == nil {
			s.notify("textDocument/publishDiagnostics", publishDiagnosticsParams{URI: uri, Diagnostics: []diagnostic{}})
		}
	}
	b.published = map[string]bool{}
	for uri, list := range byURI {
		s.notify("textDocument/publishDiagnostics", publishDiagnosticsParams{uri, s.versionOf(pathOf(uri)), list})
		b.published[uri] = true
	}
}

// atTheTop shows findings by their paragraphs alone.
func (v *view) atTheTop(findings []diag.Diagnostic) []diagnostic {
	list := []diagnostic{}
	for _, finding := range findings {
		d := v.diagnostic(finding)
		d.Range = span{}
		if finding.Paragraph != "" {
			d.Message = "§" + finding.Paragraph + ": " + d.Message
		}
		list = append(list, d)
	}
	return list
}

// fileOf puts a finding about the whole book in its first file.
func (v *view) fileOf(finding diag.Diagnostic) *source.File {
	if file := v.files[finding.At.File]; file != nil {
		return file
	}
	return v.m.Files[0]
}

func (v *view) diagnostic(finding diag.Diagnostic) diagnostic {
	message := strings.TrimSpace(finding.Message.In(v.Lang) + "\n" + finding.Help.In(v.Lang))
	if len(finding.Route) > 1 {
		message += "\n" + i18n.T("Route: %s").With(strings.Join(finding.Route, " → ")).In(v.Lang)
	}
	severity := map[diag.Severity]int{diag.Error: severityError, diag.Warning: severityWarning, diag.Note: severityInformation}[finding.Severity]
	return diagnostic{Range: spanOf(v.fileOf(finding), finding.At), Severity: severity, Code: finding.Rule, Source: "gbtool", Message: message}
}
