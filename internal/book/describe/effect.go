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
			return t("choose %d of: %s", "choisir %d parmi : %s").With(e.Count, i18n.Join(offers, i18n.Same(", ")))
		}
		return t("if you wish: %s", "au choix : %s").With(i18n.Join(offers, i18n.Same(", ")))
	case schema.Become:
		return t("your robot becomes %s", "votre robot devient %s").With(Robot(book, e.Name))
	case schema.Gain:
		return i18n.Same("%s +%s").With(changed(book, e), amount)
	case schema.Loss:
		return i18n.Same("%s −%s").With(changed(book, e), amount)
	case schema.Set:
		return i18n.Same("%s = %s").With(changed(book, e), amount)
	case schema.Restore:
		return t("%s back to its Initial value", "%s à son Total de Départ").With(changed(book, e))
	case schema.Bonus:
		return t("Attack Strength %+d%s", "Force d’Attaque %+d%s").With(e.Amount.Bonus, bonusScopes[e.Applies])
	case schema.Pilot:
		return t("pilot %s", "piloter %s").With(Robot(book, e.Name))
	case schema.Remount:
		if e.Name != "" {
			return t("get back into %s", "remonter dans %s").With(Robot(book, e.Name))
		}
	}
	if e.Name == "" {
		return effectWords[e.Op]
	}
	return effectWords[e.Op].With(Name(book, e.Name))
}

func changed(book *schema.Book, e schema.Effect) i18n.Text {
	switch {
	case e.Initial:
		return t("Initial %s", "%s de départ").With(Figure(book, e.Score+schema.Score(e.Name)))
	case e.Score == "":
		return i18n.Same(Name(book, e.Name))
	}
	return Figure(book, e.Score)
}

var bonusScopes = map[schema.Applies]i18n.Text{
	schema.OnFoot:   {EN: " on foot", FR: " à pied"},
	schema.Piloting: {EN: " when piloting", FR: " aux commandes d’un robot"},
}

var effectWords = map[schema.EffectOp]i18n.Text{
	schema.Take:     {EN: "take “%s”", FR: "prendre « %s »"},
	schema.MayTake:  {EN: "may take “%s”", FR: "« %s » peut être emporté"},
	schema.Drop:     {EN: "lose “%s”", FR: "perdre « %s »"},
	schema.Seize:    {EN: "“%s” is taken from you", FR: "on vous prend « %s »"},
	schema.Regain:   {EN: "get “%s” back", FR: "récupérer « %s »"},
	schema.Note:     {EN: "note “%s”", FR: "noter « %s »"},
	schema.Erase:    {EN: "erase “%s”", FR: "effacer « %s »"},
	schema.Learn:    {EN: "learn “%s”", FR: "apprendre « %s »"},
	schema.Dismount: {EN: "park your robot", FR: "garer votre robot"},
	schema.Remount:  {EN: "get back into your robot", FR: "remonter dans votre robot"},
	schema.Abandon:  {EN: "abandon your robot", FR: "abandonner votre robot"},
	schema.DuelOver: {EN: "the duel is over", FR: "le duel prend fin"},
}
