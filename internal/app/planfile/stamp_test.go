package planfile_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/internal/plan"
	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/world"
)

// works has one of each sort of part.
const works = `
picture:
  H.KKK.a####
  HsKKKL.d.eG
  H#####b####
legend:
  H = ladder
  K = kitchen
  s = stockpile wood food
  L = lever
  G = gate
  a = open
  b = open
  d = open
  e = open
machines:
  chute a to b
  pump e to d
wires:
  L to G not
  L to e
`

func write(t *testing.T, source string) string { return testgame.Write(t, "My Works, 2.plan", source) }

func area(x1, y1, x2, y2 int) world.Rect { return world.Span(world.Pt(x1, y1), world.Pt(x2, y2)) }

func TestWhatIsStampedFlippedAndBuiltIsCopiedAsItsMirrorImage(t *testing.T) {
	g := site(t)
	g.Order("spawn plank 1,2 20", "spawn winch 1,2 2", "spawn copper_bar 1,2 5", "spawn block 1,2 5")
	build(t, g, "5,3 flip "+write(t, strings.Replace(works, "  H.KKK", "  H##########\n  H.KKK", 1)))
	wantMirroredWorks(t, g)
	part, err := g.View().Copy(area(10, 4, 12, 6))
	must(t, err)
	if want := "Left out: a kitchen that is not wholly in the area and a wire whose other end is not in the plan."; part.LeftOut != want {
		t.Errorf("got %q", part.LeftOut)
	}
}

func TestAStampIsOneUndoStepAndOrdersNothingTwice(t *testing.T) {
	g := site(t)
	line := "5,3 " + write(t, works)
	state := func() string {
		return fmt.Sprint(len(g.View().Report().Orders), g.View().Wires(), g.View().Tile(world.Pt(6, 4)).Stockpile)
	}
	g.Order("dig 6,3", "priority 6,3 9")
	before := state()
	if outcome := stamp(t, g, line); outcome.Tiles != 19 || outcome.Warning != "" || len(g.View().Wires()) != 2 {
		g.Failf("%+v, %s", outcome, state())
	}
	if outcome := stamp(t, g, line); outcome.Tiles != 0 || !strings.Contains(outcome.WhyNone, "already") {
		g.Failf("again: %+v", outcome)
	}
	if got := g.View().Undoable(); got != `stamp 5,3 "my works, 2.plan"` {
		t.Errorf("the undo step is %q", got)
	}
	g = g.Reloaded()
	g.Order("undo")
	if state() != before || g.Wait(0).OrderAt(6, 3).Priority != 9 {
		g.Failf("after undo %s, and before %s", state(), before)
	}
}

func TestAPreviewOfAStampChangesNothing(t *testing.T) {
	g := site(t)
	g.Order("shaft 5,3 5,5", "set bedrock 15,4")
	g.Run(30)
	before := g.Digest()
	c, err := command.Parse(fmt.Sprintf(`stamp 5,3 "works" <<%q`, works))
	must(t, err)
	preview := g.Preview(c)
	isAtGate := func(o plan.Omission) bool { return o.At == world.Pt(15, 4) }
	if len(preview.Cost) == 0 || !slices.ContainsFunc(preview.LeftOut, isAtGate) || g.Digest() != before {
		g.Failf("%+v", preview)
	}
	must(t, g.Check())
}

func TestAStampIsReplayedAndRewoundWithoutItsFile(t *testing.T) {
	g := site(t)
	path := write(t, works)
	stamp(t, g, "5,3 flip "+path)
	must(t, os.Remove(path))
	g.Run(100)
	moment, err := g.Moment()
	must(t, err)
	g.Run(100)
	earlier, err := g.Rewind(moment, sim.Options{})
	must(t, err)
	g.Game = earlier
	g.Run(50)
	replay, start, err := sim.OpenReplay(g.Save(), sim.Options{})
	must(t, err)
	if _, commands, err := replay.Verify(start); err != nil || commands != 1 {
		t.Errorf("%d commands, %v", commands, err)
	}
	testgame.WantError(t, "a file in a log", g.Try("stamp 5,3 %s", path), "no file can be read here")
}

