// Package i18n holds what gbtool says, in each language that it speaks.
package i18n

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

// Lang is a language code. A book's Lang converts to it.
type Lang string

// The languages.
const (
	English Lang = "en"
	French  Lang = "fr"
)

// FromEnv is the writer's language: GBTOOL_LANG, else the locale, else English.
func FromEnv() Lang {
	for _, name := range []string{"GBTOOL_LANG", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); value != "" {
			return fromLocale(value)
		}
	}
	return fromLocale(systemLocale())
}

func fromLocale(locale string) Lang {
	if strings.HasPrefix(strings.ToLower(locale), "fr") {
		return French
	}
	return English
}

// Text is one message in every language, so that none can lack a translation.
type Text struct {
	EN, FR string
}

// T pairs an English message with its French form.
func T(en, fr string) Text { return Text{EN: en, FR: fr} }

// Same is a text that no language changes.
func Same(s string) Text { return Text{EN: s, FR: s} }

// In is the message in one language.
func (t Text) In(lang Lang) string {
	if lang == French {
		return t.FR
	}
	return t.EN
}

// With fills in the fmt verbs. An argument that is a Text or an Error goes in translated.
func (t Text) With(args ...any) Text {
	fill := func(lang Lang) string {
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
	}
	return Text{EN: fill(English), FR: fill(French)}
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

// Join puts a separator between texts.
func Join(texts []Text, separator Text) Text {
	en, fr := make([]string, len(texts)), make([]string, len(texts))
	for i, text := range texts {
		en[i], fr[i] = text.EN, text.FR
	}
	return Text{EN: strings.Join(en, separator.EN), FR: strings.Join(fr, separator.FR)}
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
		return T("it does not exist", "il n’existe pas")
	case errors.Is(err, os.ErrPermission):
		return T("permission is denied", "l’accès est refusé")
	}
	return Same(err.Error())
}
