package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gbtool/internal/base/limits"
	"gbtool/internal/dev/testenv"
)

// trial passes one limit.
type trial struct {
	// figure is the limit as the manual gives it, in megabytes for instance.
	figure int
	// book is the text of book.md, and prepare makes any other file.
	book    string
	prepare func(t *testing.T, dir string)
	// command is `lint book.md` unless it is set. It must print says.
	command, says string
}

// limitTrials has one trial for each row of docs/limits.md, by its first cell.
func limitTrials() map[string]trial {
	const ending = "\n\nHome. {end victory}\n"
	settings := func(text string) string { return "---\nrules: classic\n" + text + "\n---\n## 1" + ending }
	paragraph := func(text string) string { return "---\nrules: classic\n---\n## 1\n\n" + text + ending }
	over := func(limit int, text string) string { return strings.Repeat(text, limit+1) }
	numbered := func(count int, text string) string {
		var book strings.Builder
		for n := 1; n <= count; n++ {
			fmt.Fprintf(&book, "## %d\n\n%s Turn to %d.\n\n", n, text, n+1)
		}
		return book.String() + fmt.Sprint("## ", count+1, ending)
	}
	page := strings.Repeat(strings.Repeat("m", 999)+"\n", 200)
	return map[string]trial{
		"Paragraphs in a book":      {figure: limits.Paragraphs, book: over(limits.Paragraphs, "## a\n"), says: "paragraphs"},
		"The number of a paragraph": {figure: limits.ParagraphNumber, book: fmt.Sprint("## ", limits.ParagraphNumber+1, ending), says: "cannot exceed"},
		"The text of a book":        {figure: limits.SourceBytes >> 20, prepare: sized("book.md", limits.SourceBytes+1), says: "MB of text"},
		"Markdown files in a book":  {figure: limits.Files, prepare: manyFiles, command: "lint .", says: "Markdown files"},
		"Lines in a file":           {figure: limits.Lines, book: over(limits.Lines, "\n"), says: "lines"},
		"The frontmatter":           {figure: limits.FrontmatterBytes >> 20, book: settings(over(limits.FrontmatterBytes/10, "# comment\n")), says: "longer than"},
		"A system file":             {figure: limits.FrontmatterBytes >> 20, book: settings("system: s.yaml"), prepare: sized("s.yaml", limits.FrontmatterBytes+1), says: "longer than"},
		"Footnotes, counted each time that they are called": {
			figure: limits.FootnoteBytes >> 20, book: numbered(limits.FootnoteBytes/len(page)+1, "Mist.[^a]") + "\n[^a]: " + page, says: "footnotes",
		},

		"The text of a paragraph or section":                 {figure: limits.ParagraphBytes >> 10, book: paragraph(over(limits.ParagraphBytes, "m")), says: "KB"},
		"Brackets and signs of emphasis in a paragraph":      {figure: limits.Markup, book: paragraph(over(limits.Markup, "[")), says: "brackets"},
		"Marks and enemies in a paragraph":                   {figure: limits.Steps, book: paragraph(over(limits.Steps, "{luck +1} ")), says: "marks"},
		"Links, conditions and rules in a paragraph's prose": {figure: limits.Steps, book: paragraph(over(limits.Steps, "Turn to 1. ")), says: "links"},
		"Lists and quotations inside one another":            {figure: limits.Nesting, book: paragraph(over(limits.Nesting, "> ") + "a"), says: "nested"},

		"A number in a rule": {figure: limits.Number, book: paragraph(fmt.Sprintf("{luck +%d}", limits.Number+1)), says: "too large"},
		"Dice in one throw":  {figure: limits.DiceCount, book: paragraph(fmt.Sprintf("{luck +%dd6}", limits.DiceCount+1)), says: "Use 1 to"},
		"Sides of a die":     {figure: limits.DiceSides, book: paragraph(fmt.Sprintf("{luck +1d%d}", limits.DiceSides+1)), says: "Use 1 to"},
		"Brackets inside one another in a condition": {
			figure: limits.Nesting, book: paragraph("{if " + over(limits.Nesting, "(") + "visited 1" + over(limits.Nesting, ")") + "; luck +1}"), says: "nested",
		},
		"Words and signs in a formula":                 {figure: limits.FormulaWords, book: paragraph("{luck = skill" + over(limits.FormulaWords/2, " + skill") + "}"), says: "too long"},
		"Ways in which the dice of a formula can fall": {figure: limits.Throws, book: paragraph("{luck = 1d100 * 1d100 * 1d2}"), says: "too many dice"},
		"Instructions in a house rule":                 {figure: limits.Steps, book: settings("always:\n  - each round" + over(limits.Steps, "; luck -1")), says: "too long"},
		"House rules under `always`":                   {figure: 200, book: settings("always:" + over(200, "\n  - each round; luck -1")), says: "at most 200"},
		"Enemies in a group": {
			figure: limits.Group, book: paragraph(fmt.Sprintf("RAT SKILL 4 STAMINA 2\n\n{fight group of %d}", limits.Group+1)), says: "group",
		},

		"The file of a picture": {figure: limits.ImageBytes >> 20, book: paragraph("![A gate](a.png)"), prepare: sized("a.png", limits.ImageBytes+1), says: "larger than"},
		"Pixels in a picture": {
			figure: limits.ImagePixels, book: paragraph("![A gate](a.png)"), prepare: holding("a.png", pngHeader(limits.ImagePixels/1000+1, 1000)),
			command: "render --html book.md", says: "million pixels",
		},
		"The text of a PDF": {figure: limits.PrintedBytes >> 20, book: numbered(limits.PrintedBytes/len(page)+2, page), command: "render --pdf book.md", says: "limit for a PDF"},
		"A game that a reader has exported": {
			figure: limits.SaveBytes / 1_000_000, book: paragraph(""), prepare: sized("game.json", limits.SaveBytes+1), command: "playtests book.md game.json", says: "at most",
		},
		"A Word or LibreOffice file, once unpacked": {
			figure: limits.UnpackedBytes >> 20, prepare: holding("a.docx", zipClaiming(limits.UnpackedBytes+1)), command: "import a.docx", says: "unpacks",
		},
	}
}

