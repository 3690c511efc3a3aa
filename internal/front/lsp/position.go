package lsp

import (
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
	"unicode/utf16"

	"gbtool/internal/book/source"
	"gbtool/schema"
)

func positionOf(file *source.File, offset int) position {
	line := file.Position(offset, offset).Line
	_, start := file.Line(line)
	units := 0
	for _, r := range file.Text[start:offset] {
		units += utf16.RuneLen(r)
	}
	return position{line - 1, units}
}

func spanOf(file *source.File, at schema.Position) span {
	return span{positionOf(file, at.Offset), positionOf(file, at.Offset+at.Length)}
}

// offsetOf takes a position past the end of its line as that end, as the protocol asks.
func offsetOf(text string, p position) int {
	offset := len(text)
	for line, start := range source.LineStarts(text) {
		if line >= p.Line {
			offset = start
			break
		}
	}
	units := 0
	for i, r := range text[offset:] {
		if units >= p.Character || r == '\r' || r == '\n' {
			return offset + i
		}
		units += utf16.RuneLen(r)
	}
	return len(text)
}

// pathOf is empty for anything but a local file.
func pathOf(uri string) string {
	address, err := url.Parse(uri)
	if err != nil || address.Scheme != "file" || address.Path == "" {
		return ""
	}
	path := address.Path
	if runtime.GOOS == "windows" && len(path) > 2 && path[2] == ':' {
		path = strings.ToUpper(path[1:2]) + path[2:]
	} else if address.Host != "" && address.Host != "localhost" {
		path = "//" + address.Host + path
	}
	return filepath.Clean(filepath.FromSlash(path))
}

func uriOf(path string) string {
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path)}
	if share, ok := strings.CutPrefix(address.Path, "//"); ok {
		address.Host, address.Path, _ = strings.Cut(share, "/")
	}
	address.Path = "/" + strings.TrimPrefix(address.Path, "/")
	return address.String()
}
