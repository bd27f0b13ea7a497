// Package system holds the systems that a game is made of, and runs them.
//
// A system owns one part of the game's state. It gives the game a [System]: what it does
// in each phase of the tick, and how it is saved, restored, adapted to changed rules and
// checked. Everything here that concerns every system is driven by the one list in list.go.
//
// To find your way: tick.go has the phases in order, list.go the systems, and system.go
// what each declares. load.go builds a [Set] from a save, and snapshot.go packs one.
package system

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/cavein"
	"colony/internal/game/combat"
	"colony/internal/game/flood"
	"colony/internal/game/lead"
	"colony/internal/game/life"
	"colony/internal/game/price"
	"colony/internal/game/question"
	"colony/internal/game/room"
	"colony/internal/game/signal"
	"colony/internal/game/story"
	"colony/internal/lua/script"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Set is the systems of one game. A system needs a field only if something else uses it.
type Set struct {
	Scripts   *script.Runtime
	World     *world.World
	Physics   *physics.Engine
	Graph     *nav.Graph
	Links     *ai.Links
	Walkers   *ai.Walkers
	Minds     *ai.Minds
	Orders    *orders.Orders
	Colony    *Colony
	Signals   *signal.Network
	Rooms     *room.Rooms
	Life      *life.Life
	Combat    *combat.Combat
	Floods    *flood.Watch
	CaveIns   *cavein.Watch
	Story     *story.Story
	Lead      *lead.Lead
	Questions *question.Board

	changes  []change // that wait for Settle
	members  []member // in the order of the list
	sections []member // those that are saved, in the order of their slots
	schedule [phaseCount][]func()
}

// Setup is what systems are built with, besides their world and their rules. When a save
// is loaded it has only what an [Entry.Prepare] sets; the rest is in the systems' records.
type Setup struct {
	Gravity fixed.Num
	Needs   bool
	Camp    world.Point
}

// New builds the listed systems on a world, and compiles the rules for each.
func New(list []Definition, scripts *script.Runtime, w *world.World, setup Setup) (*Set, error) {
	return assemble(membersOf(list), scripts, w, setup)
}

func assemble(members []member, scripts *script.Runtime, w *world.World, setup Setup) (*Set, error) {
	s := &Set{Scripts: scripts, World: w, members: members, sections: bySlot(members)}
	for _, m := range members {
		phases, err := m.build(s, setup)
		if err != nil {
			return nil, err
		}
		s.addToSchedule(phases)
	}
	for _, m := range members {
		if err := m.start(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Till returns what takes and gives the goods of a choice.
func (s *Set) Till() price.Till {
	return price.Till{World: s.World, Orders: s.Orders, HasRoom: s.ScriptMaySpawn}
}

// Check returns an error if a system breaks an invariant.
func (s *Set) Check() error { return checkAll(s.members) }

func checkAll(members []member) error {
	for _, m := range members {
		if err := m.check(); err != nil {
			return err
		}
	}
	return nil
}
