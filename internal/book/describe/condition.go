package describe

import (
	"reflect"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Condition says what must be true, as a clause addressed to the reader: "you have “rope” and gold ≥ 5".
func Condition(book *schema.Book, c schema.Condition) i18n.Text {
	return clause(book, c, false)
}

// clause pushes each "not" down to the leaves, where it reads naturally.
func clause(book *schema.Book, c schema.Condition, negated bool) i18n.Text {
	either := func(plain, negative i18n.Text) i18n.Text {
		if negated {
			return negative
		}
		return plain
	}
	switch c.Op {
	case schema.Not:
		return clause(book, c.Args[0], !negated)
	case schema.And, schema.Or:
		if figure, low, high, is := asRange(c); is {
			return either(t("%s is from %s to %s"), t("%s is not from %s to %s")).With(Formula(book, figure), Formula(book, low), Formula(book, high))
		}
		return junction(book, c, negated)
	case schema.HasItem:
		return either(t("you have “%s”"), t("you do not have “%s”")).With(Name(book, c.Name))
	case schema.HasCodeword:
		return either(t("you have noted “%s”"), t("you have not noted “%s”")).With(Name(book, c.Name))
	case schema.HasDiscipline:
		return either(t("you have learnt “%s”"), t("you have not learnt “%s”")).With(Name(book, c.Name))
	case schema.Visited:
		return either(t("you have already been to %s"), t("you have not yet been to %s")).With(c.Name)
	case schema.IsPiloting:
		if c.Name == "" {
			return either(t("you are piloting a robot"), t("you are on foot"))
		}
		return either(t("you are piloting %s"), t("you are not piloting %s")).With(Robot(book, c.Name))
	case schema.RobotTag:
		return either(t("your robot is of the kind “%s”"), t("you have no robot of the kind “%s”")).With(c.Name)
	case schema.SpeedIs:
		return comparison(t("SPEED"), c.Compare, Speed(c.Speed), negated)
	case schema.Compares:
		if event, happens := asEvent(c); happens {
			return either(event[0], event[1])
		}
		return comparison(Formula(book, c.Sides[0]), c.Compare, Formula(book, c.Sides[1]), negated)
	case schema.ScoreIs:
		return comparison(Figure(book, schema.Score(c.Name)), c.Compare, i18n.Same(strconv.Itoa(c.Value)), negated)
	case schema.CounterIs: // see below
	}
	return comparison(i18n.Same(Name(book, c.Name)), c.Compare, i18n.Same(strconv.Itoa(c.Value)), negated)
}

// asRange sees the two comparisons that `on 1-2` is lowered to.
func asRange(c schema.Condition) (figure, low, high schema.Formula, is bool) {
	if c.Op != schema.And || len(c.Args) != 2 {
		return figure, low, high, false
	}
	from, to := c.Args[0], c.Args[1]
	if from.Op != schema.Compares || to.Op != schema.Compares || from.Compare != ">=" || to.Compare != "<=" {
		return figure, low, high, false
	}
	return from.Sides[0], from.Sides[1], to.Sides[1], reflect.DeepEqual(from.Sides[0], to.Sides[0])
}

func junction(book *schema.Book, c schema.Condition, negated bool) i18n.Text {
	parts := make([]i18n.Text, len(c.Args))
	for i, arg := range c.Args {
		parts[i] = clause(book, arg, negated)
		for arg.Op == schema.Not {
			arg = arg.Args[0]
		}
		if len(arg.Args) > 1 {
			parts[i] = i18n.Same("(%s)").With(parts[i])
		}
	}
	if (c.Op == schema.And) != negated {
		return i18n.Join(parts, t(" and "))
	}
	return i18n.Join(parts, t(" or "))
}

// signs holds each comparison's sign, then that of its opposite.
var signs = map[string][2]string{
	"<": {"<", "≥"}, "<=": {"≤", ">"}, "=": {"=", "≠"}, "!=": {"≠", "="}, ">=": {"≥", "<"}, ">": {">", "≤"},
}

func comparison(left i18n.Text, compare string, right i18n.Text, negated bool) i18n.Text {
	sign := signs[compare][0]
	if negated {
		sign = signs[compare][1]
	}
	return i18n.Same("%s %s %s").With(left, sign, right)
}
