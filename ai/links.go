package ai

import (
	"errors"
	"slices"

	"colony/ai/nav"
	"colony/internal/text"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// LinkComponent is the name under which buildings ask to join two tiles.
const LinkComponent = "link"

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
	stopped   bool // see SetStopped
	heldUntil int  // the last tick on which a rider keeps it from leaving
}

// NewLinks returns links, registered with the world as a component.
func NewLinks(options LinkOptions) (*Links, error) {
	moves := []string{string(nav.Portal), string(nav.Lift)}
	for _, kind := range options.World.Catalog().Kinds() {
		if spec, ok := options.Specs[kind.Name]; ok && !slices.Contains(moves, spec.Move) {
			return nil, kind.Blame(text.Unknown("link", spec.Move, moves))
		}
	}
	ls := &Links{world: options.World, physics: options.Physics, graph: options.Graph, specs: options.Specs}
	ls.world.Register(LinkComponent, linkComponent{ls})
	return ls, nil
}

// linkComponent is the [world.Component].
type linkComponent struct{ links *Links }

func (c linkComponent) Attach(id world.ID, _ *world.Kind) {
	at := c.links.world.Place(id)
	c.links.all.Add(id).ends = [2]world.Point{at, at}
}

func (c linkComponent) Detach(id world.ID) {
	c.links.graph.RemoveLink(id)
	c.links.all.Delete(id)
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
	ls.publish(id, l)
	return nil
}

// SetStopped closes a link to routes, or opens it again. A lift that is stopped ends its
// trip, and stays there. This is not saved, and does nothing to a building that is no link.
func (ls *Links) SetStopped(id world.ID, stopped bool) {
	if l := ls.all.Get(id); l != nil && l.stopped != stopped {
		l.stopped = stopped
		ls.publish(id, l)
	}
}

// publish brings a link's place in routes up to date.
func (ls *Links) publish(id world.ID, l *link) {
	ls.graph.RemoveLink(id)
	to := l.ends[1]
	if l.stopped || to == l.ends[0] {
		return
	}
	route := nav.Link{ID: id, Move: nav.Move(ls.spec(id).Move), Ends: l.ends, Ticks: nav.PortalTicks + 1}
	if route.Move == nav.Lift {
		distance := to.Foot().Sub(l.ends[0].Foot()).Len()
		oneWay := dwellTicks + distance.Div(ls.pace(id)).Ceil()
		route.Ticks = 2 * oneWay // on average the lift is half a round trip away
	}
	ls.graph.AddLink(route)
}

func (ls *Links) spec(id world.ID) LinkSpec { return ls.specs[ls.world.Kind(id).Name] }
