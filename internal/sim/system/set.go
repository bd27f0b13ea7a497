// Package system holds the systems that a game is made of.
package system

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/lua/script"
	"colony/orders"
	"colony/physics"
	"colony/world"
)

// Set is the systems of one game.
type Set struct {
	Scripts *script.Runtime
	World   *world.World
	Physics *physics.Engine
	Graph   *nav.Graph
	Links   *ai.Links
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Orders  *orders.Orders
	Colony  *Colony
	Life    *life.Life
	Combat  *combat.Combat
	Story   *story.Story
}

// Settle handles events and removes the dead, until neither is left.
func (s *Set) Settle() {
	for !s.World.Settled() {
		s.World.Dispatch()
		s.World.Reap()
	}
	s.Story.Reckon()
}
