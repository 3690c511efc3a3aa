package draft

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gbtool/internal/base/limits"
)

// Frontmatter writes the book's settings, between their lines of dashes. It is empty if there is none.
func (b *Book) Frontmatter(start string) string {
	var out strings.Builder
	for _, setting := range [][2]string{{"title", b.Title}, {"author", b.Author}, {"description", b.Description}, {"lang", b.Lang}, {"rules", b.Rules}} {
		if strings.TrimSpace(setting[1]) != "" && !b.hasSetting(setting[0]) {
			out.WriteString(setting[0] + ": " + yamlText(setting[1]) + "\n")
		}
	}
	if start != "" && start != "1" && !b.hasSetting("start") {
		if !IsNumber(start) {
			start = yamlText(start)
		}
		out.WriteString("start: " + start + "\n")
	}
	for _, line := range b.Settings {
		out.WriteString(line + "\n")
	}
	for _, kind := range []ThingKind{Items, Counters, Codewords} {
		heading := string(kind) + ":\n"
		for _, thing := range b.Things {
			if thing.Kind == kind {
				out.WriteString(heading + "  " + thing.declaration() + "\n")
				heading = ""
			}
		}
	}
	if out.Len() == 0 {
		return ""
	}
	return "---\n" + out.String() + "---\n\n"
}

func (b *Book) hasSetting(key string) bool {
	return slices.ContainsFunc(b.Settings, func(line string) bool {
		name, _, _ := strings.Cut(line, ":")
		return strings.TrimRight(name, " \u00A0") == key
	})
}

// CutFrontmatter parts the lines between a text's opening lines of dashes from what follows them.
func CutFrontmatter(text string) (settings []string, story string) {
	size := 0
	for line := range strings.Lines(text) {
		trimmed, isFirst := strings.TrimRight(line, " \t\r\n"), size == 0
		size += len(line)
		switch {
		case isFirst && trimmed == "---":
		case isFirst, size > limits.FrontmatterBytes, len(settings) == 0 && !strings.Contains(line, ":"):
			return nil, text
		case trimmed == "---", trimmed == "...":
			return settings, text[size:]
		default:
			settings = append(settings, trimmed)
		}
	}
	return nil, text
}

func (t *Thing) declaration() string {
	name := t.Name
	if strings.TrimSpace(name) == "" {
		name = t.ID
	}
	switch t.Kind {
	case Items:
		return fmt.Sprintf("%s: {name: %s}", t.ID, yamlText(name))
	case Counters:
		return fmt.Sprintf("%s: {name: %s, start: %d}", t.ID, yamlText(name), t.Start)
	}
	return "- " + t.ID
}

// yamlText quotes text unless YAML is sure to read it as it stands.
func yamlText(text string) string {
	text = strings.ToValidUTF8(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return plainSpace(r) <= ' ' }), " "), "\uFFFD")
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" .'’-!()", r)
	}
	lower := strings.ToLower(text)
	if strings.IndexFunc(text, unicode.IsLetter) != 0 || strings.ContainsFunc(text, needsQuotes) || lower == "true" || lower == "false" || lower == "null" {
		return strconv.Quote(text)
	}
	return text
}
