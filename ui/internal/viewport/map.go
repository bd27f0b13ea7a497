// Package viewport is the map as a tview.Primitive: a camera and a cursor over the
// world, and the keys and mouse that move them. Package mapview does the painting.
//
// Drawing the map is what reads the game for each frame. It copies everything in
// one go, so that the map and all that is drawn after it show the same tick.
package viewport

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/ui/internal/keymap"
	"colony/ui/internal/mapview"
	"colony/ui/internal/model"
	"colony/ui/internal/window"
	"colony/world"
)

// Map shows a part of the world. Placer, Leader and OnOpen must be set before it is drawn.
type Map struct {
	*tview.Box
	Camera  Camera
	Cursor  Cursor
	Overlay mapview.Overlay
	Frame   *mapview.Frame // the last that was painted, if any

	Placer Placer
	Leader Leader
	OnOpen func() // for a click on the tile that has the cursor already

	window    *window.Window
	game      *model.Game
	painter   *mapview.Painter
	horizon   int
	showNames bool
	stale     bool // the last frame showed an old copy of the game
	drag      drag
	leadZoom  leadZoom

	revision   int // of the game, as this frame began
	why        why
	explaining window.IdleTask
}

// why is what an order waits for. It is kept until the game changes, since it can be slow to find.
type why struct {
	at       world.Point
	revision int
	text     string
}

// Placer gives orders at the cursor.
type Placer interface {
	// Active reports whether an order is being placed. The rest are called only then.
	Active() bool
	NeedsCorner() bool
	Confirm()
	BeginDrag(from world.Point)
	Selection(game *sim.Game) *mapview.Selection
	// Extent is what should be in view with the cursor, if it is more than that tile.
	Extent() (area world.Rect, found bool)
}

// Leader gives the led dwarf its moves.
type Leader interface {
	// Observe is called in each frame, once the game has been read.
	Observe()
	Destinations() []mapview.Destination
}

// New returns a map that looks at home.
func New(w *window.Window, game *model.Game) *Map {
	home := game.Overview.Home
	m := &Map{
		Box:       tview.NewBox(),
		Cursor:    Cursor{game: game},
		window:    w,
		game:      game,
		horizon:   home.Y,
		showNames: true,
	}
	m.LoadRules()
	m.JumpTo(home.Shift(-1, 0)) // a first dig goes straight down, and a hearth's floor cannot be dug
	m.Camera.Pan(0, 3)          // there is more to see below than above
	return m
}

// LoadRules drops all that depends on the game's catalog, or on the display.
func (m *Map) LoadRules() {
	m.painter = mapview.NewPainter(m.game.Catalog, m.window.Display)
	m.Frame = nil
	m.why = why{}
	m.Cursor.readTile()
}

// Area is where the map is on the screen.
func (m *Map) Area() image.Rectangle {
	x, y, width, height := m.GetRect()
	return image.Rect(x, y, x+width, y+height)
}

// Draw implements tview.Primitive. It does not wait for a slow tick if the last copy of the map will do.
func (m *Map) Draw(screen tcell.Screen) {
	m.Camera.resize(m.Area().Size(), m.game.Overview.Bounds)
	shown, _ := m.Camera.shown()
	sameView := m.Frame != nil && m.Frame.View == shown && m.Frame.Lens == m.Camera.Lens
	m.stale = sameView && m.game.Session.Lagging()
	if m.stale {
		m.Frame.Cursor = m.Cursor.At
	} else {
		m.Cursor.Sync()
		m.revision = m.game.Session.Status().Revision
		m.Frame = play.Read(m.game.Session, m.observe)
	}
	m.painter.Paint(m.window.Canvas(screen, m), m.Frame)
	if !m.stale && (m.painter.Moving() || m.Camera.glide.active()) {
		m.window.Animate()
	}
}

// Hold keeps the next tick from starting.
func (m *Map) Hold() {
	m.stale = false
	m.game.Session.Hold()
}

// Release lets the clock go on. After a stale frame it waits for a fresh one, or there might never be one.
func (m *Map) Release() {
	if !m.stale {
		m.game.Session.Release()
	}
}

func (m *Map) observe(game *sim.Game) *mapview.Frame {
	m.game.Observe(game)
	m.Leader.Observe()
	r := game.View()
	m.zoomForLeading()
	tickLeft, smooth := m.game.Session.TickLeft(m.game.Overview.Tick)
	m.Camera.glide.advance(time.Now())
	m.updateCursor(r, smooth)
	if m.DescribesTile() {
		m.explainOrder(r)
	}

	overview := &m.game.Overview
	frame := &mapview.Frame{
		Lens:     m.Camera.Lens,
		TickLeft: tickLeft,
		Led:      m.ShowsLed(),
		Bounds:   overview.Bounds,
		Horizon:  m.horizon,
		Tick:     overview.Tick,
		Names:    m.showNames && m.DescribesTile(),
		Floodlit: overview.Sandbox,
		Cursor:   m.Cursor.At,
		Overlay:  m.Overlay,
		Captions: squadCaptions(m.game.Squads),
	}
	frame.View, frame.Offset = m.Camera.shown()
	frame.Pointers = m.pointers(frame.View)
	if m.Cursor.Following {
		frame.Followed = m.Cursor.Selected
	}
	if frame.Lens.Zoom == mapview.Whole {
		frame.Minimap = r.Minimap(frame.View, frame.Lens.Stride)
	} else {
		frame.Scene = r.Scene(frame.View.Grow(mapview.Margin))
	}
	if m.Placer.Active() {
		frame.Selection = m.Placer.Selection(game)
		frame.Spills = frame.Selection.Spills
	} else {
		frame.Destinations = m.Leader.Destinations()
		frame.Spills = r.SpillsAt(m.Cursor.At)
	}
	frame.Wires = m.wiresToShow(r, frame.Selection)
	if m.Overlay.Debug() {
		frame.DebugScene = r.DebugScene(frame.View, m.Cursor.Selected)
	} else if m.Overlay == mapview.AccessOverlay {
		frame.Access = r.Access(frame.View, m.Cursor.Subject().ID)
	} else if m.Overlay == mapview.RoomOverlay {
		frame.Rooms = r.Rooms(frame.View.Grow(mapview.Margin))
	}
	return frame
}

