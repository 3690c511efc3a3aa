package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var neverObtained = rule{
	name:  "never-obtained",
	level: diag.Error,
	summary: i18n.Text{
		EN: "Something is asked for, but given nowhere.",
		FR: "Quelque chose est demandé, mais n’est donné nulle part.",
	},
	why: i18n.Text{
		EN: "No reader can ever have it. Finding an item is free prose, which gbtool does not guess at: it needs a mark.",
		FR: "Aucun lecteur ne peut l’avoir. Une trouvaille se raconte librement et gbtool ne la devine pas : il faut une marque.",
	},
	example: i18n.Text{
		EN: "---\nitems: [key]\n---\n## 1\nTo unlock it, turn to 2. {if key} To knock, turn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "---\nitems: [key]\n---\n## 1\nPour ouvrir, rendez-vous au 2. {if key} Pour frapper, rendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Add `{take key}`, `{note …}`, `{learn …}` or `{pilot …}` where the reader gets it.",
		FR: "Ajoutez `{take key}`, `{note …}`, `{learn …}` ou `{pilot …}` là où le lecteur l’obtient.",
	},
	check: checkNeverObtained,
}

var givingClauses = map[schema.ConditionOp]schema.EffectOp{
	schema.HasItem: schema.Take, schema.HasCodeword: schema.Note, schema.HasDiscipline: schema.Learn, schema.IsPiloting: schema.Pilot,
}

func checkNeverObtained(p *pass) {
	names := p.names()
	for _, use := range names.tested {
		if clause := givingClauses[use.op]; clause != "" && use.name != "" && !names.mayBeGiven[use.thing] {
			p.report(use.paragraph, use.at,
				i18n.T("`%s` is asked for here, but given nowhere.", "`%s` est demandé ici, mais n’est donné nulle part.").With(use.name),
				i18n.T("Add `{%s %s}` where the reader gets it.", "Ajoutez `{%s %s}` là où le lecteur l’obtient.").With(clause, use.name)).Name = use.name
		}
	}
}
