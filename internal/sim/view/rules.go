package view

import (
	"colony/orders"
	"colony/world"
)

// Catalog returns the kinds of tile and entity in the game.
func (r Reader) Catalog() *world.Catalog { return r.systems.World.Catalog() }

// FullName gives a name its namespace, so that a player can type nest for
// magpie:nest, unless something else is called that too.
func (r Reader) FullName(name string) string { return r.systems.Scripts.FullName(name) }

// OrderKind is a kind of order that a mod has added, for "order NAME AREA".
type OrderKind struct {
	Name  string
	Label string
	About string
	Key   string
	Look  world.Look
	Lock  orders.Lock
}

// OrderKinds lists the kinds of order that mods have added, but for those that pull gives.
func (r Reader) OrderKinds() (kinds []OrderKind) {
	for _, k := range r.systems.Orders.Kinds() {
		if k.Pulls != "" {
			continue
		}
		lock, _ := r.systems.Orders.Lock("order", k.Name) // every kind has one
		kinds = append(kinds, OrderKind{Name: k.Name, Label: k.Label, About: k.About, Key: k.Key, Look: k.Look, Lock: lock})
	}
	return kinds
}
