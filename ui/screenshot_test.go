package ui

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/steward"
	"colony/ui/internal/raster"
	"colony/world"
)

var screenshotPath = flag.String("screenshot", "", "write the README's picture to this file")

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
