package schema

import (
	"fmt"
	"strconv"
	"strings"
)

// Position is a place in a book's source. In JSON it is the string "file:line:column".
type Position struct {
	// File is relative to the book's folder, with forward slashes.
	File string
	// Line and Column count from 1; Column counts characters.
	Line, Column int
	// Offset and Length count bytes of the file once decoded to UTF-8, without its byte order mark.
	Offset, Length int
}

func (p Position) String() string {
	return p.File + ":" + strconv.Itoa(p.Line) + ":" + strconv.Itoa(p.Column)
}

// MarshalText implements encoding.TextMarshaler.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Position) UnmarshalText(text []byte) error {
	parts := strings.Split(string(text), ":")
	if n := len(parts); n >= 3 {
		line, lineErr := strconv.Atoi(parts[n-2])
		column, columnErr := strconv.Atoi(parts[n-1])
		if lineErr == nil && columnErr == nil {
			*p = Position{File: strings.Join(parts[:n-2], ":"), Line: line, Column: column}
			return nil
		}
	}
	return fmt.Errorf("position %q is not file:line:column", text)
}