func TestAStampSaysWhatItLeavesOutAndWhy(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXX
		X.A........X
		X####XXW###X
		X##########X
		XXXXXXXXXXXX`, `buildings = { { kind = "table", at = {4, 1} } }`,
		`colony.building "idol" { locked = "Find the shrine.", build = { work = 1 } }
		 colony.tile "seal" { solid = true, locked = true, build = { work = 1 } }`)
	g.Order("build torch 3,1", "stockpile 1,1 wood")
	const legend = "\nlegend:\nb = bed\ni = idol\nS = seal\ns = stockpile\nL = lever\nG = gate\nH = ladder\n"
	for _, c := range []struct{ at, picture, want string }{
		{"5,2", "..", "open space (2), as there is bedrock at 5,2."},
		{"7,2", ".", "open space, as there is wall at 7,2."},
		{"3,2", ".", "open space, as 3,2 is the floor of a torch that is planned."},
		{"11,1", "#.", "open space, as 12,1 is off the map."},
		{"4,1", "b", "bed, as the table is at 4,1."},
		{"3,1", "b", "bed, as a torch is planned at 3,1."},
		{"1,1", "s", "stockpile, as there is one with another filter at 1,1."},
		{"9,1", "i", "is locked. Find the shrine."},
		{"9,2", "S", "is locked."},
	} {
		outcome := stamp(t, g, c.at+" "+write(t, "picture:\n"+c.picture+legend))
		if outcome.Tiles != 0 || !strings.HasPrefix(outcome.WhyNone, "Left out: ") || !strings.HasSuffix(outcome.WhyNone, c.want) {
			t.Errorf("%s at %s: %+v", c.picture, c.at, outcome)
		}
	}
	for _, c := range []struct{ at, source, want string }{
		{"9,1", "b\n." + legend, "Left out: bed, as there is no floor at 9,1."},
		{"6,1", "L\nG" + legend + "wires:\nL to G", "Left out: gate, as there is bedrock at 6,2. Left out: wire, as one of its ends is left out."},
		{"10,1", "H\nH" + legend + "machines:\nchute 0,0 to 0,1", "Left out: chute, as the ladder at 10,1 must be built first; stamp the plan again then."},
	} {
		if outcome := stamp(t, g, c.at+" "+write(t, "picture:\n"+c.source)); outcome.Tiles == 0 || outcome.Warning != c.want {
			t.Errorf("at %s: %+v", c.at, outcome)
		}
	}
}

func TestAStampWaitsWhereItIsNotSafe(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXX
		XXXX#~X
		X.A.#~X
		XXXXXXX`, "")
	stamp(t, g, "3,2 "+write(t, "picture:\n.."))
	if r := g.Wait(100); r.OrderAt(4, 2).Blocked != "would_trap" {
		g.Failf("the breach does not wait")
	}
}

func TestWallsTreesAndLiftsAreBuiltWhereTheGroundMustFirstBeCleared(t *testing.T) {
	g := site(t)
	g.Order("set tree 9,2", "spawn plank 1,2 4", "spawn winch 1,2")
	build(t, g, "7,2 "+write(t, `
		picture:
		  ##b##a
		  HWWWW.
		  H+m.Wc
		  HWWWW#
		legend:
		  H = ladder
		  W = wall
		  + = door
		  m = farm
		  b = bed
		  a = open
		  c = open
		machines:
		  lift a to 5,2`))
	g.Order("set ripe_farm 9,4")
	copied, err := g.View().Copy(area(9, 4, 9, 4))
	must(t, err)
	if !strings.Contains(copied.Text, "= farm") {
		t.Errorf("a ripe farm is copied as\n%s", copied.Text)
	}
}

