package reference_test

import (
	"slices"
	"testing"

	"colony/internal/lua/script"
	"colony/internal/sim/reference"
	"colony/internal/tools/testgame"
	"colony/world"
)

// wantFacts checks that the reference of a game with a mod has some lines.
func wantFacts(t *testing.T, source string, wanted ...string) {
	t.Helper()
	mod := testgame.Write(t, "m.lua", source)
	scripts, err := script.Load(script.Options{Mods: []string{mod}})
	if err != nil {
		t.Fatal(err)
	}
	catalog, err := world.NewCatalog(scripts.Rules.Tiles, scripts.Rules.Kinds)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, entry := range reference.Entries(&scripts.Rules, catalog) {
		for _, section := range entry.Sections {
			for _, fact := range section.Facts {
				lines = append(lines, entry.Title+", "+section.Heading+": "+fact.Text)
			}
		}
	}
	for _, want := range wanted {
		if !slices.Contains(lines, want) {
			t.Errorf("no entry says %q", want)
		}
	}
}

func TestAnItemCanWorsenANeed(t *testing.T) {
	wantFacts(t, `colony.item "m:jerky" { relieves = { hunger = 20, thirst = -5.5 } }`,
		"Jerky, Consumed: Hunger -20", "Jerky, Consumed: Thirst +5.5", "Thirst, Worsened by: Jerky +5.5")
}

func TestATraitSaysWhatItDoesToBlows(t *testing.T) {
	wantFacts(t, `colony.trait "m:meek" { blows = -25 }`, "Meek, Changes: Damage of its attacks -25%")
}
