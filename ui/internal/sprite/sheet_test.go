package sprite_test

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"colony/internal/art"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/ui/internal/canvas"
	"colony/ui/internal/sprite"
	"colony/world"
)

var (
	sheetFolder = flag.String("sheet", "", "write a picture of each sprite, with every frame, to this folder")
	sheetMod    = flag.String("sheet.mod", "", "a Lua file with more sprites for the sheet")
)

func TestEveryFrameOfEverySpriteIsDrawn(t *testing.T) {
	var mods []string
	if *sheetMod != "" {
		source, err := os.ReadFile(*sheetMod)
		if err != nil {
			t.Fatal(err)
		}
		mods = append(mods, string(source))
	}
	g := testgame.Scenario(t, "A. ##", "", mods...)
	sprites := g.View().Sprites()
	artist := sprite.NewArtist(sprites, false)
	drawn := map[string][]sprite.Image{}
	keep := func(name string, m sprite.Image) {
		if len(m.Dots) == 0 {
			t.Errorf("%s has a frame that shows nothing", name)
		}
		m.Dots = slices.Clone(m.Dots)
		drawn[name] = append(drawn[name], m)
	}
	for _, kind := range g.Catalog().Kinds() {
		if declared := sprites.Kinds[kind.Name]; declared != nil {
			eachFrame(declared, func(pose string, tick int) { keep(kind.Name, artist.Figure(posed(kind, view.Pose(pose), tick))) })
		}
	}
	for _, tile := range g.Catalog().Tiles() {
		if declared := sprites.Tiles[tile.Name]; declared != nil {
			eachFrame(declared, func(_ string, tick int) {
				m, _ := artist.Tile(tile, tick)
				keep("tile "+tile.Name, m)
			})
		}
	}
	for name := range sprites.Gear {
		if gear, err := g.Catalog().Kind(name); err == nil {
			dwarf, _ := g.Catalog().Kind("dwarf")
			eachFrame(sprites.Kinds["dwarf"], func(pose string, tick int) {
				s := posed(dwarf, view.Pose(pose), tick)
				s.Gear = []*world.Kind{gear}
				if sprites.Gear[name].Pose("held") != nil {
					s.Wielded = gear
				}
				keep("with "+name, artist.Figure(s))
			})
		}
	}
	if *sheetFolder != "" {
		for _, name := range slices.Sorted(maps.Keys(drawn)) {
			writeStrip(t, filepath.Join(*sheetFolder, strings.ReplaceAll(name, ":", "_")+".png"), drawn[name])
		}
	}
}

func posed(kind *world.Kind, pose view.Pose, tick int) sprite.Subject {
	return sprite.Subject{Figure: &view.Figure{Kind: kind, Posture: view.Posture{Pose: pose}}, Tick: tick, Own: canvas.Hex(0x2f72e4)}
}

func eachFrame(s *art.Sprite, visit func(pose string, tick int)) {
	for _, pose := range s.Poses {
		for i := range pose.Pixels {
			visit(pose.Name, i*pose.Ticks)
		}
	}
}

// writeStrip writes frames side by side, on a dark ground and then on a light one.
func writeStrip(t *testing.T, path string, frames []sprite.Image) {
	const gap = 3
	width, height := gap, 0
	for _, m := range frames {
		width += m.Size.X + gap
		height = max(height, m.Size.Y+gap)
	}
	strip := image.NewRGBA(image.Rect(0, 0, width, 2*height))
	for i, ground := range []color.RGBA{{0x2c, 0x2a, 0x30, 0xff}, {0x8c, 0xb8, 0xe0, 0xff}} {
		draw.Draw(strip, image.Rect(0, i*height, width, (i+1)*height), image.NewUniform(ground), image.Point{}, draw.Src)
		left := gap
		for _, m := range frames {
			for _, dot := range m.Dots {
				r, g, b := dot.Color.Terminal().RGB()
				strip.Set(left+dot.X, (i+1)*height-m.Size.Y+dot.Y, color.RGBA{uint8(r), uint8(g), uint8(b), 0xff})
			}
			left += m.Size.X + gap
		}
	}
	var encoded strings.Builder
	if err := png.Encode(&encoded, strip); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(encoded.String()), 0o600); err != nil {
		t.Fatal(err)
	}
}