// pointers are to the troubles that are out of view.
func (m *Map) pointers(shown world.Rect) (pointers []mapview.Pointer) {
	key := m.window.Settings.Key(keymap.NextAlert)
	for _, trouble := range m.game.TroublesBeyond(shown) {
		pointers = append(pointers, mapview.Pointer{Text: trouble.String(), Key: key, At: trouble.Tiles.Max})
	}
	return pointers
}

// squadCaptions name each squad at its target, or else at its post.
func squadCaptions(squads []view.SquadOrders) (captions []mapview.Caption) {
	for _, squad := range squads {
		if squad.Foe.ID != 0 {
			captions = append(captions, mapview.Caption{Text: squad.Name + "↓", At: squad.Foe.Tiles.Min})
		} else if post := squad.Post; post != nil {
			captions = append(captions, mapview.Caption{Text: squad.Name, At: post.Min.Shift(post.Width()/2, 0)})
		}
	}
	return captions
}

// updateCursor follows the selected creature, and keeps the cursor in view.
func (m *Map) updateCursor(r view.Reader, smooth bool) {
	cursor := &m.Cursor
	bounds := m.game.Overview.Bounds
	creature, alive := r.Creature(cursor.Selected)
	if !alive {
		cursor.Selected = 0
		cursor.Following = false
	} else if cursor.Following {
		cursor.At = clamp(world.TileAt(creature.Pos), bounds)
		m.followCursor(smooth)
	}
	m.Camera.confine(bounds)
	cursor.At = clamp(cursor.At, m.Camera.View.Clip(bounds))
	cursor.Tile = r.BriefTile(cursor.At)
}

// DescribesTile reports whether the sidebar is free of a tool's preview, an overlay's legend and the led dwarf's moves.
func (m *Map) DescribesTile() bool {
	return !m.Placer.Active() && m.Overlay == mapview.NoOverlay && !m.ShowsLed()
}

// ShowsLed reports whether the cursor is following a dwarf that the player leads.
func (m *Map) ShowsLed() bool {
	return m.game.Leading() && m.Cursor.Following && m.Cursor.Selected == m.game.Led.ID
}

// explainOrder says why the order at the cursor waits, if there is one.
func (m *Map) explainOrder(r view.Reader) {
	cursor := &m.Cursor
	if cursor.Tile.Order == "" {
		return
	}
	if m.why.at != cursor.At || m.why.revision != m.revision {
		m.window.RunIfIdle(&m.explaining, func() { m.why = why{cursor.At, m.revision, r.Tile(cursor.At).Why} })
	}
	if m.why.at == cursor.At {
		cursor.Tile.Why = m.why.text
	}
}

// JumpTo centres the cursor and the camera on a tile.
func (m *Map) JumpTo(p world.Point) {
	m.Cursor.MoveTo(p)
	m.Camera.centreOn(m.Cursor.At)
}

// Reveal moves the cursor to a tile, and the camera only as far as it must.
func (m *Map) Reveal(p world.Point) {
	m.Cursor.MoveTo(p)
	m.Camera.reveal(m.Cursor.At)
}

// RevealHeld pans to show all of what is in hand or, if that is too large, as much as leaves the cursor in view.
func (m *Map) RevealHeld() {
	area, found := m.Placer.Extent()
	if !found {
		return
	}
	for _, p := range []world.Point{area.Max, area.Min, m.Cursor.At} {
		nearest := clamp(p, m.Camera.View.Grow(-1))
		m.Camera.Pan(p.X-nearest.X, p.Y-nearest.Y)
	}
	m.Camera.confine(m.game.Overview.Bounds)
}

// Show closes the panels, and jumps to a tile.
func (m *Map) Show(p world.Point) {
	m.window.ClosePanels()
	m.JumpTo(p)
}

// Follow shows a creature, and keeps the cursor on it.
func (m *Map) Follow(f view.Figure) {
	m.Show(world.TileAt(f.Pos))
	m.Cursor.Selected = f.ID
	m.Cursor.Following = true
}

// FollowFoeOfAlert follows the foe in sight that an attack would be on.
func (m *Map) FollowFoeOfAlert() {
	if foe := model.Read(m.game, func(r view.Reader) view.Target { return r.Target(0, "") }); foe.ID != 0 {
		m.Follow(foe.Figure)
	}
}

// FollowFoeNear does nothing if there is no foe near a place.
func (m *Map) FollowFoeNear(at world.Point) {
	if foe := model.Read(m.game, func(r view.Reader) *view.Figure { return model.FoeNear(r, at) }); foe != nil {
		m.Follow(*foe)
	}
}
