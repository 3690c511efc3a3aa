// Package player makes the playable page: one offline HTML file that holds the book, the rules engine and its pictures.
//
// The script and styles are the ordinary files of web/. web/engine plays the rules as package engine does.
package player

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	"gbtool/render/internal/document"
	"gbtool/render/internal/htmltext"
)

// Options say which page to make.
type Options struct {
	// Preview makes the writer's page. It opens on the story, keeps its place and sheet through any change to the book,
	// and has the tools that web/preview.js describes on `window.gbtool`.
	Preview bool
}

// Page is the book as a game.
func Page(d *document.Document, options Options) ([]byte, error) {
	entry := "main"
	if options.Preview {
		entry = "preview"
	}
	code, codeErr := script(entry, d.Lang)
	css, cssErr := built.ReadFile(stylesPath)
	data, dataErr := bookData(d.OnScreen())
	if err := errors.Join(codeErr, cssErr, dataErr); err != nil {
		return nil, err
	}
	policy := "default-src 'none'; img-src data:; script-src " + allow(code) + "; style-src " + allow(css) + "; base-uri 'none'; form-action 'none'"
	noScript := d.T("This book needs JavaScript to be played.")
	escape := htmltext.Escape
	top := fmt.Appendf(nil, head, d.Lang, policy, escape(d.Title), escape(d.Author), escape(d.Description), css, noScript)
	return bytes.Join(slices.Concat([][]byte{top}, data, [][]byte{[]byte(beforeScript), code, []byte(foot)}), nil), nil
}

const head = `<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="%s">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>%s</title>
<meta name="author" content="%s">
<meta name="description" content="%s">
<link rel="icon" href="data:,">
<style>%s</style>
</head>
<body>
<noscript><p>%s</p></noscript>
<script type="application/json" id="book">`

const beforeScript = `</script>
<script type="module">`

const foot = `</script>
</body>
</html>
`

// allow is the Content-Security-Policy source that permits exactly this inline code.
func allow(code []byte) string {
	sum := sha256.Sum256(code)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
