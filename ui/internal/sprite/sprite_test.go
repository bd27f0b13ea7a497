package sprite_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/ui/internal/canvas"
	"colony/ui/internal/sprite"
	"colony/world"
)

const testSprites = `
colony.creature "imp2" { color = "#0000ff" }
colony.creature "blob" { color = "#00ff00" }
colony.item "rod" { color = "#ff0000" }
colony.item "hat" { color = "#00ff00" }
colony.sprite "first" { of = { "imp2" }, poses = { stand = { pixels = "@" } } }
colony.sprite "second" {
  of = { "imp2" }, colors = { t = "@", ["+"] = "@" },
  poses = {
    stand = { pixels = "^.\nt+", ascii = "@+\n/." },
    walk = { ticks = 3, aim = { 90, 45 }, pixels = "^. ^.\nt+ .+" },
    eat = { pixels = "ttt" },
  },
}
colony.sprite "rod" { of = { "rod" }, poses = { held = { pixels = "@\n@\n+", ascii = "!" } } }
colony.sprite "hat" { of = { "hat" }, recolors = { t = "@" }, poses = { worn = { pixels = "@\n^", ascii = "A" } } }
`

// spell writes an image as rows, parted by spaces, with r, g and b for pixels of those colours.
func spell(m sprite.Image) string {
	names := map[canvas.Color]byte{{R: 1}: 'r', {G: 1}: 'g', {B: 1}: 'b'}
	var bounds image.Rectangle
	for _, dot := range m.Dots {
		bounds = bounds.Union(image.Rectangle{dot.Point, dot.Add(image.Pt(1, 1))})
	}
	rows := []byte(strings.Repeat(strings.Repeat(".", bounds.Dx())+" ", bounds.Dy()))
	for _, dot := range m.Dots {
		mark := dot.Letter
		if mark == 0 {
			mark = max(names[dot.Color], '?')
		}
		rows[(dot.Y-bounds.Min.Y)*(bounds.Dx()+1)+dot.X-bounds.Min.X] = mark
	}
	return strings.TrimSpace(string(rows))
}

func TestComposing(t *testing.T) {
	g := testgame.Scenario(t, "A. ##", "", testSprites)
	kind := func(name string) *world.Kind {
		k, err := g.Catalog().Kind(name)
		if err != nil {
			t.Fatal(err)
		}
		return k
	}
	armed := view.Outfit{Wielded: kind("rod")}
	hatted := view.Outfit{Gear: []*world.Kind{kind("hat")}, Wielded: kind("rod")}
	walk := view.Posture{Pose: view.Walk}
	for _, c := range []struct {
		name, want        string
		figure            view.Figure
		tick              int
		mirrored, letters bool
	}{
		{name: "the last sprite wins", want: "bb"},
		{name: "a held thing points up", want: ".r .r bb", figure: view.Figure{Outfit: armed}},
		{name: "and turns with the pose", want: "bbrr", figure: view.Figure{Outfit: armed, Posture: walk}},
		{name: "frames last their ticks", want: "..r .r. b..", figure: view.Figure{Outfit: armed, Posture: walk}, tick: 3},
		{name: "gear is mirrored too", want: "rrbb", figure: view.Figure{Outfit: armed, Posture: walk}, mirrored: true},
		{name: "work below lowers it", want: "bb.. ..r. ...r", figure: view.Figure{Outfit: armed, Posture: view.Posture{Pose: view.Walk, Pitch: 1}}},
		{name: "a missing pose takes a like one", want: "bbrr", figure: view.Figure{Outfit: armed, Posture: view.Posture{Pose: view.Grapple}}},
		{name: "an action's pose wins", want: "bbb", figure: view.Figure{Posture: view.Posture{Pose: view.Stand, ActionPose: "eat"}}},
		{name: "gear sits on the head and recolours", want: "gr .r gb", figure: view.Figure{Outfit: hatted}},
		{name: "a load is in the hand", want: ".rr b??", figure: view.Figure{Load: kind("rod")}},
		{name: "letters have gear", want: "A. @! /.", figure: view.Figure{Outfit: hatted, Posture: walk}, letters: true},
		{name: "a bare hand swings in letters", want: "@| /.", figure: view.Figure{Posture: view.Posture{Pose: view.Work}}, letters: true},
		{name: "letters are reflected", want: `@ \`, letters: true, mirrored: true},
	} {
		c.figure.Kind = kind("imp2")
		artist := sprite.NewArtist(g.View().Sprites(), c.letters)
		if got := spell(artist.Figure(sprite.Subject{Figure: &c.figure, Tick: c.tick, Mirrored: c.mirrored})); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
	tall := posed(kind("blob"), view.Jump, 0)
	tall.Tiles = world.Rect{Max: world.Pt(0, 1)}
	if m := sprite.NewArtist(g.View().Sprites(), false).Figure(tall); !m.Plain || m.Size.Y != 2*sprite.TilePixels {
		t.Errorf("a creature of two tiles without a sprite is %s", spell(m))
	}
}

func TestEachPoseOfADwarfLooksLikeNoOther(t *testing.T) {
	g := testgame.Scenario(t, "A. ##", "")
	dwarf, _ := g.Catalog().Kind("dwarf")
	for _, letters := range []bool{false, true} {
		artist := sprite.NewArtist(g.View().Sprites(), letters)
		var seen [][]sprite.Dot
		for _, pose := range []view.Pose{
			view.Stand, view.Walk, view.Climb, view.Jump, view.Fall, view.Grapple, view.Swim, view.Work, view.WindingUp,
			view.Strike, view.Lunge, view.Throwing, view.Hurt, view.Thrown, view.Sleep, view.Downed,
		} {
			var dots []sprite.Dot
			for tick := range 4 {
				dots = append(dots, artist.Figure(posed(dwarf, pose, tick)).Dots...)
			}
			if slices.ContainsFunc(seen, func(other []sprite.Dot) bool { return slices.Equal(dots, other) }) {
				t.Errorf("%s looks like an earlier pose (in letters: %v)", pose, letters)
			}
			seen = append(seen, dots)
		}
	}
}

func TestGearCanClearAMarkThatAnotherNames(t *testing.T) {
	g := testgame.Scenario(t, "A. ##", "", `
		colony.creature "imp2" { color = "#0000ff" }
		colony.item "veil" {}
		colony.sprite "imp2" { of = { "imp2" }, colors = { A = "#ffffff", a = "A" }, poses = { stand = { pixels = "@aA" } } }
		colony.sprite "veil" { of = { "veil" }, recolors = { A = "." }, poses = { worn = { pixels = "^" } } }`)
	imp, _ := g.Catalog().Kind("imp2")
	veil, _ := g.Catalog().Kind("veil")
	veiled := view.Figure{Kind: imp, Outfit: view.Outfit{Gear: []*world.Kind{veil}}}
	if got := spell(sprite.NewArtist(g.View().Sprites(), false).Figure(sprite.Subject{Figure: &veiled})); got != "b" {
		t.Errorf("got %q, want only the body", got)
	}
}
