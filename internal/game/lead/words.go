package lead

import (
	"slices"

	"colony/ai"
)

func (l *Lead) registerWords(library *ai.Library) {
	sensor := func(name string, kind Kind, value func() ai.Value) {
		library.Sensors.Add(name, func(*ai.Binder) ai.Sensor {
			return ai.SensorFunc(func(c *ai.Context) ai.Value {
				if c.Self != l.who || l.pending.Kind != kind {
					return ai.Value{}
				}
				return value()
			})
		})
	}
	sensor("led_foe", Strike, func() ai.Value { return ai.Entity(l.pending.Foe) })
	sensor("led_site", Clear, func() ai.Value { return ai.Tile(l.pending.To) })

	leaf := func(name string, tick func() ai.Status) {
		library.Leaves.Add(name, func(*ai.Binder) ai.Leaf {
			return ai.LeafFunc(func(c *ai.Context) ai.Status {
				if c.Self != l.who {
					return ai.Failure
				}
				return tick()
			})
		})
	}
	leaf("await_move", l.awaitMove)
	leaf("set_off", l.setOff)
	leaf("end_move", l.endMove)
}

func (l *Lead) awaitMove() ai.Status {
	if l.pending.Kind == Strike || l.pending.Kind != NoMove && l.settled() {
		return ai.Success
	}
	return ai.Running
}

// setOff finds the move's route afresh, since the ground may have changed.
func (l *Lead) setOff() ai.Status {
	if l.pending.Kind != Travel {
		return ai.Failure
	}
	moves := l.travels()
	i := slices.IndexFunc(moves, l.pending.Same)
	if i < 0 {
		return ai.Failure
	}
	l.Walkers.Take(l.who, moves[i].Route)
	return ai.Success
}

func (l *Lead) endMove() ai.Status {
	l.pending = Move{}
	return ai.Success
}
