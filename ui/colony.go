package ui

import (
	"image"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/world"
)

// colony is the page of a game in play: the map, and what is around it.
type colony struct {
	app     *app
	session *play.Session
	catalog *world.Catalog
	painter *mapview.Painter
	added   []order     // by mods
	replay  *sim.Replay // nil unless the game is only watched
	ironman bool

	camera    camera
	cursor    world.Point
	horizon   int
	chosen    world.ID // the creature that the cursor last picked out
	following bool
	tool      *tool // nil unless an order is being placed
	overlay   mapview.Overlay
	names     bool
	ended     bool     // the chronicle has been shown
	diverged  bool     // and so has the message of a replay that differs
	alert     int      // the next that Tab goes to
	toured    []string // the gist of each alert, when Tab was last pressed
	heard     []string // the goals whose news the player has had
	savedAs   string   // the name of the last named save
	writtenAs string   // the last scenario file
	typed     []string // commands, oldest first
	mouse     mouse
	ahead     bool // the cursor has moved during a slow tick, and its tile is not yet known

	// What the last frame showed.
	mapArea   image.Rectangle
	frame     *mapview.Frame
	side      canvas.Canvas
	status    play.Status
	overview  sim.Overview
	colonists []sim.Creature
	here      sim.TileInfo
	news      world.Entry  // the last in the log
	given     givenCommand // the latest
}

func newColony(a *app, session *play.Session) *colony {
	c := &colony{app: a, session: session, replay: session.Replay(), names: true, status: session.Status()}
	c.adoptRules()
	c.horizon = c.overview.Home.Y
	c.takeNews()                           // that of a saved game is old
	c.jumpTo(c.overview.Home.Shift(-1, 0)) // a first dig goes straight down, and a hearth's floor cannot be dug
	c.camera.pan(0, 3)                     // there is more to see below than above
	if c.replay != nil && c.replay.Crash != "" {
		a.notice = say(bad, "This ended in a crash: "+c.replay.Crash)
	} else if c.overview.Tick == 0 && c.replay == nil {
		a.notice = canvas.Join(
			say(plain, a.cursorKeyNames()+" move the cursor. "), c.app.hint(keymap.Dig, "and "), c.app.hint(keymap.Confirm, "twice marks a dig. "), c.app.hint(keymap.Pause, "runs the game."),
		)
	}
	return c
}

// adoptRules replaces all that the page has of the game's catalog.
func (c *colony) adoptRules() {
	c.catalog = play.Read(c.session, func(game *sim.Game) *world.Catalog {
		game.KeepScores()
		c.ironman = game.Summary().Ironman
		c.overview, c.colonists, c.here = game.Overview(), game.Glances(), game.Tile(c.cursor)
		return game.Catalog()
	})
	c.added = c.addedOrders(play.Read(c.session, (*sim.Game).OrderKinds))
	c.painter, c.frame, c.tool = mapview.NewPainter(c.catalog, c.app.display), nil, nil
}

func (c *colony) draw(page canvas.Canvas) {
	side := min(max(page.Width()/4, 24), 36) &^ 1
	if c.inspecting() {
		side = min(page.Width()/2+2, 60) &^ 1
	}
	side += page.Width() % mapview.TileWidth
	logRows := min(1+(page.Height()-leastHeight+1)/10, 4)
	barRows := 0
	if c.replay != nil {
		barRows = replayRows
	}
	body := c.drawPrinted(page.Part(0, 1, page.Width(), page.Height()-1-logRows-barRows))
	window := body.Part(0, 0, body.Width()-side, body.Height())

	c.mapArea, c.side = window.Area(), body.Part(window.Width(), 0, side, body.Height())
	c.camera.resize(c.mapArea.Size(), c.overview.Bounds)
	c.status = c.session.Status()
	c.painter.Paint(window, c.nextFrame())

	c.drawTopLine(page.Row(0))
	c.drawSidebar(c.side)
	if c.replay != nil {
		c.drawReplay(page.Part(0, page.Height()-logRows-barRows, page.Width(), barRows))
	}
	c.drawLog(page.Below(page.Height() - logRows))
	if line, unread := c.app.console.news(); unread && !c.overview.Sandbox {
		c.app.notice = say(muted, "A mod says: "+line)
	}
	c.noticeNews()
	c.noticeEnding()
}

