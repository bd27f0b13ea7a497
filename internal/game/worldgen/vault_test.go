package worldgen_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// vault is the map of a vault, cut out of a generated world.
type vault struct {
	rows      []string
	corner    world.Point // its top left in the world; door and pedestals are relative to this
	door      world.Point
	pedestals []world.Point
}

// inVault reports whether a tile has the back wall of a vault.
func (w generated) inVault(p world.Point) bool {
	if !w.bounds().Contains(p) {
		return false
	}
	back := w.catalog.Tiles()[w.Ground.Backs[w.cell(p)]]
	return slices.Contains(back.Tags, "ward")
}

// vaults lists the vaults from the top down.
func (w generated) vaults() (all []vault) {
	var done []world.Rect
	for start := range w.bounds().Points() {
		if !w.inVault(start) || slices.ContainsFunc(done, func(r world.Rect) bool { return r.Contains(start) }) {
			continue
		}
		area := w.vaultBounds(start)
		done = append(done, area)
		all = append(all, w.cutOutVault(area))
	}
	return all
}

// vaultBounds grows a rectangle from one tile of a vault until it holds them all.
func (w generated) vaultBounds(start world.Point) world.Rect {
	area := start.Around(0)
	for {
		grown := area
		for p := range area.Grow(1).Points() {
			if w.inVault(p) {
				grown = grown.Union(p.Around(0))
			}
		}
		if grown == area {
			return area
		}
		area = grown
	}
}

func (w generated) cutOutVault(area world.Rect) vault {
	v := vault{corner: area.Min, rows: make([]string, area.Height())}
	for p := range area.Points() {
		tile := w.tile(p)
		at := p.Shift(-area.Min.X, -area.Min.Y)
		letter := tile.Letter
		switch {
		case !w.inVault(p):
			letter = "#"
		case slices.Contains(tile.Tags, "offer"):
			v.pedestals = append(v.pedestals, at)
		case !tile.Solid && (p.X == area.Min.X || p.X == area.Max.X):
			v.door = at
		}
		v.rows[at.Y] += letter
	}
	return v
}

// enter puts Ada in the doorway, with some more fields written in Lua.
func (v vault) enter(t *testing.T, fields string) *testgame.Game {
	t.Helper()
	ada := fmt.Sprintf(`{ kind = "dwarf", name = "Ada", at = {%d, %d}, %s }`, v.door.X, v.door.Y, fields)
	return testgame.Scenario(t, strings.Join(v.rows, "\n"), "creatures = { "+ada+" }")
}

func TestVaultsAskForAgilityOrGear(t *testing.T) {
	for seed, w := range generateWorlds(t, testgame.Size[uint64](1, 2), 0) {
		vaults := w.vaults()
		if len(vaults) != 4 {
			t.Fatalf("seed %d has %d vaults", seed, len(vaults))
		}
		for layer, v := range vaults {
			reachesRelic := map[string]bool{
				``:                     false,
				`traits = { "agile" }`: layer < 2,
				`gear = { "grapple" }`: true,
			}
			for fields, want := range reachesRelic {
				g := v.enter(t, fields)
				tiles, err := g.View().Reach(g.Wait(1).Who("Ada").ID)
				inReach := func(p world.Point) bool {
					return slices.ContainsFunc(v.pedestals, func(q world.Point) bool { return p.Distance(q) <= 2 })
				}
				if err != nil || slices.ContainsFunc(tiles, inReach) != want {
					g.Failf("seed %d, vault %d: with %q, reaching a relic should be %t (%v)",
						seed, layer, fields, want, err)
				}
			}
		}
	}
}

func TestOneRelicIsTakenAndWorn(t *testing.T) {
	for _, v := range generateWorlds(t, 1, 0)[0].vaults() {
		g := v.enter(t, `gear = { "grapple" }`)
		g.Order(fmt.Sprintf("harvest %v", v.pedestals[0]), fmt.Sprintf("harvest %v", v.pedestals[2]))
		g.Run(15)
		twin := g.Reloaded()
		g.Finish(400)
		r := g.Wait(150)
		twin.Run(g.Tick() - twin.Tick())
		if twin.Digest() != g.Digest() {
			g.Failf("the loaded game has gone another way")
		}
		barePedestals := strings.Count(strings.Join(r.Map, ""), "n")
		if len(r.Items) != 2 || r.Items[0].Holder == 0 || r.Items[1].Holder == 0 || barePedestals != 3 {
			g.Failf("Ada should hold her grapple and one relic, and leave three bare pedestals: %+v", r.Items)
		}
	}
}

// Here the vault starts unseen, and a dwarf may only jump to where it has seen a floor.
func TestAColonyDigsToTheFirstVaultAndTakesARelic(t *testing.T) {
	v := generateWorlds(t, 1, 0)[0].vaults()[0]
	allAgile := testgame.Write(t, "agile.lua", `colony.trait "agile" { chance = 100, move = { sprint = 4 } }`)
	g := testgame.New(t, sim.Options{Mods: []string{allAgile}})
	g.CheckEvery = 500
	door := v.corner.Shift(v.door.X, v.door.Y)
	pedestal := v.corner.Shift(v.pedestals[0].X, v.pedestals[0].Y)
	pitEdge := door.Shift(4*cmp.Compare(pedestal.X, door.X), 0)
	g.Order(fmt.Sprintf("connect %v", door))
	g.Run(2500)
	g.Order(fmt.Sprintf("move %d %v", g.Game.View().Report().Creatures[0].ID, pitEdge))
	g.Run(500)
	g.Order(fmt.Sprintf("harvest %v", pedestal))
	r := g.Wait(1000)
	if r.At(pedestal.X, pedestal.Y) != "n" || r.Stranded() != "" {
		g.Failf("the relic at %v should be gone, and everyone able to get home", pedestal)
	}
}
