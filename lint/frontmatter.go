package lint

import (
	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var frontmatter = rule{
	name:  "frontmatter",
	level: diag.Error,
	summary: i18n.Text{
		EN: "A setting at the top of the book is unknown or has a wrong value.",
		FR: "Un réglage de l’en-tête est inconnu ou a une valeur incorrecte.",
	},
	why: i18n.Text{
		EN: "A misspelt setting would otherwise be ignored in silence. `gbtool schema frontmatter` prints the schema that it is checked against.",
		FR: "Un réglage mal orthographié serait sinon ignoré en silence. `gbtool schema frontmatter` affiche le schéma qui sert à le vérifier.",
	},
	example: i18n.Text{
		EN: "---\nrules: clasic\n---\n## 1\nTurn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "---\nrules: clasic\n---\n## 1\nRendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Correct the key or its value; the message names the nearest valid one.",
		FR: "Corrigez la clé ou sa valeur ; le message indique la plus proche qui soit valide.",
	},
	check: checkLintSettings,
}

func checkLintSettings(p *pass) {
	for name, at := range p.manuscript.LintRules {
		if p.ruleNamed(name) == nil {
			p.reportUnknownRule("", at, name)
		}
	}
}

func (p *pass) reportUnknownRule(paragraph string, at schema.Position, name string) {
	p.report(paragraph, at,
		i18n.T("There is no lint rule called `%s`.", "Aucune règle de vérification ne s’appelle `%s`.").With(name),
		i18n.T("`gbtool explain` lists the rules.", "`gbtool explain` donne la liste des règles."),
	).Suggest(at, fold.Nearest(name, p.ruleNames()))
}
