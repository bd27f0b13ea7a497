package ui

import (
	"fmt"
	"slices"

	"colony/internal/sim"
	"colony/ui/internal/mapview"
)

func (c *colony) keys() []binding { return c.app.rebound(c.defaultKeys()...) }

func (c *colony) defaultKeys() []binding {
	rest := append(c.otherKeys(), c.addedKeys()...)
	if c.replay != nil {
		return slices.Concat(c.clockKeys(), c.replayKeys(), labelledOnly("menu", slices.Concat(c.mainKeys(), c.defenceKeys(), rest)))
	}
	rest = append(rest, c.replayKeys()...)
	if c.tool != nil {
		return slices.Concat(c.toolKeys(), c.clockKeys(), unlabelled(slices.Concat(c.mainKeys(), c.defenceKeys(), rest)))
	}
	if c.inDanger() {
		return slices.Concat(c.defenceKeys(), c.clockKeys(), c.mainKeys(), rest)
	}
	return slices.Concat(c.mainKeys(), c.clockKeys(), unlabelled(c.defenceKeys()), rest)
}

func (c *colony) otherKeys() []binding {
	return slices.Concat(c.sandboxKeys(), c.orderKeys(), c.screenKeys(), c.lookingKeys(), c.viewKeys(), c.cursorKeys())
}

func (c *colony) opens(create func(*colony) *menu) func() {
	return func() { c.app.open(create(c)) }
}

func (c *colony) mainKeys() []binding {
	why := ""
	if c.here.Order != "" || slices.ContainsFunc(c.here.Figures, decides) {
		why = "why"
	}
	return []binding{
		c.orderKey(digOrder, "dig"),
		bind("b", "build", "Build a ladder, a wall, a workshop and so on", c.opens(newBuildMenu)),
		c.orderKey(stockpileOrder, "stockpile"),
		bind("o", "workshop", "Workshops: what to make, and standing orders", c.opens(newWorkshopMenu)),
		bind("u", "dwarves", "List the dwarves", c.opens(newColonistMenu)),
		bind("w", why, "Why the order or the creature at the cursor does what it does", c.explain),
	}
}

func (c *colony) clockKeys() []binding {
	paused, label := c.session.Status().Paused, "pause"
	if paused {
		label = "run"
	}
	return c.app.rebound(
		bind("Space", label, "Run or pause; orders can be given either way", func() { c.session.SetPaused(!paused) }),
		bind(".", "", "Run one tick", c.session.Step),
		bind("+ =", "", "Faster", c.session.Faster),
		bind("- _", "", "Slower", c.session.Slower),
	)
}

func (c *colony) orderKey(o order, label string) binding {
	return bind(o.key, label, o.about, func() { c.pickUp(&tool{order: o}) })
}

func (c *colony) orderKeys() []binding {
	keys := []binding{
		bind("q F10", "menu", "Save, rewind, load or quit", c.opens(newGameMenu)),
		bind("C", "", "Goals, and at the end the chronicle", c.showStory),
		bind("a", "all orders", "List every order", c.opens(newOrderMenu)),
		c.orderKey(harvestOrder, "harvest"),
		c.orderKey(cancelOrder, "cancel"),
		bind("U Ctrl-U", "undo", "Take back the last order", c.undo),
	}
	for _, o := range []order{shaftOrder, veinOrder, connectOrder, removeOrder, priorityOrder, forbidOrder} {
		keys = append(keys, c.orderKey(o, ""))
	}
	return append(keys,
		bind("m", "", "Move the creature at the cursor, or the last one there", c.withChosen(c.pickUpMove)),
		bind(":", "", "Type a command", func() { c.app.open(newCommandLine(c)) }),
		bind("S", "", "Save under a name", c.askSaveName),
	)
}

func (c *colony) lookingKeys() []binding {
	return []binding{
		bind("Enter", "", "Open the sheet of the creature at the cursor, or else list the orders", c.inspect),
		bind("Tab", "alerts", "Go to the next alert", c.nextAlert),
		bind("]", "", "Follow the next dwarf", func() { c.followNext(1) }),
		bind("[", "", "Follow the previous dwarf", func() { c.followNext(-1) }),
		bind("f", "", "Follow the creature at the cursor, or stop", c.withChosen(c.toggleFollowing)),
		bind("0 Home", "", "Go home", func() { c.jumpTo(c.overview.Home) }),
		c.inspectorKey(""),
	}
}

func (c *colony) cursorKeys() []binding {
	const stride = 10
	by := func(dx, dy int) func() { return func() { c.moveCursor(dx, dy) } }
	keys := []binding{
		bind("Left h", "", "Cursor left; with Shift, ten tiles", by(-1, 0)),
		bind("Down j", "", "Cursor down", by(0, 1)),
		bind("Up k", "", "Cursor up", by(0, -1)),
		bind("Right l", "", "Cursor right", by(1, 0)),
		bind("Shift-Left H", "", "", by(-stride, 0)),
		bind("Shift-Down J PgDn", "", "", by(0, stride)),
		bind("Shift-Up K PgUp", "", "", by(0, -stride)),
		bind("Shift-Right L", "", "", by(stride, 0)),
	}
	if c.overlay != mapview.NoOverlay {
		keys = append(keys, bind("Esc Backspace", "hide overlay", "", func() { c.overlay = mapview.NoOverlay }))
	}
	return keys
}

// withChosen acts on the creature at the cursor, or else the last that was.
func (c *colony) withChosen(act func(sim.Figure)) func() {
	return func() {
		if f, found := c.creatureHere(); found {
			act(f)
		} else if creature, lives := c.creature(c.chosen); lives {
			act(creature.Figure)
		} else {
			c.app.complain(fmt.Errorf("put the cursor on a creature first, or press %s to find one", c.app.key("]")))
		}
	}
}

func (c *colony) toggleFollowing(f sim.Figure) {
	if c.following {
		c.following = false
	} else {
		c.follow(f)
	}
}

func (c *colony) followNext(step int) {
	count := len(c.colonists)
	if count == 0 {
		return
	}
	current := slices.IndexFunc(c.colonists, func(creature sim.Creature) bool { return creature.ID == c.chosen })
	if current < 0 && step < 0 {
		current = 0
	}
	c.follow(c.colonists[(current+step+count)%count].Figure)
}

func (c *colony) inspect() {
	if f, found := c.creatureHere(); found {
		c.app.open(newSheet(c, f))
	} else {
		c.app.open(newOrderMenu(c))
	}
}
