package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/rivo/tview"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/ui/internal/mapview"
	"colony/world"
)

// mapText returns the map's part of the screen.
func (p *player) mapText() string {
	var all strings.Builder
	area := p.game().Map.Area()
	for _, row := range strings.Split(p.screen(), "\n")[area.Min.Y:area.Max.Y] {
		all.WriteString(string([]rune(row)[area.Min.X:area.Max.X]) + "\n")
	}
	return all.String()
}

func (p *player) seesOnMap(text string) {
	p.Helper()
	if !strings.Contains(p.mapText(), text) {
		p.Fatalf("%q is not on the map:\n%s", text, p.screen())
	}
}

// cellOf returns where a tile is on the screen, at any zoom.
func (p *player) cellOf(tile world.Point) image.Point {
	p.Helper()
	m := p.game().Map
	area := m.Area()
	for i := range area.Dx() * area.Dy() {
		if cell := image.Pt(i%area.Dx(), i/area.Dx()); m.Camera.TilesAt(cell).Contains(tile) {
			return area.Min.Add(cell)
		}
	}
	p.Fatalf("%v is out of view", tile)
	return image.Point{}
}

func TestOrdersAndTheMouseWorkAtEveryZoom(t *testing.T) {
	for _, colors := range testgame.Sample([]int{0, 16, 256, 1 << 24}, 3) {
		for _, zoomOut := range []string{"", "<", "< <"} {
			p := playing(t, colors, Options{Game: scenario(t, hall), ASCII: true})
			p.press(zoomOut)
			dwarf := p.cellOf(world.Pt(4, 3))
			if glyph, _, _ := p.terminal.Get(dwarf.X, dwarf.Y); glyph != "@" {
				t.Fatalf("after %q the dwarf's cell has %q:\n%s", zoomOut, glyph, p.screen())
			}
			p.mouse(tview.MouseLeftDown, dwarf)
			p.mouse(tview.MouseLeftUp, dwarf)
			p.sees("[red]Orm:")

			p.aim(9, 3)
			p.press("d Enter Right")
			p.seesOnMap("/")
			p.press("Enter Esc 0")
			p.seesOnMap("/")
			if p.tile(9, 3).Order != "dig" || p.tile(10, 3).Order != "dig" {
				t.Errorf("after %q the dig was not ordered", zoomOut)
			}
		}
	}
}

func TestTheWholeWorldFitsAndZoomsInOnTheCursor(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: playedBySteward(t, 1, 0)})
	p.press("< < <")
	if bounds := p.overview().Bounds; bounds.Clip(p.camera().View) != bounds {
		t.Fatalf("the view %v leaves out some of %v", p.camera().View, bounds)
	}
	p.seesOnMap("☻")
	before := p.cellOf(p.cursor().At)
	p.press("L j j j j j")
	if p.cellOf(p.cursor().At) != before.Add(image.Pt(10, 5)) {
		t.Errorf("the cursor went from cell %v to %v", before, p.cellOf(p.cursor().At))
	}
	aimed := p.cursor().At
	p.press("> >")
	if p.camera().Lens.Zoom != mapview.Near || p.cursor().At != aimed || p.camera().Centre() != aimed {
		t.Errorf("zoomed in on %v, not %v", p.camera().Centre(), aimed)
	}
	p.press("< < d Enter H H H K")
	p.sees("Too large")
	p.press("Esc Esc > > ] < <")
	p.wait(100)
	dwarf, _ := p.game().Game.Creature(p.cursor().Selected)
	if !p.cursor().Following || p.cursor().At != world.TileAt(dwarf.Pos) {
		t.Errorf("the cursor at %v has lost the dwarf at %v", p.cursor().At, dwarf.Pos)
	}
}

// trapdoor has a hole that can be dropped into but not left, and a sealed ledge.
const trapdoor = `return {
	map = [[
		XXXXXXXXXXXXXX
		X.........#..X
		X######..####X
		X######..####X
		X######..####X
		XXXXXXXXXXXXXX
	]],
	home = {1, 1},
	creatures = {{ kind = "dwarf", name = "Orm", at = {2, 1} }},
}`

func TestThePlayersOverlays(t *testing.T) {
	p := playing(t, 16, Options{Game: scenario(t, trapdoor), ASCII: true})
	p.order("dig 3,2")
	p.order("priority 3,2 8")
	p.aim(12, 4)
	p.press("F2")
	p.sees("Reach", "of the colony", "no way back")
	for _, row := range []string{"o o o o", "##! ! ##", "##x x XX"} {
		p.seesOnMap(row)
	}
	p.press("]")
	p.sees("of Orm")
	p.press("M")
	p.sees("Priority", "done first")
	p.seesOnMap("/8")
	p.press("M")
	p.sees("Light", "darkness")
	p.seesOnMap("* ")
	p.seesOnMap("x ")
	p.press("M")
	p.seesNo("darkness")
}

func TestTheOverlayOfRooms(t *testing.T) {
	p := playing(t, 16, Options{ASCII: true, Game: scenario(t, `return {
		map = "XXXXXXXXXXXXXX\nX......X.....X\nX......+.....X\nXXXXXXXXXXXXXX",
		creatures = { { kind = "dwarf", name = "Orm", at = {9, 2} } },
		buildings = { { kind = "bed", at = {1, 2} }, { kind = "torch", at = {3, 2} }, { kind = "mason", at = {10, 2} } },
	}`)})
	p.order("assign Orm 2,2")
	p.aim(7, 2)
	p.press("^")
	p.sees("Rooms", "splendid")
	p.seesOnMap("Orm")
	p.seesOnMap("Xworkshop")
	p.aim(5, 1)
	p.sees("A modest bedroom", "It belongs to Orm.", "(+15)")
	p.press("^")
	p.seesNo("Xworkshop")
}

func TestLookingChangesNothing(t *testing.T) {
	var ends [2]string
	for i, keys := range []string{"", "M"} {
		p := playing(t, 16, Options{Game: playedBySteward(t, 1, 600), Steward: true})
		p.press(keys)
		for range testgame.Size(40, 200) {
			p.wait(1)
		}
		p.press(strings.Repeat("< ", 2*i))
		p.wait(200)
		ends[i] = play.Read(p.session(), func(game *sim.Game) string { return fmt.Sprint(game.Hash()) })
	}
	if ends[0] != ends[1] {
		t.Errorf("the game ends as %s unwatched, and as %s under an overlay and a zoom", ends[0], ends[1])
	}
}
