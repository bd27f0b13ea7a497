package ai

import (
	"colony/world"
	"colony/world/fixed"
)

// registerBuiltins adds the words that every library has.
func registerBuiltins(library *Library, w *world.World) {
	registerCurves(&library.Curves)
	registerInputs(&library.Inputs, w)
	registerLeaves(library, w)
}

func registerCurves(curves *Words[Curve]) {
	curves.Add("rising", func(x fixed.Num) fixed.Num { return x })
	curves.Add("falling", func(x fixed.Num) fixed.Num { return fixed.One - x })
	curves.Add("late", func(x fixed.Num) fixed.Num { return x.Mul(x) })
	curves.Add("early", fixed.Num.Sqrt)
	curves.Add("smooth", func(x fixed.Num) fixed.Num { return x.Mul(x).Mul(3*fixed.One - 2*x) })
	curves.Add("above", func(x fixed.Num) fixed.Num { return Truth(x >= fixed.One) })
	curves.Add("below", func(x fixed.Num) fixed.Num { return Truth(x < fixed.One) })
}

func registerInputs(inputs *Words[func(*Binder) Input], w *world.World) {
	inputs.Add("value", func(b *Binder) Input {
		of := b.In("of")
		return InputFunc(func(c *Context) fixed.Num {
			if n, ok := c.Get(of).Number(); ok {
				return n
			}
			return Truth(!c.Get(of).Empty())
		})
	})
	inputs.Add("time_of_day", func(b *Binder) Input {
		b.Pure()
		return InputFunc(func(*Context) fixed.Num { return fixed.Ratio(w.Tick()%world.TicksPerDay, world.TicksPerDay) })
	})
	inputs.Add("quirk", func(b *Binder) Input {
		name := b.Word("name", "quirk")
		b.Pure()
		return InputFunc(func(c *Context) fixed.Num { return w.Nature(c.Self, name).Fraction() })
	})
}

func registerLeaves(library *Library, w *world.World) {
	library.Leaves.Add("wait", func(b *Binder) Leaf {
		ticks := b.Int("ticks", 10, 0)
		vary := b.Int("vary", 0, 0)
		return LeafFunc(func(c *Context) Status {
			if *c.Count == 0 {
				*c.Count = int32(1 + ticks + w.Dice(c.Self, "wait").Below(vary+1))
			}
			*c.Count--
			if *c.Count <= 0 {
				return Success
			}
			*c.Count -= int32(c.Sleep(int(*c.Count) - 1))
			return Running
		})
	})
	library.Leaves.Add("find", func(b *Binder) Leaf {
		bind, err := library.Sensors.find("sensor", b.Word("sensor", ""))
		if err != nil {
			b.failUnknown(err)
			return nil
		}
		return sensorLeaf(bind(b), b.Out("as"))
	})
	library.Leaves.Add("succeed", func(*Binder) Leaf {
		return LeafFunc(func(*Context) Status { return Success })
	})
}

// sensorLeaf is a sensor as a leaf. It fails if the sensor finds nothing.
func sensorLeaf(sensor Sensor, result Port) Leaf {
	return LeafFunc(func(c *Context) Status {
		c.Set(result, sensor.Sense(c))
		return Outcome(!c.Get(result).Empty())
	})
}