func holding(name string, content []byte) func(*testing.T, string) {
	return func(t *testing.T, dir string) {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func sized(name string, size int64) func(*testing.T, string) {
	return func(t *testing.T, dir string) {
		holding(name, nil)(t, dir)
		if err := os.Truncate(filepath.Join(dir, name), size); err != nil {
			t.Fatal(err)
		}
	}
}

func manyFiles(t *testing.T, dir string) {
	for n := range limits.Files {
		holding(fmt.Sprint(n, ".md"), nil)(t, dir)
	}
}

func pngHeader(width, height uint32) []byte {
	chunk := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), width), height)
	chunk = append(chunk, 8, 0, 0, 0, 0)
	return binary.BigEndian.AppendUint32(slices.Concat([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), chunk), crc32.ChecksumIEEE(chunk))
}

func zipClaiming(size uint64) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", UncompressedSize64: size})
	_ = archive.Close()
	return file.Bytes()
}

type limitRow struct{ what, figure, exitCode string }

func limitRows(t *testing.T, page string) (rows []limitRow) {
	notDigit := regexp.MustCompile(`\D`)
	for _, cells := range regexp.MustCompile(`(?m)^\| (.+) \| (\d.*) \| .+ \| (\d) \|$`).FindAllStringSubmatch(projectFile(t, page), -1) {
		rows = append(rows, limitRow{cells[1], notDigit.ReplaceAllString(cells[2], ""), cells[3]})
	}
	return rows
}

func projectFile(t *testing.T, name string) string {
	content, err := os.ReadFile(testenv.Path(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestEachLimitGivesTheExitCodeThatTheManualStates(t *testing.T) {
	trials, rows := limitTrials(), limitRows(t, "docs/limits.md")
	if len(rows) != len(trials) {
		t.Errorf("the manual has %d limits, and there are %d trials", len(rows), len(trials))
	}
	sameFigures := func(a, b limitRow) bool { return a.figure == b.figure && a.exitCode == b.exitCode }
	if !slices.EqualFunc(rows, limitRows(t, "docs/fr/limits.md"), sameFigures) {
		t.Error("the French page gives other limits or exit codes")
	}
	for _, row := range rows {
		t.Run(row.what, func(t *testing.T) {
			trial, dir := trials[row.what], t.TempDir()
			if row.figure != strconv.Itoa(trial.figure) {
				t.Fatalf("the manual says %s, and the code %d", row.figure, trial.figure)
			}
			holding("book.md", []byte(trial.book))(t, dir)
			if trial.prepare != nil {
				trial.prepare(t, dir)
			}
			command := exec.CommandContext(t.Context(), "gbtool", strings.Fields(cmp.Or(trial.command, "lint book.md"))...)
			command.Dir, command.Env = dir, append(os.Environ(), "GBTOOL_LANG=en")
			output, _ := command.CombinedOutput()
			if code := command.ProcessState.ExitCode(); strconv.Itoa(code) != row.exitCode || !strings.Contains(string(output), trial.says) {
				t.Errorf("want exit code %s and %q, got %d and:\n%.600s", row.exitCode, trial.says, code, output)
			}
		})
	}
}

func TestEachLimitHasATrial(t *testing.T) {
	trials := projectFile(t, "cmd/gbtool/limits_test.go")
	names := regexp.MustCompile(`(?m)^\t(\w+) += `).FindAllStringSubmatch(projectFile(t, "internal/base/limits/limits.go"), -1)
	if len(names) == 0 {
		t.Fatal("no limit found")
	}
	for _, name := range names {
		if !regexp.MustCompile(`figure: limits\.` + name[1] + `\b`).MatchString(trials) {
			t.Errorf("limits.%s needs a row in docs/limits.md, and a trial here", name[1])
		}
	}
}
