package hyphen

import (
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
)

func TestSplit(t *testing.T) {
	for lang, words := range map[i18n.Lang]string{
		i18n.French:  "ca-rac-té-ris-tiques mal-chan-ceux mon-tagne Ha-bi-leté eau",
		i18n.English: "ad-ven-ture dun-geon some-thing how-ever through strength",
	} {
		for want := range strings.FieldsSeq(words) {
			if got := strings.Join(Split(strings.ReplaceAll(want, "-", ""), lang), "-"); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	}
}

func TestAnotherLanguageIsNotHyphenated(t *testing.T) {
	if parts := Split("attraversamento", "it"); len(parts) != 1 {
		t.Errorf("got %v", parts)
	}
}
