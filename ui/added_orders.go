package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/keymap"
)

// addedOrders returns the kinds of order that mods have declared. One keeps its
// key only if neither the game nor an earlier kind has a use for it.
func (c *colony) addedOrders(kinds []sim.OrderKind) (added []order) {
	taken := c.app.reservedKeys()
	for _, kind := range kinds {
		o := order{name: text.Capital(kind.Label), verb: "order", object: kind.Name, forcible: true}
		o.action.About = cmp.Or(strings.TrimSuffix(kind.About, "."), o.name)
		if kind.Look.Glyph != "" {
			o.ghost = &kind.Look
		}
		if !slices.Contains(taken, kind.Key) {
			o.action.Default, taken = kind.Key, append(taken, kind.Key)
		} else if kind.Key != "" && c.overview.Sandbox {
			c.app.console.Print(fmt.Sprintf("The key %s is taken, so %s is only in the list of orders (%s).", kind.Key, o.name, c.app.key(keymap.Orders)))
		}
		added = append(added, o)
	}
	return added
}

// addedKeys has a binding with no keys for an order that only the menu offers, so
// that the help lists it.
func (c *colony) addedKeys() (keys []binding) {
	for _, o := range c.added {
		key := c.orderKey(o, "")
		if o.action.About != o.name {
			key.about = o.name + ": " + o.action.About
		}
		keys = append(keys, key)
	}
	return keys
}
