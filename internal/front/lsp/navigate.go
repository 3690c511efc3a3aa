package lsp

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/change/refactor"
	"gbtool/schema"
)

func (v *view) definition(p *params) (any, error) {
	ref, _ := v.referenceAt(p.Position)
	if at, defined := refactor.SymbolOf(ref).Definition(v.m); defined {
		return v.locate(at), nil
	}
	return nil, nil
}

// references answers "what links here" from anywhere in a paragraph's text, unless the cursor is on a name.
func (v *view) references(p *params) (any, error) {
	ref, onName := v.referenceAt(p.Position)
	symbol := refactor.SymbolOf(ref)
	if here := v.paragraphAt(p.Position); !onName && here != nil {
		symbol = refactor.Symbol{Kind: refactor.Paragraph, ID: here.ID}
	}
	var places []schema.Position
	for _, ref := range symbol.References(v.m) {
		if !ref.Defines || p.Context.IncludeDeclaration {
			places = append(places, ref.At)
		}
	}
	// Some links spell no id: `secret +50`, or one to a heading's own anchor.
	for i := range v.m.Book.Paragraphs {
		for _, choice := range v.m.Book.Paragraphs[i].Choices {
			within := func(at schema.Position) bool {
				return at.File == choice.At.File && at.Offset >= choice.At.Offset && at.Offset <= choice.At.Offset+choice.At.Length
			}
			if symbol == (refactor.Symbol{Kind: refactor.Paragraph, ID: choice.To}) && !slices.ContainsFunc(places, within) {
				places = append(places, choice.At)
			}
		}
	}
	slices.SortStableFunc(places, func(a, b schema.Position) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Offset-b.Offset) })
	locations := []location{}
	for _, at := range slices.Compact(places) {
		locations = append(locations, v.locate(at))
	}
	return locations, nil
}

func (v *view) paragraphAt(p position) *schema.Paragraph {
	for i := range slices.Backward(v.m.Book.Paragraphs) {
		if paragraph := &v.m.Book.Paragraphs[i]; paragraph.At.File == v.file.Name && paragraph.At.Line <= p.Line+1 {
			if stop := refactor.Extent(v.m, v.file, paragraph.At); offsetOf(v.file.Text, p) < stop || stop == len(v.file.Text) {
				return paragraph
			}
			break
		}
	}
	return nil
}

func (v *view) outline(*params) (any, error) {
	symbols := []documentSymbol{}
	add := func(name, detail string, kind int, at schema.Position) {
		if at.File == v.file.Name && name != "" {
			symbols = append(symbols, documentSymbol{Name: name, Detail: detail, Kind: kind, SelectionRange: spanOf(v.file, at)})
		}
	}
	for i := range v.m.Book.Paragraphs {
		p := &v.m.Book.Paragraphs[i]
		add(heading(p), opening(p.Text, shortOpening), symbolString, p.At)
	}
	for _, section := range v.m.Book.Sections {
		add(section.Title, "", symbolNamespace, section.At)
	}
	slices.SortStableFunc(symbols, func(a, b documentSymbol) int { return a.SelectionRange.Start.Line - b.SelectionRange.Start.Line })
	end := positionOf(v.file, len(v.file.Text))
	for i := range slices.Backward(symbols) {
		symbols[i].Range = span{position{Line: symbols[i].SelectionRange.Start.Line}, end}
		end = symbols[i].Range.Start
	}
	return symbols, nil
}

// workspaceSymbols finds a paragraph of any open book by its number, name, title or first words.
func (s *server) workspaceSymbols(_ context.Context, p *params) (any, error) {
	symbols, query := []workspaceSymbol{}, fold.String(p.Query)
	for _, path := range slices.Sorted(maps.Keys(s.books)) {
		v := s.view(s.books[path])
		for i := 0; v != nil && !v.shot.lineless && i < len(v.m.Book.Paragraphs); i++ {
			paragraph := &v.m.Book.Paragraphs[i]
			if name := heading(paragraph) + " " + opening(paragraph.Text, shortOpening); strings.Contains(fold.String(name), query) {
				symbols = append(symbols, workspaceSymbol{strings.TrimSpace(name), symbolString, v.m.Book.Title, v.locate(paragraph.At)})
			}
		}
	}
	return symbols, nil
}
