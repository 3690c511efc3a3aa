package serve

import (
	"embed"
	"fmt"
	"html/template"
	"net"
	"net/http"
	"strings"

	"gbtool/internal/base/i18n"
)

//go:embed web/desk.html web/*.css web/*.js
var web embed.FS

func (d *desk) handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", d.serveDesk)
	routes.HandleFunc("GET /web/{file}", serveAsset)
	routes.HandleFunc("GET /player", d.servePage)
	routes.HandleFunc("GET /map", d.servePage)
	routes.HandleFunc("GET /events", d.serveEvents)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !namesThisComputer(r.Host) {
			http.Error(w, d.t("Open this page at localhost or 127.0.0.1."), http.StatusForbidden)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'self'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		routes.ServeHTTP(w, r)
	})
}

// namesThisComputer keeps out a web site that points its own name at 127.0.0.1 to read the manuscript.
// Any port will do, so that the preview can be reached through a tunnel.
func namesThisComputer(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return host == "127.0.0.1" || host == "::1" || strings.EqualFold(host, "localhost")
}

func (d *desk) t(message string) string { return i18n.T(message).In(d.options.Lang) }

func (d *desk) serveDesk(w http.ResponseWriter, _ *http.Request) {
	page := template.Must(template.New("desk.html").Funcs(template.FuncMap{"t": d.t}).ParseFS(web, "web/desk.html"))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = page.Execute(w, nil)
}

// serveAsset names the type itself, because Windows may have been told that .js is plain text.
func serveAsset(w http.ResponseWriter, r *http.Request) {
	_, extension, _ := strings.Cut(r.PathValue("file"), ".")
	kind := map[string]string{"js": "text/javascript", "css": "text/css"}[extension]
	content, err := web.ReadFile("web/" + r.PathValue("file"))
	if err != nil || kind == "" {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	_, _ = w.Write(content)
}

// servePage answers with no content for a build that has just been replaced: the browser stays put, and hears of the next.
func (d *desk) servePage(w http.ResponseWriter, r *http.Request) {
	content := d.page(r.URL.RequestURI())
	if content == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(content)
}

// serveEvents sends the status now, and again whenever it changes.
func (d *desk) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		status, changed := d.current()
		fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", status)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
