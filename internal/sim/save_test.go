package sim_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/saves"
	"colony/world"
)

func TestAReplayEndsInTheSavedState(t *testing.T) {
	g := variedGame(t).Reloaded()
	g.Order("cancel 18,3")
	g.Wait(6)
	if ticks, commands, err := sim.Verify(g.Save(), sim.Options{}); ticks != 30 || commands != 10 || err != nil {
		t.Errorf("it replayed %d ticks and %d commands: %v", ticks, commands, err)
	}
}

func TestAReplayCatchesAnAlteredLog(t *testing.T) {
	g := variedGame(t)
	g.Order("forbid 2,1")
	file := fileOf(t, g)
	for name, alter := range map[string]func(*record.History){
		"changed":         func(h *record.History) { h.Commands[0].Line = "dig 16,3" },
		"garbled":         func(h *record.History) { h.Commands[0].Line = "\x1b" },
		"dropped":         func(h *record.History) { h.Commands = h.Commands[1:] },
		"moved":           func(h *record.History) { h.Commands[8].Tick-- },
		"before the game": func(h *record.History) { h.Commands[0].Tick = -5 },
		"after the end":   func(h *record.History) { h.Commands[len(h.Commands)-1].Tick = math.MaxInt32 },
	} {
		path := written(t, withSection(t, file, "history", alter))
		if _, _, err := sim.Verify(path, sim.Options{}); !errors.Is(err, sim.ErrDiverged) {
			t.Errorf("with a command %s: %v", name, err)
		}
	}
}

func TestAReplayNamesTheFirstCheckpointThatDiffers(t *testing.T) {
	g := testgame.Scenario(t, smallMine, "")
	g.Run(210)
	g.Order("forbid 1,1")
	g.Run(300)
	altered := withSection(t, fileOf(t, g), "history", func(h *record.History) { h.Commands[0].Line = "stockpile 1,3" })
	_, _, err := sim.Verify(written(t, altered), sim.Options{})
	testgame.WantError(t, "an altered log", err, `at the checkpoint of tick 254, in the section "orders"`)
}

// faultOf returns what a function panics with.
func faultOf(run func()) (fault string) {
	defer func() { fault = fmt.Sprint(recover()) }()
	run()
	return ""
}

func TestACrashFileLoadsAndMeetsTheFaultAgain(t *testing.T) {
	for name, provoke := range map[string]func(*testgame.Game){
		"in a tick": func(g *testgame.Game) {
			g.Order("dig 9,3")
			g.Run(200)
		},
		"in a command": func(g *testgame.Game) {
			g.Run(30)
			g.Order("set air 9,3")
		},
	} {
		g := testgame.Scenario(t, smallMine, "")
		g.Order("forbid 1,1")
		g.Run(20)
		lastGood, _ := g.Moment()
		hash := g.Digest()
		g.BreakOn(world.TileChanged)
		file, err := g.CrashFile(lastGood, faultOf(func() { provoke(g) })+"\nthe stack")
		if err != nil {
			t.Fatal(err)
		}
		crashedAt := g.Tick()
		path := written(t, file)
		g.Game, err = sim.Load(path, sim.Options{})
		if err != nil || g.Digest() != hash {
			t.Fatalf("%s: it does not load as the last good moment: %v", name, err)
		}
		replay, again, err := sim.OpenReplay(path, sim.Options{})
		if err != nil {
			t.Fatal(err)
		}
		again.BreakOn(world.TileChanged)
		fault := faultOf(func() { _, _, err = replay.Verify(again) })
		if fault != "planted" || replay.Crash != fault || again.Tick() != crashedAt {
			t.Errorf("%s: at tick %d it met %q and %v; the file says %q, at %d",
				name, again.Tick(), fault, err, replay.Crash, crashedAt)
		}
		if _, commands, err := sim.Verify(path, sim.Options{}); err != nil || commands != 1 {
			t.Errorf("%s: with the fault fixed, it replays %d commands: %v", name, commands, err)
		}
	}
}

func TestARewoundGameGoesOnAsIfTheRestHadNeverBeen(t *testing.T) {
	g := variedGame(t)
	straight := variedGame(t)
	moment, _ := g.Moment()
	moment, _ = moment.Shrink()
	g.Order("cancel 18,3")
	g.Run(50)
	later, _ := g.Moment()
	var err error
	g.Game, err = g.Rewind(moment, sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range []*testgame.Game{g, straight} {
		game.Order("forbid 2,1")
		game.Run(120)
	}
	_, _, err = sim.Verify(g.Save(), sim.Options{})
	if err != nil || g.Digest() != straight.Digest() || g.Reloaded().Summary().Rewinds != 1 {
		t.Errorf("it differs, or is not marked as rewound: %v", err)
	}
	file, _ := later.File()
	if _, _, err := sim.Verify(written(t, file), sim.Options{}); err != nil {
		t.Errorf("the abandoned history was disturbed: %v", err)
	}
}

func TestABadSaveIsRefusedByName(t *testing.T) {
	file := fileOf(t, variedGame(t))
	extra := file
	extra.Sections = append(slices.Clone(file.Sections), saves.Section{Name: "weather"})
	for want, bad := range map[string]saves.File{
		`section "game" is missing`: withoutSection(file, "game"),
		`unknown section "weather"`: extra,
		"its gravity":               withSection(t, file, "physics", func(p *record.Physics) { p.Gravity = 0 }),
		"its tick":                  withSection(t, file, "world", func(w *record.World) { w.Tick = math.MaxInt32 }),
		"its home":                  withSection(t, file, "orders", func(o *record.Orders) { o.Camp.X = -1 }),
	} {
		path := written(t, bad)
		_, err := sim.Load(path, sim.Options{})
		testgame.WantError(t, want, err, "cannot load "+path+": "+want)
	}
}

func TestASaveFollowsItsMods(t *testing.T) {
	const source = `colony.item "button" {}`
	mod := testgame.Write(t, "buttons.lua", source)
	g := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "cell.lua", `return { map = "." }`), Mods: []string{mod}})
	g.Order("spawn button 0,0")
	save := g.Save()
	if _, _, err := sim.Verify(save, sim.Options{}); err != nil {
		t.Fatalf("the mod was not found where it was: %v", err)
	}
	if err := os.Remove(mod); err != nil {
		t.Fatal(err)
	}
	_, err := sim.Load(save, sim.Options{})
	testgame.WantError(t, "a lost mod", err, `mod "buttons" is no longer`)
	if _, _, err := sim.Verify(save, sim.Options{Mods: []string{testgame.Write(t, "buttons.lua", source)}}); err != nil {
		t.Errorf("with the mod moved: %v", err)
	}

	changed := sim.Options{Mods: []string{testgame.Write(t, "buttons.lua", source+" -- new")}}
	_, _, err = sim.Verify(save, changed)
	testgame.WantError(t, "a changed mod", err, `cannot be replayed: the mod "buttons" has changed`)
	g.Game, err = sim.Load(save, changed)
	if err != nil || !strings.Contains(g.Adapted(), "has changed") {
		t.Fatalf("loading gave %v, or no word of the change", err)
	}
	g.Wait(3)
	if ticks, commands, err := sim.Verify(g.Save(), sim.Options{}); ticks != 3 || commands != 0 || err != nil {
		t.Errorf("the new history replayed %d ticks and %d commands: %v", ticks, commands, err)
	}
}
