package ui

import (
	"fmt"
	"slices"

	"colony/internal/sim"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
)

// keys puts first what the moment calls for, since the bottom line drops labels from its end.
func (c *colony) keys() []binding {
	rest := append(c.otherKeys(), c.addedKeys()...)
	if c.replay != nil {
		return slices.Concat(c.clockKeys(), c.replayKeys(), unlabelled(slices.Concat(c.mainKeys(), c.defenceKeys(), rest), keymap.Menu))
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
	return slices.Concat(c.sandboxKeys(), c.orderKeys(), c.listKeys(), c.lookingKeys(), c.viewKeys(), c.cursorKeys())
}

func (c *colony) opens(create func(*colony) *menu) func() {
	return func() { c.app.open(create(c)) }
}

func (c *colony) mainKeys() []binding {
	why := ""
	if c.explainable() {
		why = "why"
	}
	return []binding{
		c.orderKey(digOrder, "dig"),
		c.app.on(keymap.Build, "build", c.opens(newBuildMenu)),
		c.orderKey(stockpileOrder, "stockpile"),
		c.app.on(keymap.Workshops, "workshop", c.opens(newWorkshopMenu)),
		c.app.on(keymap.Dwarves, "dwarves", c.opens(newColonistMenu)),
		c.app.on(keymap.Why, why, c.explain),
	}
}

func (c *colony) clockKeys() []binding {
	paused, label := c.session.Status().Paused, "pause"
	if paused {
		label = "run"
	}
	return []binding{
		c.app.on(keymap.Pause, label, func() { c.session.SetPaused(!paused) }),
		c.app.on(keymap.Step, "", c.session.Step),
		c.app.on(keymap.Faster, "", c.session.Faster),
		c.app.on(keymap.Slower, "", c.session.Slower),
	}
}

func (c *colony) orderKey(o order, label string) binding {
	return c.app.on(o.action, label, func() { c.pickUp(&tool{order: o}) })
}

func (c *colony) orderKeys() []binding {
	keys := []binding{
		c.app.on(keymap.Menu, "menu", c.opens(newGameMenu)),
		c.app.on(keymap.Goals, "", c.showStory),
		c.app.on(keymap.Orders, "all orders", c.opens(newOrderMenu)),
		c.orderKey(harvestOrder, "harvest"),
		c.orderKey(cancelOrder, "cancel"),
		c.app.on(keymap.Undo, "undo", c.undo),
	}
	for _, o := range []order{shaftOrder, veinOrder, connectOrder, removeOrder, priorityOrder, forbidOrder} {
		keys = append(keys, c.orderKey(o, ""))
	}
	return append(keys,
		c.app.on(keymap.Move, "", c.withChosen(c.pickUpMove)),
		c.app.on(keymap.Command, "", func() { c.app.open(newCommandLine(c)) }),
		c.app.on(keymap.Save, "", c.askSaveName),
	)
}

func (c *colony) listKeys() []binding {
	return []binding{
		c.app.on(keymap.Stocks, "stocks", c.opens(newStockMenu)),
		c.app.on(keymap.Work, "work", c.openWorkGrid),
		c.app.on(keymap.Alerts, "", c.opens(newAlertMenu)),
		c.app.on(keymap.Log, "log", c.opens(newLogMenu)),
	}
}

func (c *colony) lookingKeys() []binding {
	return []binding{
		c.app.on(keymap.Confirm, "", c.openAtCursor).meaning("Open a creature's sheet, or else list the orders"),
		c.app.on(keymap.NextAlert, "alerts", c.nextAlert),
		c.app.on(keymap.NextDwarf, "", func() { c.followNext(1) }),
		c.app.on(keymap.PreviousDwarf, "", func() { c.followNext(-1) }),
		c.app.on(keymap.Follow, "", c.withChosen(c.toggleFollowing)).meaning("Follow the creature at the cursor, or stop"),
		c.app.on(keymap.GoHome, "", func() { c.jumpTo(c.overview.Home) }),
		c.app.on(keymap.Inspect, "", c.openInspector),
	}
}

func (c *colony) cursorKeys() []binding {
	const stride = 10
	by := func(dx, dy int) func() { return func() { c.moveCursor(dx, dy) } }
	keys := []binding{
		c.app.on(keymap.CursorLeft, "", by(-1, 0)),
		c.app.on(keymap.CursorDown, "", by(0, 1)),
		c.app.on(keymap.CursorUp, "", by(0, -1)),
		c.app.on(keymap.CursorRight, "", by(1, 0)),
		c.app.on(keymap.LeapLeft, "", by(-stride, 0)),
		c.app.on(keymap.LeapDown, "", by(0, stride)),
		c.app.on(keymap.LeapUp, "", by(0, -stride)),
		c.app.on(keymap.LeapRight, "", by(stride, 0)),
	}
	if c.overlay != mapview.NoOverlay {
		keys = append(keys, c.app.on(keymap.Back, "hide overlay", func() { c.overlay = mapview.NoOverlay }).meaning("Hide the overlay"))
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
			c.app.complain(fmt.Errorf("put the cursor on a creature first, or press %s to find one", c.app.key(keymap.NextDwarf)))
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

func (c *colony) openAtCursor() {
	if f, found := c.creatureHere(); found {
		c.app.open(newSheet(c, f))
	} else {
		c.app.open(newOrderMenu(c))
	}
}
