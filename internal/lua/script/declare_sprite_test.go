package script_test

import "testing"

func TestASpritesMistakesAreNamed(t *testing.T) {
	t.Parallel()
	sprite := func(fields string) string { return `colony.sprite "s" { of = { "goblin" }, ` + fields + ` }` }
	stand := func(fields string) string { return sprite(`poses = { stand = { ` + fields + ` } }`) }
	const plain = `poses = { stand = { pixels = "@" } }`
	wantEachRefused(t, []mistake{
		{sprite(`poses = { walk = { pixels = "@" } }`), `sprite "s": poses: stand is missing`},
		{stand(`pixels = " "`), "stand: pixels: there must be at least one row"},
		{stand(`pixels = "@\nz"`), `stand: pixels: "z" in row 2 has no colour`},
		{stand(`pixels = "@@ @@\r\n@@ @"`), "stand: pixels: row 2 of frame 2 is 1 wide, and row 1 is 2"},
		{stand(`pixels = "@ @\n@"`), "row 2 has 1 frame, and row 1 has 2"},
		{stand(`pixels = ("@"):rep(41)`), "41 wide, and there is room for 40"},
		{stand(`pixels = ("@ "):rep(17)`), "17 frames, and there is room for 16"},
		{stand(`pixels = "@", ascii = ("@\n"):rep(21)`), "stand: ascii: there is room for 20 rows"},
		{stand(`pixels = "@", ascii = "é"`), "not ASCII"},
		{stand(`pixels = "@", ticks = 0`), "stand: ticks"},
		{stand(`pixels = "@", aim = { 30 }`), "30 is not a multiple of 45"},
		{sprite(`colors = { z = "red" }, ` + plain), "colors: z: expected a colour"},
		{sprite(`colors = { zz = "#ff0000" }, ` + plain), "one ASCII character"},
		{sprite(`colors = { y = "z", z = "y" }, ` + plain), `"y" stands for "z", which needs a colour`},
		{sprite(`from_portrait = { "h" }, ` + plain), `from_portrait: "h"`},
		{sprite(`poses = { stand = { pixels = "@" }, wlak = { pixels = "@" } }`), "walk"},
		{`colony.sprite "s" { of = { "gobiln" }, ` + plain + ` }`, "goblin"},
	})
}
