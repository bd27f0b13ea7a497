package ai

import (
	"errors"

	"colony/ai/nav"
	"colony/internal/text"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// LinkComponent is the name under which buildings ask to join two tiles.
const LinkComponent = "link"

const (
	// A lift waits dwellTicks at each end. It takes on latecomers until
	// lastCallTicks, and never leaves while anyone is stepping on or off.
	dwellTicks    = 15
	lastCallTicks = 60
)

// LinkSpec defines how a building joins two tiles.
type LinkSpec struct {
	Move  string    `lua:"required"` // "portal" or "lift"
	Speed fixed.Num `range:"0.5,20"` // of a lift, in tiles a second
}

// LinkOptions describe a set of links.
type LinkOptions struct {
	World   *world.World
	Physics *physics.Engine
	Graph   *nav.Graph
	Specs   map[string]LinkSpec // by kind
}

// Links keeps the portals and lifts of a world, and their place in its routes.
type Links struct {
	world   *world.World
	physics *physics.Engine
	graph   *nav.Graph
	specs   map[string]LinkSpec
	all     world.Table[link]
}

type link struct {
	ends      [2]world.Point
	heading   int  // the end that a lift is at or going to
	open      bool // it is at that end, and may be boarded
	heldUntil int
}

// NewLinks returns links, registered with the world as a component.
func NewLinks(options LinkOptions) (*Links, error) {
	for _, kind := range options.World.Catalog().Kinds() {
		if spec, ok := options.Specs[kind.Name]; ok && spec.Move != string(nav.Portal) && spec.Move != string(nav.Lift) {
			return nil, kind.Blame(text.Unknown("link", spec.Move, []string{string(nav.Portal), string(nav.Lift)}))
		}
	}
	ls := &Links{world: options.World, physics: options.Physics, graph: options.Graph, specs: options.Specs}
	ls.world.Register(LinkComponent, linkPart{ls})
	return ls, nil
}

// linkPart is the [world.Component].
type linkPart struct{ *Links }

func (ls linkPart) Attach(id world.ID, _ *world.Kind) {
	at := ls.world.Place(id)
	ls.all.Add(id).ends = [2]world.Point{at, at}
}

func (ls linkPart) Detach(id world.ID) {
	ls.graph.RemoveLink(id)
	ls.all.Delete(id)
}

// Ends returns the tiles that a building joins, if it is a link.
func (ls *Links) Ends(id world.ID) ([2]world.Point, bool) {
	if l := ls.all.Get(id); l != nil {
		return l.ends, true
	}
	return [2]world.Point{}, false
}

// Join sets the far end of a link.
func (ls *Links) Join(id world.ID, to world.Point) error {
	l := ls.all.Get(id)
	if l == nil {
		return errors.New("only a portal or a lift leads to another tile")
	}
	if !ls.world.Contains(to) || !ls.world.Contains(l.ends[0]) || to == l.ends[0] {
		return errors.New("it must lead to another tile on the map")
	}
	l.ends[1] = to
	route := nav.Link{ID: id, Move: nav.Move(ls.specs[ls.world.Kind(id).Name].Move), Ends: l.ends, Ticks: nav.PortalTicks + 1}
	if route.Move == nav.Lift {
		// On average the lift is half a round trip away.
		route.Ticks = 2 * (dwellTicks + to.Foot().Sub(l.ends[0].Foot()).Len().Div(ls.pace(id)).Ceil())
	}
	ls.graph.RemoveLink(id)
	ls.graph.AddLink(route)
	return nil
}

func (ls *Links) pace(id world.ID) fixed.Num {
	return max(ls.specs[ls.world.Kind(id).Name].Speed, fixed.Half) / world.TicksPerSecond
}

func (ls *Links) hold(l *link) { l.heldUntil = ls.world.Tick() + 1 }

// Teach adds the leaves that a lift's tree is made of.
func (ls *Links) Teach(library *Library) {
	onLift := func(tick func(*Context, *link) Status) func(*Binder) Leaf {
		return func(*Binder) Leaf {
			return LeafFunc(func(c *Context) Status {
				if body, _ := ls.physics.State(c.Self); body.Deck && ls.all.Get(c.Self) != nil {
					return tick(c, ls.all.Get(c.Self))
				}
				return Failure
			})
		}
	}
	library.Leaves.Add("dock", onLift(ls.dock))
	library.Leaves.Add("shuttle", onLift(ls.shuttle))
}

// dock waits at an end while riders get on and off.
func (ls *Links) dock(c *Context, l *link) Status {
	*c.Count++
	l.open = *c.Count < lastCallTicks
	if *c.Count < dwellTicks || ls.world.Tick() <= l.heldUntil {
		return Running
	}
	l.open = false
	return Success
}

// shuttle goes to the other end. It fails where rock is in the way.
func (ls *Links) shuttle(c *Context, l *link) Status {
	if *c.Count == 0 {
		*c.Count, l.heading, l.open = 1, 1-l.heading, false
	}
	by := l.ends[l.heading].Foot().Sub(ls.world.Pos(c.Self)).Limit(ls.pace(c.Self))
	switch {
	case by == fixed.Vec{}:
		return Success
	case !ls.physics.CanCarry(c.Self, by):
		return Failure
	}
	ls.physics.Glide(c.Self, by)
	return Running
}
