package script

import (
	"cmp"
	"fmt"

	"colony/ai"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/orders"
	"colony/physics"
	"colony/world"
)

// Host is the game that scripts act on.
type Host struct {
	World   *world.World
	Physics *physics.Engine
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Orders  *orders.Orders
	Life    *life.Life
	Combat  *combat.Combat
	// HasRoom reports whether the world can take another entity.
	HasRoom func() bool
	// Spawn makes a creature, a building or a stack of items, or returns zero
	// if there is no room for it.
	Spawn func(kind *world.Kind, at world.Point, count int) world.ID
}

// Bind joins the runtime to a game whose minds have all their built-in words.
func (r *Runtime) Bind(host Host) error {
	r.world, r.host, r.thingWords, host.Minds.Recall = host.World, host, r.listThingWords(), r.recall
	r.vocabulary.teach(&host.Minds.Library)
	for _, word := range r.words {
		if err := host.Minds.CheckWord(word.Word, r.builtinNames()); err != nil {
			return fmt.Errorf("%s: %w", word.Source, err)
		}
	}
	if err := cmp.Or(r.listen(), r.registerSegments()); err != nil {
		return err
	}
	r.world.Register(scriptComponent, r)
	return nil
}
