package sim

import (
	"fmt"
	"slices"

	"colony/internal/game/life"
	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/internal/text"
	"colony/saves"
	"colony/world"
)

// basis describes the rules of a game, for a later one that has others.
func (g *Game) basis() (b record.Basis) {
	rules := g.systems.Scripts.Rules
	for _, tile := range g.Catalog().Tiles() {
		if tile.Solid {
			b.Solid = append(b.Solid, tile.Name)
		}
	}
	for _, need := range rules.Life.Needs {
		b.Desired = append(b.Desired, need.Actions...)
	}
	for _, wish := range rules.Life.Wishes {
		b.Desired = append(b.Desired, wish.Actions...)
	}
	for _, kind := range g.Catalog().Kinds() {
		b.Kinds = append(b.Kinds, record.KindBasis{
			Name: kind.Name, Class: string(kind.Class), Size: kind.Size.Record(), Components: kind.Components,
			Actions: rules.Minds.Born[kind.Name], Move: life.ProfileRecord(rules.Profiles[kind.Name]),
		})
	}
	return b
}

// adaptation rewrites a saved state to suit other rules than it was saved under.
// It works on records, so that each system can stay strict about what it restores.
type adaptation struct {
	*state
	rules   script.Rules
	catalog *world.Catalog

	before   record.Basis
	oldKinds map[string]record.KindBasis
	kinds    map[uint64]*world.Kind // of the entities that stay

	loosened []uint64 // items that have been let fall
	upset    []uint64 // entities whose jobs cannot go on
	dropped  []string // for the log
}

// adapt builds a game from a snapshot that was taken under other rules.
func adapt(sections []saves.Section, scripts *script.Runtime, catalog *world.Catalog) (g *Game, err error) {
	a := adaptation{state: &state{}, rules: scripts.Rules, catalog: catalog, oldKinds: map[string]record.KindBasis{}, kinds: map[uint64]*world.Kind{}}
	if err := a.unpack(sections); err != nil {
		return nil, err
	}
	a.before, err = saves.Unpack[record.Basis](sections, basisSection)
	if err != nil {
		return nil, err
	}
	for _, kind := range a.before.Kinds {
		a.oldKinds[kind.Name] = kind
	}
	a.game.Undo = nil
	a.game.Trends = slices.DeleteFunc(a.game.Trends, func(trend record.Trend) bool {
		_, err := catalog.Kind(trend.Item, world.Item)
		return err != nil
	})
	a.adaptEntities()
	a.adaptTerrain()
	g, err = a.stage(scripts, catalog)
	if err != nil {
		return nil, err
	}
	a.adaptBodies()
	a.adaptTravel(g.systems.Graph)
	a.adaptOrders(g.systems.Orders)
	a.adaptLife()
	a.adaptMinds(g.systems.Minds)
	a.adaptCombat()
	a.adaptStory()
	a.adaptScripts(scripts.Mods())
	if err := a.restoreInto(g, g.systems.Physics.Resettle, g.systems.Scripts.Inherit); err != nil {
		return nil, err
	}
	a.tidy(g)
	return g, g.Check()
}

// tidy does what takes a live game: it ends jobs through their hooks, and drops
// the work that no longer suits the map.
func (a *adaptation) tidy(g *Game) {
	for _, id := range a.upset {
		g.systems.Minds.Interrupt(world.ID(id))
		g.systems.Walkers.Stop(world.ID(id))
	}
	g.systems.Orders.Reconcile()
	g.systems.Settle()
	for id := range g.systems.World.All(world.Creature) {
		g.systems.Life.Christen(id)
	}
	if len(a.dropped) > 0 {
		g.adapted = fmt.Sprintf("The rules have changed. Gone with them: %s.", summary(a.dropped))
		g.systems.World.Logf(world.Plain, g.systems.Orders.Homes()[0], "%s", g.adapted)
	}
}

func summary(things []string) string {
	const most = 8
	if len(things) > most {
		things = append(things[:most-1:most-1], fmt.Sprintf("%d more", len(things)-most+1))
	}
	return text.Join(things, "and")
}

// drop notes a loss for the log.
func (a *adaptation) drop(what, name string) {
	if loss := fmt.Sprintf("the %s %s", what, text.Clip(name)); !slices.Contains(a.dropped, loss) {
		a.dropped = append(a.dropped, loss)
	}
}

// has reports whether an entity stays, and has a component under the new rules.
func (a *adaptation) has(id uint64, component string) bool {
	return a.kinds[id] != nil && slices.Contains(a.kinds[id].Components, component)
}

func (a *adaptation) gone(id uint64) bool { return a.kinds[id] == nil }

// keep filters a list in place. The test may alter the entries that it keeps.
func keep[T any](list *[]T, test func(*T) bool) {
	kept := (*list)[:0]
	for _, entry := range *list {
		if test(&entry) {
			kept = append(kept, entry)
		}
	}
	*list = kept
}

type definition interface{ Identity() world.Declared }

// declared returns the definition with a name, or nil.
func declared[D definition](among []D, name string) *D {
	if i := slices.IndexFunc(among, func(d D) bool { return d.Identity().Name == name }); i >= 0 {
		return &among[i]
	}
	return nil
}

// survives reports whether a name is still declared, and notes the loss if not.
func survives[D definition](a *adaptation, what, name string, among []D) bool {
	if declared(among, name) == nil {
		a.drop(what, name)
		return false
	}
	return true
}
