package sim

import (
	"slices"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/text"
	"colony/world"
)

// Site is what can be known of a seed's world before setting out for it.
type Site struct {
	Seed    uint64
	Name    string
	Surface string          // empty for plain hills
	Rumour  string          // of one of its barriers; may be empty
	Tiles   [][]*world.Tile // by row, from the top; nil for one that the founders cannot see
	Home    world.Point
}

// Sites describes the worlds of some seeds, for the start and the rank of the options.
func Sites(options Options, seeds ...uint64) (sites []Site, err error) {
	scripts, catalog, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	opening, err := findOpening(scripts, options)
	if err != nil {
		return nil, err
	}
	for _, seed := range seeds {
		options.Seed = seed
		first, err := firstScenario(scripts, catalog, opening, options)
		if err != nil {
			return nil, scripts.Explain(err)
		}
		sites = append(sites, Site{
			Seed:    seed,
			Name:    text.Clean(first.Name),
			Surface: text.Clean(first.Landscape.Label),
			Rumour:  text.Clean(rumour(scripts.Rules.Story, first.Barriers, seed)),
			Tiles:   seenTiles(first.Ground, catalog),
			Home:    *first.Home,
		})
	}
	return sites, nil
}

// rumour tells of one barrier, and not of how deep it lies.
func rumour(rules story.Rules, barriers []worldgen.Barrier, seed uint64) string {
	if len(barriers) == 0 {
		return ""
	}
	kind := barriers[world.NewDice(seed, "rumour").Below(len(barriers))].Kind
	i := slices.IndexFunc(rules.Barriers, func(b worldgen.BarrierSpec) bool { return b.Name == kind })
	return rules.Barriers[i].Rumour
}

func seenTiles(ground world.Ground, catalog *world.Catalog) [][]*world.Tile {
	tiles := make([]*world.Tile, len(ground.Tiles))
	for i, id := range ground.Tiles {
		if ground.Seen[i] {
			tiles[i] = catalog.Tiles()[id]
		}
	}
	return slices.Collect(slices.Chunk(tiles, ground.Width))
}
