package diag

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/schema"
)

type jsonFinding struct {
	Rule      string   `json:"rule"`
	Severity  Severity `json:"severity"`
	File      string   `json:"file"`
	Line      int      `json:"line"`
	Column    int      `json:"column"`
	EndLine   int      `json:"endLine"`
	EndColumn int      `json:"endColumn"`
	Paragraph string   `json:"paragraph,omitempty"`
	Message   string   `json:"message"`
	Help      string   `json:"help,omitempty"`
	Route     []string `json:"route,omitempty"`
}

type jsonBook struct {
	Title      string       `json:"title"`
	Lang       string       `json:"lang"`
	Rules      schema.Rules `json:"rules"`
	Inferred   []string     `json:"inferred,omitempty"`
	Paragraphs int          `json:"paragraphs"`
}

func (p Printer) flatten(reports []Report) []jsonFinding {
	findings := []jsonFinding{}
	for _, r := range reports {
		files := r.files()
		for _, f := range r.Findings {
			to := end(files, f.At)
			findings = append(findings, jsonFinding{
				Rule: f.Rule, Severity: f.Severity, File: r.path(f.At), Line: f.At.Line, Column: f.At.Column, EndLine: to.Line, EndColumn: to.Column,
				Paragraph: f.Paragraph, Message: f.Message.In(p.Lang), Help: f.Help.In(p.Lang), Route: f.Route,
			})
		}
	}
	return findings
}

// JSON is the value that `--format json` prints.
func (p Printer) JSON(reports ...Report) any {
	books := []jsonBook{}
	for _, r := range reports {
		books = append(books, jsonBook{r.Book.Title, r.Book.Lang, r.Book.Rules, r.Book.Inferred, len(r.Book.Paragraphs)})
	}
	return struct {
		Diagnostics []jsonFinding `json:"diagnostics"`
		Books       []jsonBook    `json:"books"`
	}{p.flatten(reports), books}
}

func (f jsonFinding) wholeText() string {
	text := strings.TrimSpace(f.Message + " " + f.Help)
	if len(f.Route) > 0 {
		text += " (" + shortRoute(f.Route) + ")"
	}
	return text
}

// GitHub is the findings as the commands that annotate a pull request.
func (p Printer) GitHub(reports ...Report) string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	var out strings.Builder
	for _, f := range p.flatten(reports) {
		level := strings.Replace(string(f.Severity), string(Note), "notice", 1)
		fmt.Fprintf(&out, "::%s file=%s,line=%d,col=%d,title=%s::%s\n", level, property.Replace(f.File), f.Line, f.Column, f.Rule, data.Replace(f.wholeText()))
	}
	return out.String()
}

// sarifMessage doubles the braces that SARIF would take for a placeholder (section 3.11.5).
var sarifMessage = strings.NewReplacer("{", "{{", "}", "}}")

// SARIF is the findings as a SARIF 2.1.0 log.
func (p Printer) SARIF(version string, reports ...Report) any {
	type object = map[string]any
	rules := make([]object, len(p.Rules))
	for i, rule := range p.Rules {
		rules[i] = object{
			"id":                   rule.Name,
			"shortDescription":     object{"text": rule.Summary.In(p.Lang)},
			"fullDescription":      object{"text": rule.Summary.In(p.Lang) + " " + rule.Why.In(p.Lang)},
			"help":                 object{"text": rule.Remedy.In(p.Lang), "markdown": rule.Page(p.Lang)},
			"defaultConfiguration": object{"level": rule.Level},
		}
	}
	results := []object{}
	for _, f := range p.flatten(reports) {
		uri := url.URL{Path: f.File}
		if filepath.IsAbs(filepath.FromSlash(f.File)) {
			uri = url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(f.File, "/")}
		}
		results = append(results, object{
			"ruleId":    f.Rule,
			"ruleIndex": slices.IndexFunc(p.Rules, func(rule Rule) bool { return rule.Name == f.Rule }),
			"level":     f.Severity,
			"message":   object{"text": sarifMessage.Replace(f.wholeText())},
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": uri.String()},
				"region":           object{"startLine": f.Line, "startColumn": f.Column, "endLine": f.EndLine, "endColumn": f.EndColumn},
			}}},
		})
	}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "gbtool", "version": version, "rules": rules}},
			"columnKind": "unicodeCodePoints",
			"results":    results,
		}},
	}
}
