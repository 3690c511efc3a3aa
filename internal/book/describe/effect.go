package describe

import (
	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Effect says what an effect does, in a few words: "STAMINA −2", "take “rope”".
func Effect(book *schema.Book, e schema.Effect) i18n.Text {
	switch e.Op {
	case schema.Gain:
		return i18n.Same("%s +%s").With(changed(book, e), e.Amount)
	case schema.Loss:
		return i18n.Same("%s −%s").With(changed(book, e), e.Amount)
	case schema.Set:
		return i18n.Same("%s = %s").With(changed(book, e), e.Amount)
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
	case e.Score == "":
		return i18n.Same(Name(book, e.Name))
	case e.Initial:
		return t("Initial %s", "%s de départ").With(Score(e.Score, book.Rules))
	}
	return Score(e.Score, book.Rules)
}

var bonusScopes = map[schema.Applies]i18n.Text{
	schema.OnFoot:   {EN: " on foot", FR: " à pied"},
	schema.Piloting: {EN: " when piloting", FR: " aux commandes d’un robot"},
}

var effectWords = map[schema.EffectOp]i18n.Text{
	schema.Take:     {EN: "take “%s”", FR: "prendre « %s »"},
	schema.MayTake:  {EN: "may take “%s”", FR: "« %s » peut être emporté"},
	schema.Drop:     {EN: "lose “%s”", FR: "perdre « %s »"},
	schema.Note:     {EN: "note “%s”", FR: "noter « %s »"},
	schema.Erase:    {EN: "erase “%s”", FR: "effacer « %s »"},
	schema.Learn:    {EN: "learn “%s”", FR: "apprendre « %s »"},
	schema.Dismount: {EN: "park your robot", FR: "garer votre robot"},
	schema.Remount:  {EN: "get back into your robot", FR: "remonter dans votre robot"},
	schema.Abandon:  {EN: "abandon your robot", FR: "abandonner votre robot"},
	schema.DuelOver: {EN: "the duel is over", FR: "le duel prend fin"},
}
