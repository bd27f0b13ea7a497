package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/internal/text"
	"colony/physics"
	"colony/saves"
	"colony/world"
	"colony/world/fixed"
)

// state is the whole of a game at one moment.
type state struct {
	game    record.Game
	terrain record.Terrain
	world   record.World
	physics record.Physics
	travel  record.Travel
	minds   record.Minds
	orders  record.Orders
	life    record.Life
	combat  record.Combat
	story   record.Story
	scripts record.Scripts
}

// part is one record of a state, and the section that it is saved in.
type part struct {
	name   string
	take   func(*Game) (saves.Section, error)
	unpack func(*state, []saves.Section) error
}

func partOf[T any](name string, field func(*state) *T, snapshot func(*Game) T) part {
	return part{
		name: name,
		take: func(g *Game) (saves.Section, error) { return saves.Pack(name, snapshot(g)) },
		unpack: func(s *state, sections []saves.Section) (err error) {
			*field(s), err = saves.Unpack[T](sections, name)
			return err
		},
	}
}

var parts = [...]part{
	partOf("game", func(s *state) *record.Game { return &s.game }, func(g *Game) record.Game {
		return g.systems.Colony.Snapshot()
	}),
	partOf("terrain", func(s *state) *record.Terrain { return &s.terrain }, func(g *Game) record.Terrain { return g.systems.World.SnapshotTerrain() }),
	partOf("world", func(s *state) *record.World { return &s.world }, func(g *Game) record.World { return g.systems.World.Snapshot() }),
	partOf("physics", func(s *state) *record.Physics { return &s.physics }, func(g *Game) record.Physics { return g.systems.Physics.Snapshot() }),
	partOf("travel", func(s *state) *record.Travel { return &s.travel }, func(g *Game) record.Travel { return g.systems.Walkers.Snapshot() }),
	partOf("minds", func(s *state) *record.Minds { return &s.minds }, func(g *Game) record.Minds { return g.systems.Minds.Snapshot() }),
	partOf("orders", func(s *state) *record.Orders { return &s.orders }, func(g *Game) record.Orders { return g.systems.Orders.Snapshot() }),
	partOf("life", func(s *state) *record.Life { return &s.life }, func(g *Game) record.Life { return g.systems.Life.Snapshot() }),
	partOf("combat", func(s *state) *record.Combat { return &s.combat }, func(g *Game) record.Combat { return g.systems.Combat.Snapshot() }),
	partOf("story", func(s *state) *record.Story { return &s.story }, func(g *Game) record.Story { return g.systems.Story.Snapshot() }),
	partOf("scripts", func(s *state) *record.Scripts { return &s.scripts }, func(g *Game) record.Scripts { return g.systems.Scripts.Snapshot() }),
}

func (g *Game) snapshot() (sections []saves.Section, err error) {
	for _, p := range parts {
		section, err := p.take(g)
		if err != nil {
			return nil, err
		}
		sections = append(sections, section)
	}
	return sections, nil
}

func (s *state) unpack(sections []saves.Section) error {
	names := []string{summarySection, basisSection, historySection, crashSection}
	for _, p := range parts {
		if err := p.unpack(s, sections); err != nil {
			return err
		}
		names = append(names, p.name)
	}
	for _, section := range sections {
		if !slices.Contains(names, section.Name) {
			return text.Unknown("section", section.Name, names)
		}
	}
	return s.checkRanges()
}

// checkRanges refuses what the systems take on trust from whoever assembles them.
func (s *state) checkRanges() error {
	const latestTick = 2_000_000_000 // leaves room in 32 bits for what is due later
	camp := s.orders.Camp
	switch gravity := fixed.Num(s.physics.Gravity); {
	case gravity < physics.MinGravity || gravity > physics.MaxGravity:
		return fmt.Errorf("its gravity, %v, is out of range", gravity)
	case s.world.Tick > latestTick:
		return fmt.Errorf("its tick, %d, is over the limit of %d", s.world.Tick, latestTick)
	case camp.X < 0 || camp.Y < 0 || camp.X >= s.terrain.Width || camp.Y >= s.terrain.Height:
		return fmt.Errorf("its home, %v, is outside the map", world.PointFrom(camp))
	}
	return nil
}

// restore builds a new game from a snapshot that was taken under the same rules.
func restore(sections []saves.Section, scripts *script.Runtime, catalog *world.Catalog) (*Game, error) {
	var s state
	if err := s.unpack(sections); err != nil {
		return nil, err
	}
	g, err := s.stage(scripts, catalog)
	if err != nil {
		return nil, err
	}
	if err := s.restoreInto(g, g.systems.Physics.Restore, g.systems.Scripts.Restore); err != nil {
		return nil, err
	}
	g.systems.Settle()
	return g, errors.Join(g.systems.Physics.Check(), g.systems.Orders.Check())
}

// stage builds a game on the saved world, with every other system as if it were new.
func (s *state) stage(scripts *script.Runtime, catalog *world.Catalog) (*Game, error) {
	w, err := world.Restore(catalog, s.terrain, s.world)
	if err != nil {
		return nil, err
	}
	return assemble(scripts, w, conditions{gravity: fixed.Num(s.physics.Gravity)})
}

// restoreInto restores the systems of a staged game. Bodies and scripts have two
// ways each: one for the same rules, and one for others.
func (s *state) restoreInto(g *Game, restoreBodies func(record.Physics) error, restoreScripts func(record.Scripts) error) error {
	// Figures and links come before what depends on them. Minds come last,
	// since ending an action that has changed touches the rest.
	for _, step := range []func() error{
		func() error { return g.systems.Colony.Restore(s.game) },
		func() error { return g.systems.Life.Restore(s.life) },
		func() error { return g.systems.Walkers.Restore(s.travel) },
		func() error { return g.systems.Orders.Restore(s.orders) },
		func() error { return g.systems.Combat.Restore(s.combat) },
		func() error { return g.systems.Story.Restore(s.story) },
		func() error { return restoreBodies(s.physics) },
		func() error { return restoreScripts(s.scripts) },
		func() error { return g.systems.Minds.Restore(s.minds) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// Hash returns a digest of the whole state of the simulation.
func (g *Game) Hash() (string, error) {
	sections, err := g.snapshot()
	digest := sha256.New()
	for _, section := range sections {
		fmt.Fprintf(digest, "%s %d ", section.Name, len(section.Data))
		digest.Write(section.Data)
	}
	return hex.EncodeToString(digest.Sum(nil)[:16]), err
}
