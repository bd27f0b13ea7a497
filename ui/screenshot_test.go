package ui

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/steward"
	"colony/ui/internal/raster"
	"colony/world"
)

var (
	screenshotPath = flag.String("screenshot", "", "write the picture of a colony to this PNG file")
	animationPath  = flag.String("animation", "", "write the README's animation to this GIF file")
)

// playedBySteward returns a colony that the steward has played for so many ticks.
func playedBySteward(t testing.TB, seed uint64, ticks int) *sim.Game {
	t.Helper()
	game, err := sim.New(sim.Options{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	for range ticks {
		steward.GiveOrders(game)
		game.Step()
	}
	return game
}

func TestScreenshot(t *testing.T) {
	if *screenshotPath == "" {
		t.Skip("it needs -screenshot FILE")
	}
	p := playing(t, 1<<24, Options{Game: playedBySteward(t, 1, 17000), Steward: true})
	p.resize(120, 36)
	p.camera().Pan(0, 5)
	for range 30 { // frame by frame, so that effects show
		p.wait(1)
	}
	for _, dwarf := range p.game().Game.Colonists { // the sidebar describes the one at the cursor
		at := world.TileAt(dwarf.Pos)
		if dwarf.Action == "craft" && p.camera().View.Contains(at) {
			p.cursor().MoveTo(at)
		}
	}
	p.wait(0)
	picture, err := raster.Draw(p.terminal)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(*screenshotPath, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}

// TestAnimation also holds that the scene still shows what the README says it does.
func TestAnimation(t *testing.T) { withFakeClock(t, "filming", film) }

func film(t *testing.T) {
	const ticks = 150
	game, err := sim.New(sim.Options{Scenario: filepath.Join("testdata", "tour.lua")})
	if err != nil {
		t.Fatal(err)
	}
	p := playing(t, 1<<24, Options{Game: game})
	p.resize(120, 34)
	p.press(">")
	p.aim(11, 7)
	p.session().ReactWith(func(view.IncidentSpec) view.Reaction { return view.Nothing })
	p.press("Space")
	ada := game.World().Named("Ada")
	ground := game.World().Pos(ada).Y
	jumped := false
	var frames []*image.RGBA
	for range ticks {
		time.Sleep(time.Second / world.TicksPerSecond)
		synctest.Wait()
		p.draw()
		jumped = jumped || game.World().Pos(ada).Y < ground
		if *animationPath != "" {
			frame, err := raster.Draw(p.terminal)
			p.must(err)
			frames = append(frames, frame)
		}
	}
	if stats := game.View().Report().Stats; !jumped || stats.Hauled.Machine == 0 || stats.Kills.Fluid == 0 {
		t.Errorf("the scene lacks a jump (%t), a ride or a fall into lava: %+v", jumped, stats)
	}
	if *animationPath != "" {
		var file bytes.Buffer
		p.must(raster.Animate(&file, frames, world.TicksPerSecond))
		p.must(os.WriteFile(*animationPath, file.Bytes(), 0o600))
	}
}
