package expedition_test

import (
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/reference"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestTheHelpListsASagasKindsOnlyWhereTheyCanBeMet(t *testing.T) {
	wantListed := func(g *testgame.Game, want bool, names ...string) {
		t.Helper()
		kinds, tiles, entries := g.View().KindsInPlay(), g.View().TilesInPlay(), g.View().Reference()
		for _, name := range names {
			inLegend := slices.ContainsFunc(kinds, func(k *world.Kind) bool { return k.Name == name }) ||
				slices.ContainsFunc(tiles, func(t *world.Tile) bool { return t.Name == name })
			inReference := slices.ContainsFunc(entries, func(e *reference.Entry) bool { return e.Name == name })
			if inLegend != want || inReference != want {
				t.Errorf("%s: in the legend %t, in the reference %t, want %t", name, inLegend, inReference, want)
			}
		}
	}
	ofExpedition := []string{"base:ram_troll", "base:worm", "base:cinder_king", "base:bellows", "cleats", "bread", "base:dyke", "barley_field"}
	wantListed(onPiece(t, "gulf", 1, false).Game, true, ofExpedition...)

	borrower := testgame.Write(t, "owls.lua", `colony.event "owls:raid" {
		first = 900, warning = 60, warns = "Wings!", arrives = "Claws!", leaders = { ["base:shrike"] = 1 },
	}`)
	classic := testgame.New(t, sim.Options{Seed: 1, Size: world.Pt(96, 64), Mods: []string{borrower}})
	wantListed(classic, false, ofExpedition...)
	wantListed(classic, true, "goblin", "troll", "base:shrike", "coal", "ladder", "grave", "mithril_vein")
}

func TestTheHelpListsASagasTraitsOnlyWhereTheyCanBeMet(t *testing.T) {
	listed := func(g *testgame.Game, trait string) bool {
		topic := reference.Topic{Sort: reference.Trait, Name: trait}
		return slices.ContainsFunc(g.View().Reference(), func(e *reference.Entry) bool { return e.Topic == topic })
	}
	if !listed(onPiece(t, "gulf", 1, false).Game, "base:gilled") {
		t.Error("an expedition does not list its own trait")
	}
	borrower := testgame.Write(t, "m.lua", `colony.handler "m:leap" {
		on = "spawn", kind = "dwarf", run = function(self) self:gain("base:leaper") end,
	}`)
	classic := testgame.New(t, sim.Options{Seed: 1, Size: world.Pt(96, 64), Mods: []string{borrower}})
	for trait, want := range map[string]bool{
		"base:gilled": false, "base:well_stewed": false, "base:leaper": true, "agile": true, "base:veteran": true,
	} {
		if listed(classic, trait) != want {
			t.Errorf("in a classic game %s is listed: %t", trait, !want)
		}
	}
}

func TestASagaCannotClaimAKindThatIsNotDeclared(t *testing.T) {
	mod := testgame.Write(t, "owls.lua", `colony.extend("saga", "deep_forge", { kinds = { "gobiln" } })`)
	_, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(96, 64), Mods: []string{mod}})
	testgame.WantError(t, "a misspelt kind", err, "gobiln")

	mod = testgame.Write(t, "owls.lua", `colony.extend("saga", "deep_forge", { tiles = { "laddre" } })`)
	_, err = sim.New(sim.Options{Seed: 1, Size: world.Pt(96, 64), Mods: []string{mod}})
	testgame.WantError(t, "a misspelt tile", err, "laddre")

	mod = testgame.Write(t, "owls.lua", `colony.extend("saga", "deep_forge", { traits = { "agiel" } })`)
	_, err = sim.New(sim.Options{Seed: 1, Size: world.Pt(96, 64), Mods: []string{mod}})
	testgame.WantError(t, "a misspelt trait", err, "agiel")
}
