package diag

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/fatih/color"
	"golang.org/x/text/width"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
	"gbtool/schema"
)

const (
	// excerptWidth is how much of a long source line is shown.
	excerptWidth = 96
	// fewNotes is how many notes of a rule that does not fold are still printed one by one.
	fewNotes = 5
)

// Findings is each finding with its source line, then one line for each of the report's folds and each rule whose notes fold.
func (p Printer) Findings(r Report) string {
	shown := r.unfolded()
	notes := map[string][]*Diagnostic{}
	for _, f := range shown {
		if f.Severity == Note && !p.AllNotes {
			notes[f.Rule] = append(notes[f.Rule], f)
		}
	}
	for _, rule := range p.Rules {
		if !rule.Folds && len(notes[rule.Name]) <= fewNotes {
			delete(notes, rule.Name)
		}
	}
	var out strings.Builder
	files, advised := r.files(), map[i18n.Text]bool{}
	for _, f := range shown {
		if f.Severity != Note || notes[f.Rule] == nil {
			// Advice that is the same for a dozen warnings is read once.
			p.finding(&out, r, files[f.At.File], f, f.Severity == Error || !advised[f.Help])
			advised[f.Help] = true
		}
	}
	for _, fold := range r.Folds {
		findings := make([]*Diagnostic, len(fold.Findings))
		for n, i := range fold.Findings {
			findings[n] = &r.Findings[i]
		}
		if fold.WholeBook {
			findings = []*Diagnostic{{Rule: findings[0].Rule, Severity: findings[0].Severity}}
		}
		p.folded(&out, fold.Text, i18n.Text{}, findings)
	}
	for _, rule := range p.Rules {
		if folded := notes[rule.Name]; folded != nil {
			p.folded(&out, rule.Summary, i18n.Count(len(folded), i18n.T("%d time"), i18n.T("%d times")), folded)
		}
	}
	switch {
	case len(r.Folds) > 0:
		out.WriteString("\n" + p.paint(i18n.T("`gbtool review` settles these with you, in plain questions.").In(p.Lang), color.Bold))
		out.WriteString(" " + p.paint(i18n.T("`gbtool lint --all` shows each one.").In(p.Lang), color.Faint) + "\n\n")
	case len(notes) > 0:
		out.WriteString(p.paint(i18n.T("`gbtool lint --notes` shows each note.").In(p.Lang), color.Faint) + "\n\n")
	}
	return out.String()
}

// unfolded lists the findings that are in no fold. Where faults are folded, as in a raw manuscript, the errors lead.
func (r Report) unfolded() []*Diagnostic {
	folded, errorsLead := make([]bool, len(r.Findings)), false
	for _, fold := range r.Folds {
		for _, i := range fold.Findings {
			folded[i], errorsLead = true, errorsLead || r.Findings[i].Severity != Note
		}
	}
	var first, rest []*Diagnostic
	for i := range r.Findings {
		switch f := &r.Findings[i]; {
		case folded[i]:
		case errorsLead && f.Severity == Error:
			first = append(first, f)
		default:
			rest = append(rest, f)
		}
	}
	return append(first, rest...)
}

func (p Printer) paint(text string, attributes ...color.Attribute) string {
	if !p.Colour {
		return text
	}
	paint := color.New(attributes...)
	paint.EnableColor()
	return paint.Sprint(text)
}

var severityColours = map[Severity]color.Attribute{Error: color.FgRed, Warning: color.FgYellow, Note: color.FgCyan}

func (p Printer) label(severity Severity) string {
	return p.paint(i18n.T("%s:").With(severity.Name()).In(p.Lang), color.Bold, severityColours[severity])
}

func (p Printer) finding(out *strings.Builder, r Report, file *source.File, f *Diagnostic, withHelp bool) {
	place := fmt.Sprintf("%s:%d:%d:", Printable(r.path(f.At)), f.At.Line, f.At.Column)
	fmt.Fprintf(out, "%s %s %s %s\n", p.paint(place, color.Bold), p.label(f.Severity), Printable(f.Message.In(p.Lang)), p.paint("["+f.Rule+"]", color.Faint))
	if line, indent, length := excerpt(file, f.At); line != "" {
		fmt.Fprintf(out, "%s %s\n", p.paint(fmt.Sprintf("%6d |", f.At.Line), color.Faint), line)
		fmt.Fprintf(out, "%s %s%s\n", p.paint("       |", color.Faint), strings.Repeat(" ", indent), p.paint("^"+strings.Repeat("~", length-1), color.Bold, severityColours[f.Severity]))
	}
	if len(f.Route) > 0 {
		fmt.Fprintf(out, "       = %s\n", Printable(i18n.T("Route: %s").With(shortRoute(f.Route)).In(p.Lang)))
	}
	if help := f.Help.In(p.Lang); withHelp && help != "" {
		fmt.Fprintf(out, "       = %s\n", Printable(help))
	}
	out.WriteString("\n")
}

