package combat

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// leaf returns a leaf that fails for anything but a fighter.
func (fs *fighters) leaf(tick func(*ai.Context, *fighter) ai.Status) ai.Leaf {
	return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
		if f := fs.get(ctx.Self); f != nil {
			return tick(ctx, f)
		}
		return ai.Failure
	})
}

// sensor returns a sensor that finds nothing for anything but a fighter.
func (fs *fighters) sensor(sense func(world.ID, *fighter) ai.Value) ai.Sensor {
	return ai.SensorFunc(func(ctx *ai.Context) ai.Value {
		if f := fs.get(ctx.Self); f != nil {
			return sense(ctx.Self, f)
		}
		return ai.Value{}
	})
}

// condition defines an input without arguments, which is 1 for a fighter that meets the
// condition and 0 for anything else.
func (fs *fighters) condition(holds func(world.ID, *fighter) bool) func(*ai.Binder) ai.Input {
	return func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			f := fs.get(ctx.Self)
			return ai.Truth(f != nil && holds(ctx.Self, f))
		})
	}
}

// pureCondition is like pureTest, for a test that finds routes. It gives the test the reader to use.
func (c *Combat) pureCondition(holds func(*Combat, world.ID, *fighter) bool) func(*ai.Binder) ai.Input {
	return func(args *ai.Binder) ai.Input {
		args.Pure()
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			f := c.fighters.get(ctx.Self)
			return ai.Truth(f != nil && holds(c.reader(ctx.Reader()), ctx.Self, f))
		})
	}
}

// pureTest is like condition, for a test that is [ai.Binder.Pure] and finds no route.
func (fs *fighters) pureTest(holds func(world.ID, *fighter) bool) func(*ai.Binder) ai.Input {
	return func(args *ai.Binder) ai.Input {
		args.Pure()
		return fs.condition(holds)(args)
	}
}

// conditionIf is like condition, for one that can hold only if a quick, pure test does.
func (fs *fighters) conditionIf(test func(*fighter) bool, holds func(world.ID, *fighter) bool) func(*ai.Binder) ai.Input {
	return func(args *ai.Binder) ai.Input {
		fs.onlyIf(args, test)
		return fs.condition(holds)(args)
	}
}

// onlyIf is [ai.Binder.OnlyIf] with a test of a fighter.
func (fs *fighters) onlyIf(args *ai.Binder, test func(*fighter) bool) {
	args.OnlyIf(func(id world.ID) bool {
		f := fs.get(id)
		return f != nil && test(f)
	})
}

// tileIf returns a tile as a sensor's result if it was found, and otherwise nothing.
func tileIf(p world.Point, found bool) ai.Value {
	if found {
		return ai.Tile(p)
	}
	return ai.Value{}
}

// isLivingCreature reports whether an entity is something that can be attacked.
func isLivingCreature(w *world.World, walkers *ai.Walkers, id world.ID) bool {
	return w.Alive(id) && walkers.Walks(id)
}

// creatureIn returns the living creature that a value holds, or zero.
func (c *Combat) creatureIn(v ai.Value) world.ID {
	if id := v.Entity(); isLivingCreature(c.world, c.walkers, id) {
		return id
	}
	return 0
}
