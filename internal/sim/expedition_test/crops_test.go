package expedition_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

const cropCellar = `
	XXXXXXXXXXXX
	X.A........X
	X///////X/XX
	XXXXXXXXXXXX`

const allCropsKnown = `colony.handler "test:lore" { on = "start", run = function()
	for _, id in ipairs { "barley_field", "coppice", "damp_bed", "lampcap_bed", "firepepper_bed" } do colony.unlock("tile", id) end
	for _, id in ipairs { "bread", "beer", "stew", "brandy" } do colony.unlock("recipe", id) end
end }`

func TestACropSaysWhatItLacksAndGrowsOnceItHasThat(t *testing.T) {
	for _, c := range []struct{ plot, lacks, remedy, yield string }{
		{"barley_field", "open sky", "set air 6,0", "barley"},
		{"coppice", "open sky", "set air 6,0", "wood"},
		{"damp_bed", "water within 3 tiles", "set water 9,2", "mushroom"},
		{"lampcap_bed", "a torch within 3 tiles", "spawn torch 9,1", "lampcap"},
		{"firepepper_bed", "lava or a smelter", "set lava 9,2", "firepepper"},
	} {
		t.Run(c.plot, func(t *testing.T) {
			const ripe = 5000
			g := testgame.Scenario(t, cropCellar, "", allCropsKnown)
			g.CheckEvery = 50
			g.Run(1)
			plot := world.Pt(6, 1)
			if c.plot == "coppice" {
				g.Order("spawn wood 6,1 2")
			}
			g.Order("build " + c.plot + " 6,1")
			if notes := strings.Join(g.View().Tile(plot).Notes, " "); !strings.Contains(notes, "It will not grow here. It wants "+c.lacks) {
				g.Failf("the plan has the notes %q", notes)
			}
			r := g.Wait(ripe)
			why, _ := g.View().Why(plot)
			if r.Count(c.yield) > 0 || !strings.Contains(why, "It is not growing. It wants "+c.lacks) {
				g.Failf("it gave %d, and says %q", r.Count(c.yield), why)
			}
			g.Order(c.remedy)
			twin := g.Reloaded()
			twin.Run(ripe)
			if g.Wait(ripe).Count(c.yield) == 0 || g.Digest() != twin.Digest() {
				g.Failf("it gave nothing, or its twin differs")
			}
		})
	}
}

func TestStewSpeedsWorkAndBrandyHeals(t *testing.T) {
	eater := `needs = true, creatures = { { kind = "dwarf", name = "Ada", at = {1, 2}, health = 30, needs = { hunger = 65, thirst = 70 } } }`
	traitCheck := `colony.handler "test:stewed" { on = "tick", kind = "dwarf", run = function(self)
		if self:is("base:well_stewed") then colony.log("Stewed.") end
	end }`
	g := testgame.Scenario(t, "XXXXXXXXXX X........X X........X XXXXXXXXXX", eater, allCropsKnown+traitCheck)
	g.Run(1)
	g.Order("spawn kitchen 2,2", "spawn brewery 6,2", "spawn lampcap 1,2 2", "spawn mushroom 1,2 1", "spawn firepepper 1,2 2")
	g.Order("craft stew 1", "craft brandy 1")
	g.Until("she has had both", 600, func(r testgame.Report) bool { return logHas("Stewed.")(r) && r.Who("Ada").Health >= 80 })
}

func TestOnlyAnExpeditionSowsBarley(t *testing.T) {
	for start, refused := range map[string]bool{"classic": true, "delvers": false} {
		g := testgame.New(t, sim.Options{Seed: 1, Start: start})
		home := g.Wait(1).Home
		if err := g.Try("build barley_field %d,%d", home[0]+3, home[1]); (err != nil) != refused {
			t.Errorf("%s: got %v", start, err)
		}
	}
}

func TestABadWantIsRefused(t *testing.T) {
	for want, problem := range map[string]string{
		`text = "x"`:                     `either "sky" or "near"`,
		`text = "x", near = { "watre" }`: `"watre"`,
	} {
		mod := `colony.tile "test:weed" { grows = { into = "air", after = 9, wants = { { ` + want + ` } } } }`
		_, err := sim.New(sim.Options{Scenario: "gym", Mods: []string{testgame.Write(t, "weed.lua", mod)}})
		testgame.WantError(t, want, err, problem)
	}
}

func TestMushroomsPallUnlessThereIsOtherFare(t *testing.T) {
	for _, c := range []struct {
		drink string
		palls bool
	}{{"ale", true}, {"beer", false}} {
		g := newDirectedRun(t, "peaceful", `colony.extend("start", "test:directed", function(start)
			start.founders = { dwarf = 1 }
			start.supplies = { meal = 9, `+c.drink+` = 9 }
		end)
		colony.handler "test:appetite" { on = "tick", every = 10, kind = "dwarf", run = function(self)
			self:relieve("hunger", -2)
			self:relieve("thirst", -2)
		end }`)
		dwarf := reportedOfKind(g.Wait(2000), "dwarf")[0]
		sheet, _ := g.View().Creature(dwarf.ID)
		if palls := strings.Contains(fmt.Sprint(sheet), "sick of mushrooms"); palls != c.palls {
			t.Errorf("with %s: %v", c.drink, sheet)
		}
	}
}
