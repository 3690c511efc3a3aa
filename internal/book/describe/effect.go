package describe

import (
	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Effect says what an effect does, in a few words: "STAMINA −2", "take “rope”".
func Effect(book *schema.Book, e schema.Effect) i18n.Text {
	amount := i18n.Same(e.Amount.String())
	if e.By != nil {
		amount = operand(book, *e.By)
	}
	switch e.Op {
	case schema.Pick:
		offers := make([]i18n.Text, len(e.Offers))
		for i := range e.Offers {
			offers[i] = Offer(book, &e.Offers[i])
		}
		if e.Count > 0 {
			return t("choose %d of: %s").With(e.Count, i18n.Join(offers, i18n.Same(", ")))
		}
		return t("if you wish: %s").With(i18n.Join(offers, i18n.Same(", ")))
	case schema.Become:
		return t("your robot becomes %s").With(Robot(book, e.Name))
	case schema.Gain:
		return i18n.Same("%s +%s").With(changed(book, e), amount)
	case schema.Loss:
		return i18n.Same("%s −%s").With(changed(book, e), amount)
	case schema.Set:
		return i18n.Same("%s = %s").With(changed(book, e), amount)
	case schema.Restore:
		return t("%s back to its Initial value").With(changed(book, e))
	case schema.Bonus:
		return t("Attack Strength %+d%s").With(e.Amount.Bonus, bonusScopes[e.Applies])
	case schema.Pilot:
		return t("pilot %s").With(Robot(book, e.Name))
	case schema.Remount:
		if e.Name != "" {
			return t("get back into %s").With(Robot(book, e.Name))
		}
	case schema.Take, schema.MayTake, schema.Drop, schema.Note, schema.Erase, schema.Learn, schema.Seize, schema.Regain,
		schema.Dismount, schema.Abandon, schema.DuelOver: // see below
	}
	if e.Name == "" {
		return effectWords[e.Op]
	}
	return effectWords[e.Op].With(Name(book, e.Name))
}

func changed(book *schema.Book, e schema.Effect) i18n.Text {
	switch {
	case e.Initial:
		return t("Initial %s").With(Figure(book, e.Score+schema.Score(e.Name)))
	case e.Score == "":
		return i18n.Same(Name(book, e.Name))
	}
	return Figure(book, e.Score)
}

var bonusScopes = map[schema.Applies]i18n.Text{
	schema.OnFoot:   i18n.T(" on foot"),
	schema.Piloting: i18n.T(" when piloting"),
}

var effectWords = map[schema.EffectOp]i18n.Text{
	schema.Take:     i18n.T("take “%s”"),
	schema.MayTake:  i18n.T("may take “%s”"),
	schema.Drop:     i18n.T("lose “%s”"),
	schema.Seize:    i18n.T("“%s” is taken from you"),
	schema.Regain:   i18n.T("get “%s” back"),
	schema.Note:     i18n.T("note “%s”"),
	schema.Erase:    i18n.T("erase “%s”"),
	schema.Learn:    i18n.T("learn “%s”"),
	schema.Dismount: i18n.T("park your robot"),
	schema.Remount:  i18n.T("get back into your robot"),
	schema.Abandon:  i18n.T("abandon your robot"),
	schema.DuelOver: i18n.T("the duel is over"),
}
