package viewport

import (
	"slices"

	"colony/ai"
	"colony/internal/sim/view"
	"colony/ui/internal/model"
	"colony/world"
)

// Cursor is the tile that the player points at, and the creature that it last picked out.
type Cursor struct {
	At        world.Point
	Tile      view.TileInfo // its Why may come some frames later than the rest
	Selected  world.ID
	Following bool // it moves with the selected creature

	game    *model.Game
	pending bool // it moved during a slow tick, and Tile is yet to be read
}

// MoveTo puts the cursor on a tile, and selects the creature there.
func (c *Cursor) MoveTo(p world.Point) {
	c.At = clamp(p, c.game.Overview.Bounds)
	c.Following = false
	c.pending = false
	c.readTile()
	if creature, found := c.Creature(); found {
		c.Selected = creature.ID
	}
}

func (c *Cursor) readTile() {
	c.Tile = model.Read(c.game, func(r view.Reader) view.TileInfo { return r.BriefTile(c.At) })
}

// moveWithoutWaiting is MoveTo, but during a slow tick it leaves the tile for Sync to read.
func (c *Cursor) moveWithoutWaiting(p world.Point) {
	if !c.game.Session.Lagging() {
		c.MoveTo(p)
		return
	}
	c.At = clamp(p, c.game.Overview.Bounds)
	c.Following = false
	c.pending = true
	c.Tile.Figures = nil
}

// Sync must come before anything that depends on what is at the cursor.
func (c *Cursor) Sync() {
	if c.pending {
		c.MoveTo(c.At)
	}
}

// Creature returns one that is at the cursor. It prefers the selected one to others on the same tile.
func (c *Cursor) Creature() (creature view.Figure, found bool) {
	for _, f := range c.Tile.Figures {
		if f.Kind.Class == world.Creature && (!found || f.ID == c.Selected) {
			creature = f
			found = true
		}
	}
	return creature, found
}

// Decider returns something at the cursor that has a mind, such as a workshop.
func (c *Cursor) Decider() (decider view.Figure, found bool) {
	for _, f := range c.Tile.Figures {
		if slices.Contains(f.Kind.Components, ai.MindComponent) {
			return f, true
		}
	}
	return decider, false
}

// Explainable reports whether the player can ask why of anything at the cursor.
func (c *Cursor) Explainable() bool {
	_, decides := c.Decider()
	return decides || c.Tile.Order != ""
}

// Subject is whom an overlay is about: the colonist being followed, or else the
// creature at the cursor, or else the zero Figure for the colony as a whole.
func (c *Cursor) Subject() view.Figure {
	for _, colonist := range c.game.Colonists {
		if c.Following && colonist.ID == c.Selected {
			return colonist.Figure
		}
	}
	f, _ := c.Creature()
	return f
}

// Target is the foe for a squad, or with "" for the colony, to attack; its ID is zero if
// there is none. One that the player has put the cursor on comes first. Then come those
// of the alert, and last the one that the cursor was on before. One that is only being
// followed gives way to any that the dwarves can get at.
func (c *Cursor) Target(r view.Reader, squad string) view.Target {
	var pointedAt world.ID
	for _, f := range c.Tile.Figures {
		if model.IsOutsider(f) && (pointedAt == 0 || f.ID == c.Selected) {
			pointedAt = f.ID
		}
	}
	if pointedAt != 0 && !c.Following {
		return r.TargetAmong([]world.ID{pointedAt}, squad)
	}
	if target := r.Target(pointedAt, squad); target.ID != 0 {
		return target
	}
	if selected, alive := r.Creature(c.Selected); alive && model.IsOutsider(selected.Figure) {
		return r.TargetAmong([]world.ID{selected.ID}, squad)
	}
	return view.Target{}
}