// observe copies all that one frame needs in one go, so that it shows one tick.
func (c *colony) observe(game *sim.Game) *mapview.Frame {
	c.overview, c.colonists = game.Overview(), game.Glances()
	c.given.line, c.given.tick = game.LastCommand()
	if creature, lives := game.Creature(c.chosen); !lives {
		c.chosen, c.following = 0, false
	} else if c.following {
		c.cursor = within(c.overview.Bounds, world.TileAt(creature.Pos))
		c.camera.reveal(c.cursor)
	}
	c.camera.confine(c.overview.Bounds)
	c.cursor = within(c.camera.view.Clip(c.overview.Bounds), c.cursor)
	c.here = game.Tile(c.cursor)

	frame := &mapview.Frame{
		Lens: c.camera.lens, View: c.camera.view, Bounds: c.overview.Bounds,
		Horizon: c.horizon, Tick: c.overview.Tick, Names: c.names && c.tool == nil && c.overlay == mapview.NoOverlay,
		Floodlit: c.overview.Sandbox, Cursor: c.cursor, Overlay: c.overlay,
	}
	if frame.Lens.Zoom == mapview.Whole {
		frame.Chart = game.Chart(frame.View, frame.Lens.Stride)
	} else {
		frame.Scene = game.Scene(frame.View.Grow(mapview.Margin))
	}
	if c.tool != nil {
		frame.Selection = c.tool.selection(game, c.cursor)
	}
	if c.overlay.Debug() {
		frame.Workings = game.Workings(frame.View, c.chosen)
	} else if c.overlay == mapview.AccessOverlay {
		frame.Access = game.Access(frame.View, c.subject().ID)
	}
	return frame
}

// pointAt puts the cursor on a tile, and picks out the creature there.
func (c *colony) pointAt(p world.Point) {
	c.cursor, c.following, c.ahead = within(c.overview.Bounds, p), false, false
	c.here = play.Read(c.session, func(game *sim.Game) sim.TileInfo { return game.Tile(c.cursor) })
	if creature, found := c.creatureHere(); found {
		c.chosen = creature.ID
	}
}

// moveCursor counts in tiles, or in cells where a cell has many.
func (c *colony) moveCursor(dx, dy int) {
	step := c.camera.lens.Step()
	c.pointAhead(c.cursor.Shift(dx*step.X, dy*step.Y))
	c.camera.reveal(c.cursor)
}

func (c *colony) jumpTo(p world.Point) {
	c.pointAt(p)
	c.camera.centreOn(c.cursor)
}

// show closes the panels on a place.
func (c *colony) show(p world.Point) {
	c.app.closePanels()
	c.jumpTo(p)
}

func (c *colony) follow(f sim.Figure) {
	c.show(world.TileAt(f.Pos))
	c.chosen, c.following = f.ID, true
}

// creatureHere prefers the chosen creature to others on the same tile.
func (c *colony) creatureHere() (creature sim.Figure, found bool) {
	for _, f := range c.here.Figures {
		if f.Kind.Class == world.Creature && (!found || f.ID == c.chosen) {
			creature, found = f, true
		}
	}
	return creature, found
}

// command gives the game a line, as if it had been typed. Every order passes here.
func (c *colony) command(line string) (applied int, err error) {
	command, err := sim.Parse(line)
	if err != nil {
		return 0, err
	}
	return c.session.Do(command)
}

// order is command for callers with nowhere better to show a refusal.
func (c *colony) order(line string) (accepted bool) {
	_, err := c.command(line)
	if err != nil {
		c.app.complain(err)
	}
	return err == nil
}

func (c *colony) creature(id world.ID) (creature sim.Creature, lives bool) {
	creature = play.Read(c.session, func(game *sim.Game) (found sim.Creature) {
		found, lives = game.Creature(id)
		return found
	})
	return creature, lives
}
