package starter

import (
	"fmt"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/markwords"
	"gbtool/internal/book/source"
	"gbtool/internal/book/system"
	"gbtool/internal/game/dice"
	"gbtool/parser"
	"gbtool/schema"
)

// FromFile is Create for the system in a file. The book names a file that lies beside its folder, and gets a copy of any other.
func FromFile(dir, path string, lang i18n.Lang) (string, error) {
	name := filepath.Base(path)
	file, err := source.ReadSystem(filepath.Dir(path), name)
	if err != nil {
		return "", err
	}
	if err := checkFree(dir); err != nil {
		return "", err
	}
	book, err := compiled(path, file.Text)
	if err != nil {
		return "", err
	}
	files := map[string][]byte{}
	if sameFolder(filepath.Join(dir, ".."), filepath.Dir(path)) {
		name = "../" + name
	} else {
		files[name] = []byte(file.Text)
	}
	files[source.MainFile] = madeFor(book, fmt.Sprintf("system: %q", name), lang)
	return filepath.Join(dir, source.MainFile), edit.Create(dir, "init", files)
}

// compiled reads a system as the frontmatter of an empty book.
func compiled(path, settings string) (*schema.Book, error) {
	m, err := parser.Parse(source.MainFile, []byte("---\n"+strings.TrimPrefix(settings, "---")+"\n---\n## 1\n\n{end}\n"))
	if err != nil {
		return nil, err
	}
	if len(m.Faults) > 0 {
		fault := m.Faults[0]
		return nil, i18n.T("%s:%d: %s %s").Err(path, fault.At.Line-1, fault.Message, fault.Help)
	}
	return m.Book, nil
}

var plainBook = i18n.T(`---
title: The Ford
lang: en
%s
---

## 1

<!-- This is a comment: no reader sees it. A heading with a number starts a paragraph, and "turn to 2" is a link. -->

A wolf is drinking at the ford. To walk up to it, turn to 2. To try the deep water, turn to 3.

## 2

%s

## 3

%s

## 4

You climb the far bank. {end victory}
`)

// madeFor writes a book with one fight and one test, as far as the system has them.
func madeFor(book *schema.Book, setting string, lang i18n.Lang) []byte {
	rules := system.Of(book)
	fight := i18n.T("It looks at you, and trots away. Turn to 4.")
	if rules.Figures != nil || len(rules.Fight.Round) > 0 && book.Rules != schema.OwnRules {
		fight = i18n.T("WOLF %s\n\nIf you win, turn to 4.").With(figuresFor(book))
	}
	swim := i18n.T("The water is cold, but calm. Turn to 4.")
	if len(rules.Tests) > 0 {
		test := rules.Tests[0].ID
		pass, fail := "pass", "fail"
		if test == string(schema.Luck) {
			pass, fail = "lucky", "unlucky"
		}
		swim = i18n.T("The current is strong. {test %s} If you get across, turn to 4. {%s} If it throws you back, turn to 2. {%s}").
			With(test, markwords.Clause(pass), markwords.Clause(fail))
	}
	return []byte(plainBook.With(setting, fight, swim).In(lang))
}

// figuresFor is the stat block of an enemy who is a little weaker than the middle hero.
func figuresFor(book *schema.Book) i18n.Text {
	rules := system.Of(book)
	switch {
	case rules.Figures != nil:
	case rules.Fight.Duel:
		return i18n.T("DEFENCE: 6 ENDURANCE: 6 DAMAGE: 1D {guard 7; blow 1d6}")
	default:
		return i18n.T("SKILL 6 STAMINA 6")
	}
	var figures []i18n.Text
	for _, figure := range rules.Figures {
		start := system.StartOf(book, schema.Score(figure.ID))
		value := max(start.Value(dice.Middle(start.Dice))*2/3, 1)
		figures = append(figures, i18n.Same("%s %d").With(i18n.Name(figure.Name, figure.French), value))
	}
	return i18n.Join(figures, i18n.Same(" "))
}
