package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/markwords"
	"gbtool/schema"
)

var neverObtained = rule{
	name:    "never-obtained",
	level:   diag.Error,
	summary: i18n.T("Something is asked for, but given nowhere."),
	why:     i18n.T("No reader can ever have it. Finding an item is free prose, which gbtool does not guess at: it needs a mark."),
	example: i18n.T("---\nitems: [key]\n---\n## 1\nTo unlock it, turn to 2. {if key} To knock, turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Add `{take key}`, `{note …}`, `{learn …}` or `{pilot …}` where the reader gets it."),
	check:   checkNeverObtained,
}

var givingClauses = map[schema.ConditionOp]schema.EffectOp{
	schema.HasItem: schema.Take, schema.HasCodeword: schema.Note, schema.HasDiscipline: schema.Learn, schema.IsPiloting: schema.Pilot,
}

func checkNeverObtained(p *pass) {
	names := p.names()
	for _, use := range names.tested {
		if clause := givingClauses[use.op]; clause != "" && use.name != "" && !names.mayBeGiven[use.thing] {
			p.report(use.paragraph, use.at,
				i18n.T("`%s` is asked for here, but given nowhere.").With(use.name),
				i18n.T("Add `{%s %s}` where the reader gets it.").With(markwords.Clause(clause), use.name)).Name = use.name
		}
	}
}
