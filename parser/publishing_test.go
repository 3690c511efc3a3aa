package parser_test

import (
	"reflect"
	"strings"
	"testing"

	"gbtool/parser"
	"gbtool/schema"
)

func withSettings(t *testing.T, settings string) *parser.Manuscript {
	t.Helper()
	m, err := parser.Parse("book.md", []byte("---\ntitle: T\n"+settings+"\n---\n# Préface\nHello.\n## 1\nTurn to 2.\n# Midway\nOn.\n## 2\nHome. {end victory}\n"))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestPublishingSettings(t *testing.T) {
	m := withSettings(t, `isbn: {print: ISBN 978-0-306-40615-7, ebook: 080442957X}
copyright: |
  © 2026
  All rights reserved.
dedication: For you
order: [titre, paragraphs, preface, sheet]
print: {trim: "14,8 × 21 cm", paper: cream, bleed: true, font: ./a.ttf, font_size: 10.5, back: back.png, colour: 1F3A4D}`)
	want := schema.Publishing{
		ISBN: "978-0-306-40615-7", EbookISBN: "080442957X", Copyright: "© 2026\nAll rights reserved.", Dedication: "For you",
		Order: []string{"title", "paragraphs", "Préface", "sheet"}, Trim: "14,8 × 21 cm", Cream: true, Bleed: true,
		Fonts: map[string]string{"regular": "a.ttf"}, FontSize: 10.5, Back: "back.png", Colour: "#1f3a4d",
	}
	if !reflect.DeepEqual(m.Book.Publishing, want) || len(m.Faults) > 0 || len(m.Images) != 1 {
		t.Errorf("got %+v, with %v and %v", m.Book.Publishing, m.Faults, m.Images)
	}
}

func TestPublishingFaults(t *testing.T) {
	for settings, want := range map[string]string{
		"isbn: 9780306406158":          "not an ISBN",
		"order: [Midway]":              "no part named",
		"print: {trim: 14x21}":         "print.trim",
		"print: {trim: 2x3 in}":        "print.trim",
		"print: {font_size: 6}":        "print.font_size",
		"print:\n  colour: #1f3a4d":    "print.colour",
		"print: {font: {bold: b.ttf}}": "",
	} {
		faults := withSettings(t, settings).Faults
		if want == "" && len(faults) > 0 || want != "" && (len(faults) != 1 || !strings.Contains(faults[0].Message.EN, want)) {
			t.Errorf("%s: got %v", settings, faults)
		}
	}
}
