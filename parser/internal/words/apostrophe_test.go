package words

import (
	"slices"
	"testing"
)

func TestStraySpaceChangesNothing(t *testing.T) {
	same := func(a, b Token) bool { return a.Text == b.Text && a.Flags == b.Flags }
	for typed, clean := range map[string]string{
		"2 points d' ENDURANCE": "2 points d'ENDURANCE", "1 d ' HABILETÉ": "1 d'HABILETÉ", "l ’ épée": "l’épée", "(s' il dort)": "(s'il dort)",
		"d 'or": "d'or", "jusqu’\u00A0au 3": "jusqu’au 3", "d'\nENDURANCE": "d'ENDURANCE", "L' œil": "L'œil", "you don ' t": "you don't", "the orc' s axe": "the orc's axe",
	} {
		if !slices.EqualFunc(Of(typed), Of(clean), same) {
			t.Errorf("%q is cut as %v", typed, Of(typed))
		}
	}
}

func TestQuotationMarkStays(t *testing.T) {
	for _, text := range []string{"he says 'enter' and goes", "'I don't' is all", "the letter 'S' on it", "il dit 's'il dort' encore", "‘Halt’ a man cries"} {
		marks := slices.DeleteFunc(Of(text), func(token Token) bool { return token.Text != "'" })
		if len(marks) != 2 {
			t.Errorf("%q has %d quotation marks", text, len(marks))
		}
	}
}
