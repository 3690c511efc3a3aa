package graphmap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/schema"
)

// when says in full what opens an edge's links, and is empty if one of them is always open.
func (m *Map) when(e *edge) string {
	return m.either(e, m.t("; or "), func(choice schema.Choice) (parts []string) {
		if choice.Back {
			parts = append(parts, m.t("the way back"))
		}
		if choice.Secret {
			parts = append(parts, m.t("secret"))
		}
		if choice.On != nil {
			parts = append(parts, m.in(describe.Outcome(*choice.On)))
		}
		if choice.If != nil {
			parts = append(parts, m.in(i18n.T("if %s").With(describe.Condition(m.book, *choice.If))))
		}
		return parts
	})
}

// gist is when, in a word or two.
func (m *Map) gist(e *edge) string {
	return m.either(e, " / ", func(choice schema.Choice) (parts []string) {
		if choice.On != nil {
			parts = append(parts, m.outcomeGist(*choice.On))
		}
		if choice.If != nil {
			parts = append(parts, m.conditionGist(*choice.If))
		}
		return parts
	})
}

func (*Map) either(e *edge, separator string, words func(schema.Choice) []string) string {
	var ways []string
	for _, choice := range e.choices {
		way := strings.Join(words(choice), ", ")
		if way == "" {
			return ""
		}
		if !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	return strings.Join(ways, separator)
}

func (m *Map) outcomeWord(kind schema.OutcomeKind) string {
	switch kind {
	case schema.Lucky:
		return m.t("lucky")
	case schema.Unlucky:
		return m.t("unlucky")
	case schema.Pass:
		return m.in(i18n.As("on the map", "pass"))
	case schema.Fail:
		return m.in(i18n.As("on the map", "fail"))
	case schema.Win:
		return m.in(i18n.As("on the map", "win"))
	case schema.Flee:
		return m.in(i18n.As("on the map", "flee"))
	case schema.Destroyed:
		return m.t("destroyed")
	case schema.Lose:
		return m.t("beaten")
	case schema.Wounded:
		return m.t("wounded")
	case schema.FoeWounded:
		return m.t("foe wounded")
	case schema.Hit:
		return m.in(i18n.As("on the map", "hit"))
	case schema.Miss:
		return m.in(i18n.As("on the map", "miss"))
	default:
		return ""
	}
}

func (m *Map) outcomeGist(on schema.Outcome) string {
	faces := on.Faces
	switch {
	case on.Kind == schema.FoeAtMost:
		return m.t("foe ≤ ") + strconv.Itoa(on.N)
	case on.Kind == schema.Rounds:
		return m.in(describe.Outcome(on))
	case on.Kind != schema.Rolled:
		return m.outcomeWord(on.Kind)
	case len(faces) > 1 && faces[len(faces)-1]-faces[0] == len(faces)-1:
		return fmt.Sprintf("%d–%d", faces[0], faces[len(faces)-1])
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(faces), "[]"), " ", ", ")
}

func (m *Map) conditionGist(c schema.Condition) string {
	//exhaustive:ignore // any other is told in full
	switch c.Op {
	case schema.HasItem, schema.HasCodeword, schema.HasDiscipline:
		return describe.Name(m.book, c.Name)
	case schema.Visited:
		return m.t("been to ") + c.Name
	case schema.And, schema.Or:
		parts := make([]string, len(c.Args))
		for i, arg := range c.Args {
			parts[i] = m.conditionGist(arg)
			if len(arg.Args) > 1 {
				parts[i] = "(" + parts[i] + ")"
			}
		}
		if c.Op == schema.And {
			return strings.Join(parts, m.t(" and "))
		}
		return strings.Join(parts, m.t(" or "))
	case schema.Not:
		//exhaustive:ignore // any other is told in full
		switch inner := c.Args[0]; inner.Op {
		case schema.HasItem, schema.HasCodeword, schema.HasDiscipline:
			return m.t("no ") + m.conditionGist(inner)
		case schema.Visited:
			return m.t("not ") + m.conditionGist(inner)
		case schema.And, schema.Or:
			return m.t("otherwise")
		}
	}
	return m.in(describe.Condition(m.book, c))
}
