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

// vault is one that has been cut out of a generated world, with the ground round it.
type vault struct {
	rows      []string
	corner    world.Point // in the world; the rest count from it
	door      world.Point
	pedestals []world.Point
}

func (s survey) warded(p world.Point) bool {
	return s.bounds().Contains(p) && slices.Contains(s.catalog.Tiles()[s.Ground.Backs[p.Y*s.Ground.Width+p.X]].Tags, "ward")
}

// vaults returns them from the top down.
func (s survey) vaults() (all []vault) {
	var done []world.Rect
	for start := range s.bounds().Points() {
		if !s.warded(start) || slices.ContainsFunc(done, func(r world.Rect) bool { return r.Contains(start) }) {
			continue
		}
		area := start.Around(0)
		for before := (world.Rect{}); before != area; {
			before = area
			for p := range before.Grow(1).Points() {
				if s.warded(p) {
					area = area.Union(p.Around(0))
				}
			}
		}
		done = append(done, area)
		v := vault{corner: area.Min, rows: make([]string, area.Height())}
		for p := range area.Points() {
			tile, at := s.tile(p), p.Shift(-area.Min.X, -area.Min.Y)
			letter := tile.Letter
			switch {
			case !s.warded(p):
				letter = "#"
			case slices.Contains(tile.Tags, "offer"):
				v.pedestals = append(v.pedestals, at)
			case !tile.Solid && (p.X == area.Min.X || p.X == area.Max.X):
				v.door = at
			}
			v.rows[at.Y] += letter
		}
		all = append(all, v)
	}
	return all
}

// enter puts Ada in the doorway, with some more fields written in Lua.
func (v vault) enter(t *testing.T, fields string) *testgame.Game {
	t.Helper()
	return testgame.Scenario(t, strings.Join(v.rows, "\n"),
		fmt.Sprintf(`creatures = { { kind = "dwarf", name = "Ada", at = {%d, %d}, %s } }`, v.door.X, v.door.Y, fields))
}

func TestVaultsAskForAgilityOrGear(t *testing.T) {
	for seed, s := range surveys(t, 2, 0) {
		vaults := s.vaults()
		if len(vaults) != 4 {
			t.Fatalf("seed %d has %d vaults", seed, len(vaults))
		}
		for layer, v := range vaults {
			for fields, want := range map[string]bool{``: false, `traits = { "agile" }`: layer < 2, `gear = { "grapple" }`: true} {
				g := v.enter(t, fields)
				tiles, err := g.Reach(g.Wait(1).Who("Ada").ID)
				inReach := func(p world.Point) bool {
					return slices.ContainsFunc(v.pedestals, func(q world.Point) bool { return p.Distance(q) <= 2 })
				}
				if err != nil || slices.ContainsFunc(tiles, inReach) != want {
					g.Failf("seed %d, vault %d: with %q, reaching a relic should be %t (%v)", seed, layer, fields, want, err)
				}
			}
		}
	}
}

func TestOneRelicIsTakenAndWorn(t *testing.T) {
	for _, v := range surveys(t, 1, 0)[0].vaults() {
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
		if len(r.Items) != 2 || r.Items[0].Holder == 0 || r.Items[1].Holder == 0 || strings.Count(strings.Join(r.Map, ""), "n") != 3 {
			g.Failf("Ada should hold her grapple and one relic, and leave three bare pedestals: %+v", r.Items)
		}
	}
}

// Here the vault starts unseen, and a dwarf may only jump to where it has seen a floor.
func TestAColonyDigsToTheFirstVaultAndTakesARelic(t *testing.T) {
	v := surveys(t, 1, 0)[0].vaults()[0]
	allAgile := testgame.Write(t, "agile.lua", `colony.trait "agile" { chance = 100, move = { sprint = 4 } }`)
	g := testgame.New(t, sim.Options{Mods: []string{allAgile}})
	g.CheckEvery = 500
	door, pedestal := v.corner.Shift(v.door.X, v.door.Y), v.corner.Shift(v.pedestals[0].X, v.pedestals[0].Y)
	brink := door.Shift(4*cmp.Compare(pedestal.X, door.X), 0)
	g.Order(fmt.Sprintf("connect %v", door))
	g.Run(2500)
	g.Order(fmt.Sprintf("move %d %v", g.Report().Creatures[0].ID, brink))
	g.Run(500)
	g.Order(fmt.Sprintf("harvest %v", pedestal))
	if r := g.Wait(1000); r.At(pedestal.X, pedestal.Y) != "n" || r.Stranded() != "" {
		g.Failf("the relic at %v should be gone, and everyone able to get home", pedestal)
	}
}
