// Package i18n gives what gbtool says in each language that it speaks.
//
// The code says things in English, through T. Each other language is one gettext file in catalogues.
package i18n

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Lang is a language code. A book's Lang converts to it.
type Lang string

// The languages that have a field of their own in Text.
const (
	English Lang = "en"
	French  Lang = "fr"
)

// FromEnv is the writer's language: GBTOOL_LANG, else the locale, else English.
func FromEnv() Lang {
	for _, name := range []string{"GBTOOL_LANG", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); value != "" {
			return FromLocale(value)
		}
	}
	return FromLocale(systemLocale())
}

// FromLocale is the language of a locale such as fr_CA.UTF-8, or English if it has no catalogue.
func FromLocale(locale string) Lang {
	for lang := range catalogues {
		if strings.HasPrefix(strings.ToLower(locale), string(lang)) {
			return lang
		}
	}
	return English
}

// Text is one message in every language: it is made before its reader is known.
type Text struct {
	EN, FR string
	// others holds the forms for otherLangs, in one string so that texts can be compared.
	others string
}

const betweenForms = "\x00"

// Each makes a text from its form in each language.
func Each(form func(Lang) string) Text {
	text := Text{EN: form(English), FR: form(French)}
	for _, lang := range otherLangs {
		if own := form(lang); own != text.EN {
			text.others += own
		}
		text.others += betweenForms
	}
	text.others = strings.TrimRight(text.others, betweenForms)
	return text
}

// In is the message in one language, or in English if gbtool does not speak that one.
func (t Text) In(lang Lang) string {
	if lang == French {
		return t.FR
	}
	if i := slices.Index(otherLangs, lang); i >= 0 {
		if forms := strings.Split(t.others, betweenForms); i < len(forms) && forms[i] != "" {
			return forms[i]
		}
	}
	return t.EN
}

// T is an English message with its translations. Give it a literal: a test gathers those into the catalogues.
func T(message string) Text { return As("", message) }

// As is T for English words that another language says in several ways. The context tells a translator which is meant.
func As(context, message string) Text {
	return Each(func(lang Lang) string {
		if lang == English {
			return message
		}
		return cmp.Or(catalogues[lang]().translate(context, message), message)
	})
}

// Same is a text that no language changes.
func Same(s string) Text { return Text{EN: s, FR: s} }

// Name is a name that a rule system gives in English and in French.
func Name(english, french string) Text { return Text{EN: english, FR: french} }

// Map changes each form of a text in the same way.
func Map(text Text, change func(string) string) Text {
	return Each(func(lang Lang) string { return change(text.In(lang)) })
}

// With fills in the fmt verbs. An argument that is a Text or an Error goes in translated.
func (t Text) With(args ...any) Text {
	return Each(func(lang Lang) string {
		local := make([]any, len(args))
		for i, arg := range args {
			switch arg := arg.(type) {
			case Text:
				local[i] = arg.In(lang)
			case error:
				local[i] = Explain(arg).In(lang)
			default:
				local[i] = arg
			}
		}
		return fmt.Sprintf(t.In(lang), local...)
	})
}

// Count fills n into the singular or the plural, each with one %d. French counts 0 as singular.
func Count(n int, one, many Text) Text {
	text := many
	switch n {
	case 0:
		text.FR = one.FR
	case 1:
		text = one
	}
	return text.With(n)
}

// Decimal writes a number with each language's decimal point. With -1 places it has as many as it needs.
func Decimal(value float64, places int) Text {
	digits := strconv.FormatFloat(value, 'f', places, 64)
	return Map(As("the decimal point", "."), func(point string) string { return strings.Replace(digits, ".", point, 1) })
}

// Join puts a separator between texts.
func Join(texts []Text, separator Text) Text {
	forms := make([]string, len(texts))
	return Each(func(lang Lang) string {
		for i, text := range texts {
			forms[i] = text.In(lang)
		}
		return strings.Join(forms, separator.In(lang))
	})
}

// Error is an error that a writer reads in their own language. It names a place and a remedy.
type Error struct {
	Text Text
}

func (e *Error) Error() string { return e.Text.EN }

// Err is With, as an error.
func (t Text) Err(args ...any) error { return &Error{Text: t.With(args...)} }

// Explain is what to tell a writer about any error.
func Explain(err error) Text {
	if told, ok := errors.AsType[*Error](err); ok {
		return told.Text
	}
	switch {
	case errors.Is(err, os.ErrNotExist):
		return T("it does not exist")
	case errors.Is(err, os.ErrPermission):
		return T("permission is denied")
	}
	return Same(err.Error())
}
