package document_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/numbering"
	"gbtool/render/internal/document"
	"gbtool/render/internal/testbook"
	"gbtool/schema"
)

// visible shows a no-break space as ~ and a thin one as ^.
var visible = strings.NewReplacer("\u00A0", "~", "\u202F", "^")

func TestTypography(t *testing.T) {
	for _, c := range []struct {
		lang       i18n.Lang
		text, want string
	}{
		{i18n.French, `Il dit: "C'est l'heure!"`, `Il dit~: «~C’est l’heure^!~»`},
		{i18n.French, `" Quoi ?! " Non ; « si  »...`, `«~Quoi^?!~» Non^; «~si~»…`},
		{i18n.French, `Il crie "halte ", puis l'"ami" part.`, `Il crie «~halte~», puis l’«~ami~» part.`},
		{i18n.French, `À 10:30, voir https://example.org/?a (!)`, `À 10:30, voir https://example.org/?a (!)`},
		{i18n.English, `"'Tis 'odd', isn't it?" -- he's 6' 2" tall.`, `“’Tis ‘odd’, isn’t it?” — he’s 6' 2" tall.`},
		{i18n.English, `"Turn to 12." "Wait—" he says—"now".`, `“Turn to 12.” “Wait—” he says—“now”.`},
		{i18n.English, "bell\a: yes!", "bell: yes!"},
	} {
		d := &document.Document{Lang: c.lang}
		got := d.Typeset(c.text)
		if visible.Replace(got) != c.want || d.Typeset(got) != got {
			t.Errorf("%s\n got %s\nthen %s\nwant %s", c.text, visible.Replace(got), visible.Replace(d.Typeset(got)), c.want)
		}
	}
}

func TestLinksPrintPublishedNumbers(t *testing.T) {
	book := testbook.Parse(t, "---\nlang: en\n---\n## 1\n\nTurn to 2, or to [[cave]]. [Run](#2) `\"as is\"`. Turn to 9.\n\n## 2\n\nEnd.\n\n## cave\n\nEnd.\n").Book
	d := document.New(book, numbering.Numbers{"1": 1, "2": 3, "cave": 2})
	if got, want := document.Plain(d.Paragraphs[0].Text), `Turn to 3, or to 2. Run (turn to 3) "as is". Turn to 9.`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if d.Paragraphs[1].ID != "cave" || !strings.HasPrefix(document.Plain(book.Paragraphs[0].Text), "Turn to 2") {
		t.Error("the paragraphs are out of order, or the graph was changed")
	}
}

func TestStartingAParagraphAgainNeedsNoNumber(t *testing.T) {
	d := testbook.Parse(t, "---\nlang: fr\n---\n## 1\n\nSinon, revenez au début du paragraphe. [Réessayer](#1)\n")
	if got, want := document.Plain(d.Paragraphs[0].Text), "Sinon, revenez au début du paragraphe. Réessayer (rendez-vous au 1)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestChapterHeadingsGoOnceScattered(t *testing.T) {
	d := testbook.Parse(t, "---\ntitle: T\n---\n# The Road\n\n## 1\n\nTurn to 2.\n\n## 2\n\nTurn to 3.\n\n# The Traitor\n\n## 3\n\nEnd.\n")
	if before := d.Paragraphs[2].Before; len(before) != 1 || before[0].Title != "The Traitor" || len(d.Paragraphs[0].Before) != 1 {
		t.Errorf("in order, got %v", before)
	}
	for _, p := range document.New(d.Book, numbering.Numbers{"1": 1, "2": 3, "3": 2}).Paragraphs {
		if len(p.Before) > 0 {
			t.Errorf("shuffled, got %v", p.Before)
		}
	}
}

func TestASmallHeadingTravelsWithItsParagraph(t *testing.T) {
	book := testbook.Parse(t, "## 1\n\nTurn to 2.\n\n## 2\n\nYou read.\n\n### The Letter\n\nFlee!\n\n## 3\n\nEnd.\n").Book
	d := document.New(book, numbering.Numbers{"1": 1, "2": 3, "3": 2})
	if got := document.Plain(d.Paragraphs[2].Text); got != "You read.\nThe Letter\nFlee!" || len(d.Paragraphs[1].Before) > 0 {
		t.Errorf("got %q", got)
	}
}

func TestPartsAndTheirOrder(t *testing.T) {
	const story = "## 1\n\nEnd.\n\n## 2\n\nTurn to 1.\n\n# Thanks\n\nD.\n"
	const ownRules = "# How to Play\n\nA.\n\n## Your Dice\n\nB.\n\n# Background\n\nC.\n\n"
	for _, c := range []struct {
		settings, opening string
		writeRules        bool
		want              string
	}{
		{"", ownRules, true, "title rules:2 sheet Background:1 paragraphs Thanks:1"},
		{"start: 2", ownRules, true, "title rules:2 sheet Background:2 paragraphs Thanks:1"},
		{"start: 2", "", false, "title sheet :1 paragraphs Thanks:1"},
		{"", "To Ann.\n\n# SKILL, STAMINA, LUCK\n\nA.\n\n# Battles\n\nB.\n\n", true, "title :1 rules:1 rules:1 sheet paragraphs Thanks:1"},
		{"copyright: Mine\ndedication: To you\norder: [dedication, title]", "", false, "dedication copyright title sheet paragraphs Thanks:1"},
		{"order: [background, rules]", ownRules, true, "title Background:1 sheet rules:2 paragraphs Thanks:1"},
		{"order: [Thanks, paragraphs, sheet, rules]", ownRules, true, "title Background:1 Thanks:1 paragraphs sheet rules:2"},
	} {
		var got []string
		for _, part := range testbook.Parse(t, "---\ntitle: T\nlang: en\nrules: classic\n"+c.settings+"\n---\n"+c.opening+story).Parts(c.writeRules) {
			if part.Sections == nil {
				got = append(got, part.Name)
			} else {
				got = append(got, fmt.Sprintf("%s:%d", cmp.Or(part.Name, part.Sections[0].Title), len(part.Sections)))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q: got %v, want %s", c.settings, got, c.want)
		}
	}
}

func TestPicturesComeOnlyFromInsideTheBook(t *testing.T) {
	outside := testbook.Write(t)
	dir := filepath.Join(outside, "inner")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	picture, _ := os.ReadFile(filepath.Join(outside, "plan.png"))
	testbook.Save(t, filepath.Join(dir, "misnamed.jpg"), picture)
	testbook.Save(t, filepath.Join(dir, "text.png"), []byte("<html>"))
	_ = os.Symlink(filepath.Join(outside, "plan.png"), filepath.Join(dir, "link.png"))
	for path, want := range map[string]string{"misnamed.jpg": "png", "text.png": "", "link.png": "", "../plan.png": "", "none.png": "", "inner.png": "png"} {
		text := []schema.Block{{Kind: schema.Prose, Spans: []schema.Span{{Image: path}}}}
		d := document.New(&schema.Book{Dir: dir, Embedded: map[string][]byte{"inner.png": picture}, Sections: []schema.Section{{Text: text}}}, nil)
		got := ""
		if image := d.Images[path]; image != nil {
			got = image.Format
		}
		if got != want || strings.Contains(fmt.Sprint(d.Warnings), path) != (want == "") {
			t.Errorf("%s: format %q, warnings %v", path, got, d.Warnings)
		}
	}
}
