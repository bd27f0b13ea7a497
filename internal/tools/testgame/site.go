package testgame

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"testing"

	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/sim/savedmods"
	"colony/world"
)

const siteStart = "delvers"

// Site says which part of a generated expedition to play in, and with whom.
type Site struct {
	Seed       uint64 // the first that is tried
	Difficulty string
	Holds      string // the kind of a creature or a building that the world must have
	Camp       string // the kind of the building there, at which the dwarves start
	CampShift  int    // how many columns to the right of it they start instead
	Dwarves    int
	Gear       []string
	Goods      map[string]int
	Mods       []string // paths; they must not add tiles
}

// AtSite starts an expedition in which the ground round a site is all that there is. It is all
// seen, and has no other creature. The tile of the camp is returned too.
func AtSite(t testing.TB, site Site) (g *Game, camp world.Point) {
	t.Helper()
	layout := func(catalog *world.Catalog) (worldgen.Plan, error) {
		whole, centre, err := site.generateOnce(catalog)
		if err != nil {
			return whole, err
		}
		plan := site.cutOut(whole, centre)
		camp = *plan.Home
		return plan, nil
	}
	g = New(t, sim.Options{Seed: site.Seed, Start: siteStart, Difficulty: site.Difficulty, Mods: site.Mods, Layout: layout})
	g.CheckEvery = 20
	return g, camp
}

// siteWorlds maps a siteKey to its siteWorld, which no game changes.
var siteWorlds sync.Map

type siteKey struct {
	seed  uint64
	holds string
}

type siteWorld struct {
	plan   worldgen.Plan
	centre world.Point
}

// generateOnce shares a world among the tests that have no mods.
func (s Site) generateOnce(catalog *world.Catalog) (worldgen.Plan, world.Point, error) {
	if len(s.Mods) > 0 {
		return s.generate(catalog)
	}
	key := siteKey{s.Seed, s.Holds}
	if cached, found := siteWorlds.Load(key); found {
		shared := cached.(siteWorld)
		return shared.plan, shared.centre, nil
	}
	plan, centre, err := s.generate(catalog)
	if err == nil {
		siteWorlds.Store(key, siteWorld{plan, centre})
	}
	return plan, centre, err
}

// generate makes the first world that has the site, and says where that is.
func (s Site) generate(catalog *world.Catalog) (worldgen.Plan, world.Point, error) {
	const tries = 40
	scripts, _, err := savedmods.LoadRules(script.Options{})
	if err != nil {
		return worldgen.Plan{}, world.Point{}, err
	}
	start, err := scripts.Rules.Story.FindStart(siteStart)
	if err != nil {
		return worldgen.Plan{}, world.Point{}, err
	}
	spec := scripts.Rules.WorldOf(story.Opening{Start: start})
	for try := range uint64(tries) {
		plan, err := worldgen.Generate(catalog, spec, s.Seed+try, world.Point{}, 100)
		if err != nil {
			return plan, world.Point{}, err
		}
		if i := slices.IndexFunc(plan.Creatures, func(c worldgen.Creature) bool { return c.Kind == s.Holds }); i >= 0 {
			return plan, plan.Creatures[i].At, nil
		}
		if i := slices.IndexFunc(plan.Buildings, func(b worldgen.Building) bool { return b.Kind == s.Holds }); i >= 0 {
			return plan, plan.Buildings[i].At, nil
		}
	}
	return worldgen.Plan{}, world.Point{}, errors.New("no world has " + s.Holds)
}

func (s Site) cutOut(whole worldgen.Plan, centre world.Point) worldgen.Plan {
	ground := whole.Ground
	area := world.Span(centre.Shift(-32, -12), centre.Shift(32, 9)).Clip(world.Span(world.Point{}, world.Pt(ground.Width-1, ground.Height-1)))
	moved := func(p world.Point) world.Point { return p.Shift(-area.Min.X, -area.Min.Y) }
	plan := worldgen.Plan{Ground: world.Ground{Width: area.Width(), Height: area.Height()}}
	for p := range area.Points() {
		cell := p.Y*ground.Width + p.X
		plan.Ground.Tiles = append(plan.Ground.Tiles, ground.Tiles[cell])
		plan.Ground.Backs = append(plan.Ground.Backs, ground.Backs[cell])
		plan.Ground.Seen = append(plan.Ground.Seen, true)
	}
	for _, c := range whole.Creatures {
		if c.Kind == s.Holds {
			plan.Creatures = append(plan.Creatures, worldgen.Creature{Kind: c.Kind, At: moved(c.At)})
		}
	}
	for _, b := range whole.Buildings {
		if area.Contains(b.At) && b.To == nil {
			plan.Buildings = append(plan.Buildings, worldgen.Building{Kind: b.Kind, At: moved(b.At)})
		}
		if area.Contains(b.At) && b.Kind == s.Camp {
			plan.Home = new(moved(b.At).Shift(s.CampShift, 0))
		}
	}
	s.settle(&plan)
	return plan
}

func (s Site) settle(plan *worldgen.Plan) {
	for range s.Dwarves {
		plan.Creatures = append(plan.Creatures, worldgen.Creature{Kind: "dwarf", At: *plan.Home, Birth: life.Birth{Gear: s.Gear}})
	}
	for _, kind := range slices.Sorted(maps.Keys(s.Goods)) {
		plan.Items = append(plan.Items, worldgen.Item{Kind: kind, At: *plan.Home, Count: s.Goods[kind]})
	}
}
