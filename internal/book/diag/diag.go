// Package diag holds the one kind of finding that gbtool reports, and prints it in each format.
package diag

import (
	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Severity is how much a finding matters.
type Severity string

// The severities. Off is a level that a book can give a rule; no finding has it.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
	Off     Severity = "off"
)

// Diagnostic is one finding about a book.
type Diagnostic struct {
	Rule string
	// Severity may be left empty by whoever reports the finding: lint then gives it the rule's level.
	Severity Severity
	At       schema.Position
	// Paragraph is the id of the one that the finding is about, if any.
	Paragraph string
	// Message says what is wrong, and Help what to do about it.
	Message, Help i18n.Text
	// Route is the shortest play that shows the fault, as paragraph ids.
	Route []string
	// Name is the paragraph, item or key that is missing or unknown, for an editor to offer creating it.
	Name string
	// Fix mends the fault, where one edit does.
	Fix *Fix
}

// Fix replaces the bytes that At covers.
type Fix struct {
	Title i18n.Text
	At    schema.Position
	Text  string
	// Safe fixes cannot change the author's meaning.
	Safe bool
}

// Count is how many findings have that severity.
func Count(findings []Diagnostic, severity Severity) int {
	n := 0
	for i := range findings {
		if findings[i].Severity == severity {
			n++
		}
	}
	return n
}

// Suggest adds "Did you mean …?" to the help, with the edit that would do it. An empty nearest adds nothing.
func (d *Diagnostic) Suggest(at schema.Position, nearest string) {
	if nearest != "" {
		d.Help = i18n.T("Did you mean `%s`? %s").With(nearest, d.Help)
		d.Fix = &Fix{Title: i18n.T("Change to `%s`").With(nearest), At: at, Text: nearest}
	}
}
