package sim

import (
	"slices"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/world"
)

// StartInfo describes a way that a new game can begin.
type StartInfo struct {
	Name, Label, About string
	Has, Lacks         string
	Saga               string
	Ranks              []view.Rule // its ladder, from the lowest
	Suggested          bool        // it, or another with its saga, is for a player who chooses none
}

// Starts lists those that the base game and some mods declare. The first is the default. It
// also says whether a mod has changed that one's world or saga, and so is waiting to be played.
func Starts(options Options) (infos []StartInfo, defaultChanged bool, err error) {
	scripts, _, err := loadRules(options)
	if err != nil {
		return nil, false, err
	}
	rules := scripts.Rules.Story
	for _, start := range rules.Starts {
		info := StartInfo{
			Name:      start.Name,
			Label:     text.Clean(start.Label),
			About:     text.Clean(start.About),
			Has:       text.Clean(start.Has),
			Lacks:     text.Clean(start.Lacks),
			Saga:      start.Saga,
			Suggested: start.Suggested,
		}
		for _, rank := range rules.RanksOf(start) {
			info.Ranks = append(info.Ranks, view.Rule{Name: rank.Name, Label: text.Clean(rank.Label), About: text.Clean(rank.About)})
		}
		infos = append(infos, info)
	}
	return infos, scripts.Rules.DefaultStartChanged, nil
}

// DeclaredIncidents lists the kinds of incident that the base game and some mods add.
func DeclaredIncidents(options Options) ([]view.IncidentSpec, error) {
	scripts, _, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	return scripts.Rules.Incidents, nil
}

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
