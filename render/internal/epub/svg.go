package epub

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/book/source"
	"gbtool/render/internal/archive"
)

// activeElements can run code, load a page, or rewrite an attribute to do either.
var activeElements = strings.Fields("script handler listener foreignobject iframe embed object audio video link meta base form " +
	"set animate animatecolor animatemotion animatetransform discard")

var (
	// Illustrator names its namespaces through entities.
	entity       = lazy.Regexp(`<!ENTITY\s+([\w.-]+)\s+"([^"&%<]{0,200})"`)
	innerAddress = lazy.Regexp(`(?i)^\s*(#|data:image/(png|jpe?g|gif|webp)[;,])`)
	outerStyle   = lazy.Regexp(`(?i)@import[^;]*;?|url\(\s*['"]?\s*(?:[a-z]+:/|//|javascript:)[^)]*\)`)
)

var errUnbalanced = errors.New("unbalanced tags")

// inertSVG writes a drawing again with nothing that runs or is fetched, and no DOCTYPE, which EPUB forbids.
type inertSVG struct {
	out  bytes.Buffer
	open []xml.Name
	// skipped is how many elements are open inside one that is left out.
	skipped int
	// changed is set once something active has been left out.
	changed bool
}

func makeInert(svg []byte) (clean []byte, changed bool, err error) {
	file, err := source.Decode("", svg)
	if err != nil {
		return nil, false, err
	}
	decoder := xml.NewDecoder(strings.NewReader(file.Text))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	decoder.Entity = map[string]string{"nbsp": "\u00A0"}
	for _, declared := range entity().FindAllStringSubmatch(file.Text, 100) {
		decoder.Entity[declared[1]] = declared[2]
	}
	var s inertSVG
	s.out.WriteString(archive.XMLDeclaration)
	for err == nil {
		var token xml.Token
		token, err = decoder.RawToken()
		if err == nil {
			err = s.add(token)
		}
	}
	if errors.Is(err, io.EOF) && len(s.open) == 0 {
		return s.out.Bytes(), s.changed, nil
	}
	return nil, false, err
}

func (s *inertSVG) add(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		s.open = append(s.open, token.Name)
		if s.skipped > 0 || slices.Contains(activeElements, strings.ToLower(token.Name.Local)) {
			s.skipped++
			s.changed = true
			return nil
		}
		s.start(token)
	case xml.EndElement:
		last := len(s.open) - 1
		if last < 0 || s.open[last] != token.Name {
			return errUnbalanced
		}
		s.open = s.open[:last]
		if s.skipped > 0 {
			s.skipped--
			return nil
		}
		s.out.WriteString("</" + written(token.Name) + ">")
	case xml.CharData:
		if s.skipped > 0 || len(s.open) == 0 {
			return nil
		}
		if s.open[len(s.open)-1].Local == "style" {
			token = outerStyle().ReplaceAll(token, nil)
		}
		s.out.WriteString(escape(string(token)))
	}
	return nil
}

func (s *inertSVG) start(element xml.StartElement) {
	s.out.WriteString("<" + written(element.Name))
	if len(s.open) == 1 && !slices.ContainsFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == "xmlns" }) {
		s.out.WriteString(` xmlns="http://www.w3.org/2000/svg"`)
	}
	for _, a := range element.Attr {
		name := strings.ToLower(a.Name.Local)
		isAddress := name == "href" || name == "src" || name == "base"
		if a.Name.Space != "xmlns" && (strings.HasPrefix(name, "on") || isAddress && !innerAddress().MatchString(a.Value) || outerStyle().MatchString(a.Value)) {
			s.changed = true
			continue
		}
		s.out.WriteString(" " + written(a.Name) + `="` + escape(a.Value) + `"`)
	}
	s.out.WriteByte('>')
}

// written is a name with its prefix. A link becomes a mere group.
func written(name xml.Name) string {
	if name.Local == "a" {
		name.Local = "g"
	}
	return strings.TrimPrefix(name.Space+":"+name.Local, ":")
}
