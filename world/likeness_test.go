package world_test

import (
	"testing"

	"colony/world"
)

func TestANameSetKnowsHowAlikeNamesAre(t *testing.T) {
	set := world.NameSet{}
	for _, name := range []string{"Hilda", "Ora", "Björn"} {
		set.Add(name)
	}
	for name, want := range map[string]world.Likeness{
		"Thorin": world.Unlike, "Orvar": world.ShareTwo, "Hilmar": world.ShareThree, "Hildgrim": world.ShareFour, "BJÖRKA": world.ShareFour,
		"Hildda": world.LetterApart, "Gilda": world.LetterApart, "Mora": world.LetterApart, "Bjorn": world.LetterApart, "HILDA": world.Same,
	} {
		if !set.Allows(name, want) || want > world.Unlike && set.Allows(name, want-1) {
			t.Errorf("%s is not of likeness %d", name, want)
		}
	}
}
