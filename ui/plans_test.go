package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/world"
)

const roomToCopy = `return {
	map = [[
		XXXXXXXXXXXXXXXXXXXXXXXX
		X......................X
		X#H####################X
		X#H...#################X
		X######################X
		X######################X
		X######################X
		XXXXXXXXXXXXXXXXXXXXXXXX
	]],
	creatures = {{ kind = "dwarf", name = "Ada", at = {1, 1} }},
	buildings = {{ kind = "bed", at = {5, 3} }},
}`

func (p *player) plansToBuild(label string, x, y int) {
	p.Helper()
	at := world.Pt(x, y)
	scene := read(p, func(r view.Reader) view.Scene { return r.Scene(at.Around(0)) })
	got := ""
	if planned := scene.At(at).Planned; planned != nil {
		got = planned.Label
	}
	if got != label {
		p.Fatalf("%q is planned at %d,%d, want %q\n%s", got, x, y, label, p.screen())
	}
}

func TestACopyIsInHandAtOnceToFlipStampAndSave(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, roomToCopy)})
	p.aim(5, 3)
	p.press(`" Enter Left Left Left Up Enter`)
	p.sees("Copied: 5 tiles", "All of it is here")
	p.aim(12, 2)
	p.sees("4 wood")
	p.press("Enter")
	p.plansToBuild("bed", 15, 3)
	p.press("f")
	p.sees("4x2, flipped")
	p.press("Enter")
	p.plansToBuild("bed", 9, 3)
	p.press("U")
	p.sees("Taken back: Stamp")
	p.plansToBuild("", 9, 3)
	p.plansToBuild("bed", 15, 3)
	p.aim(21, 2)
	p.press("f")
	p.sees("2 left out")

	p.press("S")
	p.write("My room")
	p.press("Enter S")
	p.write("my ROOM")
	p.press("Enter")
	p.sees(`"My room" exists`)
	p.press("y Esc %")
	p.sees("Last copy", "My room", "yours", "Takes 4 wood (4 short)", "Pit trap")
	p.press("x y")
	p.seesNo("My room")
	if left, err := os.ReadDir(p.app.folder.PlanFolder()); err != nil || len(left) > 0 {
		t.Errorf("%v is left, %v", left, err)
	}
}

func TestAShippedPlanIsStampedMirroredAndRepeated(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, roomToCopy), ASCII: true})
	p.aim(12, 2)
	p.press("%")
	p.sees("Three lit bedrooms", "6 wide, 9 high")
	p.press("Enter Enter")
	p.sees("Left out: ")
	p.plansToBuild("bed", 17, 4)
	p.press("|")
	p.plansToBuild("bed", 7, 4)
	p.press("U Esc ;")
	p.plansToBuild("bed", 7, 4)
}

func TestTheWholeOfAPlanInHandIsKeptInView(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, `return { map = (("#"):rep(60) .. "\n"):rep(60) }`)})
	p.aim(30, 30)
	p.press("% Down Down Down")
	for _, keys := range []string{"Enter", "Down Down Down", "f"} {
		p.press(keys)
		area, _ := p.game().Tools.Extent()
		if view := p.camera().View; area.Height() != 12 || view.Clip(area) != area {
			t.Errorf("after %s, the plan is at %v and the view at %v", keys, area, view)
		}
	}
}

func TestABadPlanIsListedWithItsError(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, roomToCopy)})
	folder := p.app.folder.PlanFolder()
	p.must(os.MkdirAll(folder, 0o700))
	p.must(os.WriteFile(filepath.Join(folder, "bad.plan"), []byte("picture:\nb\nlegend:\nb = bde"), 0o600))
	p.must(os.WriteFile(filepath.Join(folder, "good.plan"), []byte("picture:\nb\nlegend:\nb = bed"), 0o600))
	p.press("%")
	p.sees("! error", "bad.plan:4: unknown thing")
	p.press("Enter")
	if p.game().Tools.Active() {
		t.Error("the bad plan is in hand")
	}
	p.press("Esc :")
	p.write("stamp 9,1 good")
	p.press("Enter")
	p.plansToBuild("bed", 9, 1)
}

func TestARoomThatIsOnlyOrderedIsCopied(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, roomToCopy)})
	p.resize(160, 48)
	p.sees(`" Copy`)
	p.order("dig 8,4 10,5")
	p.order("build bed 9,5")
	p.aim(10, 5)
	p.press(`" Enter Left Left Up Enter`)
	p.sees("Copied: 6 tiles", "f flip in hand")
	p.aim(14, 4)
	p.press("Enter")
	p.plansToBuild("bed", 15, 5)
	p.sees("| mirror at ladder")
}

func TestWhatAStampLeavesOutIsToldOnceAndWithoutCoordinates(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, roomToCopy)})
	p.resize(160, 48)
	p.aim(5, 3)
	p.press(`" Enter Enter`)
	p.order("dig 9,2")
	p.aim(9, 1)
	p.sees("bed: there is no floor here")
	p.aim(12, 2)
	p.press("Esc % Down Enter Enter")
	p.sees("Stamped: ", "Left out: ")
	p.seesNo("The order is given")
}

func TestAPlansFlawIsShownOnceBesideWhatItLeavesOut(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, `return {
		map = [[
			XXXXXXXX
			X####.#X
			X####.#X
			X####.#X
			X......X
			XXXXXXXX
		]],
		creatures = {{ kind = "dwarf", at = {1, 4} }},
	}`)})
	folder := p.app.folder.PlanFolder()
	p.must(os.MkdirAll(folder, 0o700))
	const bedInALiftShaft = "picture:\n.\nb\n.\n.\nlegend:\nb = bed\nmachines:\nlift 0,3 to 0,0"
	p.must(os.WriteFile(filepath.Join(folder, "shaft.plan"), []byte(bedInALiftShaft), 0o600))
	p.resize(160, 48)
	p.aim(5, 1)
	p.press("% Enter")
	p.sees("bed: there is no floor here", "landing")
	if count := strings.Count(p.screen(), "landing"); count != 1 {
		t.Errorf("the flaw is shown %d times\n%s", count, p.screen())
	}
}
