package controls

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/sim/view"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/panels"
	"colony/world"
)

// withCreature acts on the creature at the cursor, or else the last that was there.
func withCreature(c *ingame.Context, act func(view.Figure)) {
	if f, found := c.Map.Cursor.Creature(); found {
		act(f)
	} else if selected, alive := c.Game.Creature(c.Map.Cursor.Selected); alive {
		act(selected.Figure)
	} else {
		key := c.Window.Settings.Key(keymap.NextDwarf)
		c.Window.ShowError(fmt.Errorf("put the cursor on a creature first, or press %s to find one", key))
	}
}

func lead(c *ingame.Context) { withCreature(c, c.Leader.Toggle) }

// idleGrapple answers the grapple's own keys while nobody is led.
func idleGrapple(c *ingame.Context) []keymap.Binding {
	refuse := func() { c.Window.ShowError(errors.New(c.Window.Reword("only a led dwarf can be told to grapple"))) }
	return []keymap.Binding{c.Window.Bind(keymap.Grapple, "", refuse).WithAbout("")}
}

func toggleFollowing(c *ingame.Context) {
	withCreature(c, func(f view.Figure) {
		if c.Map.Cursor.Following {
			c.Map.Cursor.Following = false
		} else {
			c.Map.Follow(f)
		}
	})
}

// followNext steps through the colonists, from the selected one.
func followNext(c *ingame.Context, step int) {
	colonists := c.Game.Colonists
	if len(colonists) == 0 {
		return
	}
	current := slices.IndexFunc(colonists, func(other view.Creature) bool { return other.ID == c.Map.Cursor.Selected })
	if current < 0 && step < 0 {
		current = 0
	}
	next := (current + step + len(colonists)) % len(colonists)
	c.Map.Follow(colonists[next].Figure)
}

// openAtCursor puts a building's buttons before a creature, which may only be passing or working there.
func openAtCursor(c *ingame.Context) {
	cursor := &c.Map.Cursor
	creature, onCreature := cursor.Creature()
	for _, f := range cursor.Tile.Figures {
		panel, _ := model.Find(c.Game, f.ID, view.Reader.Panel)
		opens := len(panel.Buttons) > 0 && !cursor.Following || !panel.Empty() && !onCreature
		if f.Kind.Class != world.Creature && opens {
			panels.Buttons(c, f)
			return
		}
	}
	if onCreature {
		panels.Sheet(c, creature)
	} else {
		orderMenu(c)
	}
}