func shortRoute(route []string) string {
	const shown = 15
	if len(route) > 2*shown {
		route = slices.Concat(route[:shown], []string{"…"}, route[len(route)-shown:])
	}
	return strings.Join(route, " → ")
}

// folded is one line for findings of one rule and severity. The count may be empty.
func (p Printer) folded(out *strings.Builder, text, count i18n.Text, findings []*Diagnostic) {
	const shown = 6
	var places []string
	for _, f := range findings {
		if place := f.Paragraph; place != "" && !slices.Contains(places, place) {
			if len(places) == shown {
				places = append(places, "…")
				break
			}
			places = append(places, place)
		}
	}
	details := []i18n.Text{count}
	if places != nil {
		details = append(details, i18n.T("at %s").With(strings.Join(places, ", ")))
	}
	details = slices.DeleteFunc(details, func(detail i18n.Text) bool { return detail == i18n.Text{} })
	if len(details) > 0 {
		text = i18n.Same("%s (%s)").With(text, i18n.Join(details, i18n.Same(", ")))
	}
	fmt.Fprintf(out, "%s %s %s\n", p.label(findings[0].Severity), Printable(text.In(p.Lang)), p.paint("["+findings[0].Rule+"]", color.Faint))
}

// excerpt is the part of the source line round a position, and where the caret goes under it.
func excerpt(file *source.File, at schema.Position) (line string, indent, length int) {
	if file == nil {
		return "", 0, 0
	}
	text, start := file.Line(at.Line)
	from := min(max(at.Offset-start, 0), len(text))
	to := min(from+at.Length, len(text))
	clip := func(s string) []rune { return []rune(Printable(strings.ToValidUTF8(s, ""))) }
	before := clip(strings.TrimLeftFunc(text[max(0, from-4*excerptWidth):from], unicode.IsSpace))
	marked, after := clip(text[from:min(to, from+4*excerptWidth)]), clip(text[to:min(len(text), to+4*excerptWidth)])
	if room := max(excerptWidth/3, excerptWidth-len(marked)-min(len(after), excerptWidth/3)); len(before) > room {
		before = append([]rune("…"), before[len(before)-room+1:]...)
	}
	rest := slices.Concat(marked, after)
	if room := excerptWidth - len(before); len(rest) > room {
		rest = append(rest[:room-1], '…')
	}
	return strings.TrimRight(string(before)+string(rest), " "), cells(before), max(1, cells(marked[:min(len(marked), len(rest))]))
}

// cells is how wide runes are on a terminal.
func cells(runes []rune) int {
	total := 0
	for _, r := range runes {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total += 2
		} else if !unicode.In(r, unicode.Mn, unicode.Cf) {
			total++
		}
	}
	return total
}

// Printable keeps a book's text from sending commands to a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Summary is the line that says what the book was taken for, and how many findings it has.
func (p Printer) Summary(r Report) string {
	book := r.Book
	guessed := func(key string, text i18n.Text) i18n.Text {
		if slices.Contains(book.Inferred, key) {
			return i18n.T("%s (inferred)").With(text)
		}
		return text
	}
	facts := []i18n.Text{
		i18n.Count(len(book.Paragraphs), i18n.T("%d paragraph"), i18n.T("%d paragraphs")),
		guessed("lang", i18n.Same("lang: "+book.Lang)), guessed("rules", i18n.Same("rules: "+string(book.Rules))),
	}
	if n := len(book.InferredIDs()); n > 0 {
		facts = append(facts, i18n.Count(n, i18n.T("%d thing on the sheet (inferred)"), i18n.T("%d things on the sheet (inferred)")))
	}
	var counts []i18n.Text
	for _, severity := range []Severity{Error, Warning, Note} {
		if n := Count(r.Findings, severity); n > 0 {
			counts = append(counts, i18n.Count(n, i18n.Same("%%d %s").With(severity.Name()), i18n.Same("%%d %ss").With(severity.Name())))
		}
	}
	verdict, colour := i18n.Join(counts, i18n.Same(", ")), color.FgGreen
	switch {
	case counts == nil:
		verdict = i18n.T("No findings")
	case Count(r.Findings, Error) > 0:
		colour = severityColours[Error]
	case Count(r.Findings, Warning) > 0:
		colour = severityColours[Warning]
	}
	title := guessed("title", i18n.T("“%s”").With(Printable(book.Title)))
	return i18n.T("%s: %s. ").With(title, i18n.Join(facts, i18n.Same(", "))).In(p.Lang) + p.paint(verdict.In(p.Lang)+".", color.Bold, colour) + "\n"
}
