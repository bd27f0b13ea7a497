package mapview

import (
	"colony/internal/sim/view"
	"colony/world"
	"colony/world/fixed"
)

// fastestMotion is the most that anything travels in a tick. What goes farther has been
// carried by a portal or a script, and is not drawn on its way.
const fastestMotion = 4 * fixed.One

// throwTicks is how long a grapple's hook is drawn in flight.
const throwTicks = 4

// mover is an entity, or the car of one that is a conveyor.
type mover struct {
	id  world.ID
	car bool
}

// motion finds how things move by comparing each tick that is shown with the one before.
type motion struct {
	tick     int
	before   map[mover]fixed.Vec // where they were a tick earlier
	now      map[mover]fixed.Vec
	thrownAt map[world.ID]int  // the tick in which each hook that is out was seen to be thrown
	unhooked map[world.ID]bool // the creatures that had no hook out in the last frame
	moving   bool              // something in view has a way yet to go
}

func (m *motion) update(frame *Frame) {
	m.moving = false
	if frame.Lens.Zoom != Close {
		*m = motion{}
		return
	}
	last, elapsed := m.now, frame.Tick-m.tick
	m.tick = frame.Tick
	m.now = make(map[mover]fixed.Vec, len(last))
	if elapsed != 0 {
		m.before = map[mover]fixed.Vec{}
	}
	inSight := frame.View.Grow(1)
	note := func(id mover, pos fixed.Vec) {
		m.now[id] = pos
		if was, known := last[id]; known && was != pos && elapsed > 0 && elapsed <= maxTickGap {
			step := pos.Sub(was).Scale(fixed.One, fixed.Ratio(elapsed, 1))
			if max(step.X.Abs(), step.Y.Abs()) <= fastestMotion {
				m.before[id] = pos.Sub(step)
			}
		}
		if before, moved := m.before[id]; moved && (inSight.Contains(world.TileAt(pos)) || inSight.Contains(world.TileAt(before))) {
			m.moving = true
		}
	}
	for i := range frame.Scene.Figures {
		note(mover{id: frame.Scene.Figures[i].ID}, frame.Scene.Figures[i].Pos)
	}
	m.noteHooks(frame)
	for _, conveyor := range frame.Scene.Conveyors {
		note(mover{id: conveyor.ID, car: true}, conveyor.Car)
		for _, cargo := range conveyor.Cargo {
			note(mover{id: cargo.ID}, cargo.Pos)
		}
	}
}

func (m *motion) noteHooks(frame *Frame) {
	thrownAt, unhooked := map[world.ID]int{}, map[world.ID]bool{}
	for i := range frame.Scene.Figures {
		f := &frame.Scene.Figures[i]
		tick, thrown := m.thrownAt[f.ID]
		switch {
		case f.Kind.Class != world.Creature:
		case f.Hook == nil:
			unhooked[f.ID] = true
		case thrown || m.unhooked[f.ID]:
			if !thrown {
				tick = frame.Tick
			}
			thrownAt[f.ID] = tick
			m.moving = m.moving || frame.Tick-tick < throwTicks && frame.View.Contains(feetTile(f.Pos))
		}
	}
	m.thrownAt, m.unhooked = thrownAt, unhooked
}

// shownPos returns where a figure is drawn: on its way from where it was a tick ago to where it is.
func (p *Painter) shownPos(f *view.Figure) fixed.Vec { return p.smoothed(mover{id: f.ID}, f.Pos) }

func (p *Painter) smoothed(id mover, pos fixed.Vec) fixed.Vec {
	before, moved := p.motion.before[id]
	if !moved {
		return pos
	}
	return pos.Add(before.Sub(pos).Scale(fixed.Num(p.frame.TickLeft*float32(fixed.One)), fixed.One))
}

// Moving reports whether the last frame would look different later in the same tick.
func (p *Painter) Moving() bool {
	return p.frame != nil && p.frame.TickLeft > 0 && (p.motion.moving || len(p.effects.bursts) > 0)
}
