package diag

import (
	"encoding/json"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
)

func TestSARIFDoublesBracesAndDescribesEachRule(t *testing.T) {
	report := reportOn(t, "31")
	report.Findings[0].Message = i18n.Same("Add {end}.")
	printer := Printer{Rules: []Rule{{Name: "broken-link", Summary: i18n.Same("Short."), Why: i18n.Same("Long.")}}}
	log, err := json.Marshal(printer.SARIF("1", report))
	for _, want := range []string{`"message":{"text":"Add {{end}}."}`, `"fullDescription":{"text":"Short. Long."}`} {
		if err != nil || !strings.Contains(string(log), want) {
			t.Errorf("no %s in %s (%v)", want, log, err)
		}
	}
}