func TestPlansKnowNothingOfUnseenGround(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 1, Size: world.Pt(64, 48)})
	whole := area(0, 0, 63, 47)
	copied, err := g.View().Copy(whole)
	must(t, err)
	layout, err := g.View().Layout(copied.Plan)
	must(t, err)
	scene := g.View().Scene(whole)
	drawn := slices.Clone(layout.Open)
	for _, thing := range layout.Things {
		drawn = append(drawn, thing.At)
	}
	if i := slices.IndexFunc(drawn, func(p world.Point) bool { return scene.At(p).Tile == nil }); i >= 0 {
		t.Errorf("%v is copied, and has not been seen", drawn[i])
	}
	deep := area(0, 38, 63, 47)
	if !strings.Contains(strings.Join(g.Wait(0).Map[38:], ""), ".") {
		t.Fatal("there is no cave to hide")
	}
	_, err = g.View().Copy(deep)
	testgame.WantError(t, "unseen ground", err, "there is nothing to copy")
	open := strings.Repeat(strings.Repeat(".", 64)+"\n", 10)
	if outcome := stamp(t, g, "0,38 "+write(t, "picture:\n"+open)); outcome.Tiles != 640 || outcome.Warning != "" {
		t.Errorf("over caves and bedrock that are unseen: %+v", outcome)
	}
}

func TestACopyNamesTheModOfAThingWithABareID(t *testing.T) {
	g := testgame.Scenario(t, "XXX X.X XXX", `buildings = { { kind = "idol", at = {1, 1} } }`, `colony.building "idol" { build = { work = 1 } }`)
	copied, err := g.View().Copy(area(1, 1, 1, 1))
	must(t, err)
	_, err = site(t).View().Layout(copied.Plan)
	testgame.WantError(t, copied.Text, err, `the plan needs the mod "mod1", which is not loaded, for "idol"`)
}

func TestWhatIsOnlyOrderedIsCopiedAsItWillBe(t *testing.T) {
	g := site(t)
	stamp(t, g, "5,3 flip "+write(t, strings.Replace(works, "  H.KKK", "  H##########\n  H.KKK", 1)))
	wantMirroredWorks(t, g)
}

func TestWhatIsToBeRemovedIsNotCopied(t *testing.T) {
	g := testgame.Scenario(t, "A..H ####", `buildings = { { kind = "bed", at = {2, 0} } }`)
	g.Order("remove 2,0 3,0")
	copied, err := g.View().Copy(area(1, 0, 3, 0))
	must(t, err)
	if strings.Contains(copied.Text, "bed") || strings.Contains(copied.Text, "ladder") || copied.Tiles != 3 {
		t.Errorf("got\n%s", copied.Text)
	}
}

func TestAllOfABuildingThatIsPlannedInRockIsShown(t *testing.T) {
	g := testgame.Scenario(t, "A#### ##### #####", "")
	g.Order("dig 1,0 3,1", "build kitchen 1,1")
	scene := g.View().Scene(area(0, 0, 4, 2))
	if look := scene.At(world.Pt(3, 0)).Spanned; look == nil || look.Label != "kitchen" {
		t.Errorf("its far corner shows %v", look)
	}
}

// wantMirroredWorks checks the copy of the works that were stamped flipped at 5,3.
func wantMirroredWorks(t *testing.T, g *testgame.Game) {
	t.Helper()
	copied, err := g.View().Copy(area(5, 4, 15, 6))
	must(t, err)
	got := strings.Join(strings.Fields(copied.Text), " ")
	for _, want := range []string{
		"picture: ####c.kkk.H gp.P.lkkksH ####C#####H legend:", "s = stockpile food wood",
		"chute c to C", "pump p to P", "l to g not", "l to p",
	} {
		if !strings.Contains(got, want) || copied.LeftOut != "" {
			t.Errorf("%q is not in\n%s%s", want, copied.Text, copied.LeftOut)
		}
	}
}
