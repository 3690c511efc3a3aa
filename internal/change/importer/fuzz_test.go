package importer

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
)

// survives requires an error that a writer can read, or a book. Marks and frontmatter that we made must be well formed.
func survives(t *testing.T, name string, content []byte) {
	t.Helper()
	f, _ := find(func(f format) bool { return f.name == name })
	im, err := convert("a", content, f)
	if err != nil {
		if text := i18n.Explain(err); text.EN == text.FR || strings.Contains(text.EN, "internal error") {
			t.Fatal(err)
		}
		return
	}
	copiesMarkdown := name == Text || name == "magebook" || name == "pangamebook"
	for _, fault := range im.Manuscript.Faults {
		if !copiesMarkdown && (fault.Rule == "syntax" || fault.Rule == "unknown-name" || fault.Rule == "frontmatter") {
			t.Fatalf("%s: %s\n%s", fault.At, fault.Message.EN, im.Markdown())
		}
	}
	im.pointAtSource()
}

func fuzzText(f *testing.F, name string) {
	for _, c := range textCases() {
		if detect(c.file, []byte(c.source)).name == name {
			f.Add([]byte(c.source))
		}
	}
	f.Fuzz(func(t *testing.T, content []byte) { survives(t, name, content) })
}

func FuzzText(f *testing.F)           { fuzzText(f, Text) }
func FuzzTwee(f *testing.F)           { fuzzText(f, "twee") }
func FuzzTwine(f *testing.F)          { fuzzText(f, "twine") }
func FuzzGamebookformat(f *testing.F) { fuzzText(f, "gamebookformat") }
func FuzzMagebook(f *testing.F)       { fuzzText(f, "magebook") }
func FuzzPangamebook(f *testing.F)    { fuzzText(f, "pangamebook") }
func FuzzXLGC(f *testing.F)           { fuzzText(f, "xlgc") }

// FuzzDOCX changes the XML, which a checksum would hide if it changed the archive.
func FuzzDOCX(f *testing.F) {
	for _, c := range wordCases() {
		f.Add(c.body, wordStyles, wordNumbering)
	}
	f.Fuzz(func(t *testing.T, body, styles, numbering string) {
		survives(t, "docx", wordFile(t, body, "styles.xml", styles, "numbering.xml", numbering))
	})
}

func FuzzODT(f *testing.F) {
	f.Add([]byte(odtLists))
	f.Add(fixture(f, "writer.fodt"))
	f.Fuzz(func(t *testing.T, content []byte) { survives(t, "odt", content) })
}

func FuzzArchive(f *testing.F) {
	f.Add(wordFile(f, lines("1", "Text.")))
	f.Fuzz(func(t *testing.T, content []byte) { survives(t, "docx", content) })
}

// Shuffled pieces of real syntax reach further in a few tries than changed bytes do.
func TestShuffledSourcesSurvive(t *testing.T) {
	piece := regexp.MustCompile(`(?s)<<.*?>>|<%.*?%>|\[\[.*?\]\]|\([\w-]+:[^()]*\)|\[/?\w[^][]*\]|\w+|.`)
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range textCases() {
		pieces := piece.FindAllString(c.source, -1)
		for range 40 {
			changed := slices.Clone(pieces)
			for range 1 + random.IntN(12) {
				changed[random.IntN(len(changed))] = pieces[random.IntN(len(pieces))]
			}
			survives(t, detect(c.file, []byte(c.source)).name, []byte(strings.Join(changed, "")))
		}
	}
}
