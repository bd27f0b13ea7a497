package text_test

import (
	"testing"

	"colony/internal/text"
)

func TestANameSetKnowsHowAlikeNamesAre(t *testing.T) {
	set := text.NameSet{}
	for _, name := range []string{"Hilda", "Ora", "Björn"} {
		set.Add(name)
	}
	for name, want := range map[string]text.Likeness{
		"Thorin": text.Unlike, "Orvar": text.ShareTwo, "Hilmar": text.ShareThree, "Hildgrim": text.ShareFour, "BJÖRKA": text.ShareFour,
		"Hildda": text.LetterApart, "Gilda": text.LetterApart, "Mora": text.LetterApart, "Bjorn": text.LetterApart, "HILDA": text.Same,
	} {
		if !set.Allows(name, want) || want > text.Unlike && set.Allows(name, want-1) {
			t.Errorf("%s is not of likeness %d", name, want)
		}
	}
}
