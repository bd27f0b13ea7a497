// Package view shows a game to a screen, a script or a bot.
//
// A [Reader] has one method for each view. A view changes nothing in the game's
// state, and returns copies that are safe to keep while the game runs on. The
// kinds and tiles that they point to never change. A reader keeps the systems to
// itself, so its holder cannot change them.
//
//	The top line and the sidebar   overview.go, alerts.go
//	The map                        scene.go, figure.go, tile.go, ground.go, conveyors.go, minimap.go, debug.go
//	The close view                 sprite.go, pose.go
//	Creatures                      creatures.go, roster.go, search.go, route.go
//	Who a person is                introduction.go, portrait.go
//	The colonist that is led       lead.go
//	Why a creature acts            reasoning.go, inspect.go
//	Goods and what makes them      goods.go, stocks.go
//	Rooms                          rooms.go
//	Wires and machines             wires.go
//	What a command would do        preview.go, spill.go, undo.go
//	Plans                          plans.go, plan_rules.go
//	The story                      story.go, expedition.go, incident*.go
//	Fights and squads              fight.go, squads.go, target.go
//	Questions, lines and buttons   choices.go
//	The JSON of `colony run`       report.go
//	What the game's rules declare  rules.go, reference.go
package view

import (
	"colony/internal/sim/system"
	"colony/orders"
	"colony/world"
)

// Reader reads one game between its ticks. It is not safe for concurrent use.
type Reader struct {
	systems *system.Set
	cache   *Cache
	attempt Attempt
}

// NewReader returns a reader of some systems. All readers of one game share its cache.
func NewReader(systems *system.Set, cache *Cache, attempt Attempt) Reader {
	return Reader{systems: systems, cache: cache, attempt: attempt}
}

// Tick counts the ticks that have been run.
func (r Reader) Tick() int { return r.systems.World.Tick() }

// newInquiry begins a limited inquiry that can tell goods that have run out from those that there never were.
func newInquiry(s *system.Set) *orders.Inquiry { return s.Orders.Inquire(s.Colony.HasHad).Limit() }

func home(s *system.Set) world.Point { return s.Orders.Homes()[0] }

// isCreature reports whether an id is that of a living creature.
func isCreature(s *system.Set, id world.ID) bool { return s.World.Alive(id) && s.Walkers.Walks(id) }

// nonNil returns a list that JSON shows as [] when it is empty, rather than as null.
func nonNil[List ~[]E, E any](list List) List { return append(List{}, list...) }
