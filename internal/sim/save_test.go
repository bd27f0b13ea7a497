package sim_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/testgame"
	"colony/saves"
)

func written(t *testing.T, file saves.File) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "altered.save")
	if err := saves.Write(path, file); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAReplayEndsInTheSavedState(t *testing.T) {
	g := crowdedGame(t).Reloaded()
	g.Order("cancel 18,3")
	g.Wait(6)
	if ticks, commands, err := sim.Verify(g.Save(), sim.Options{}); ticks != 30 || commands != 10 || err != nil {
		t.Errorf("it replayed %d ticks and %d commands: %v", ticks, commands, err)
	}
}

func TestAReplayCatchesAnAlteredLog(t *testing.T) {
	g := crowdedGame(t)
	g.Order("forbid 2,1")
	file := fileOf(t, g)
	for name, alter := range map[string]func(*record.History){
		"changed":         func(h *record.History) { h.Commands[0].Name = "dig 16,3" },
		"garbled":         func(h *record.History) { h.Commands[0].Name = "\x1b" },
		"dropped":         func(h *record.History) { h.Commands = h.Commands[1:] },
		"moved":           func(h *record.History) { h.Commands[8].Value-- },
		"before the game": func(h *record.History) { h.Commands[0].Value = -5 },
		"after the end":   func(h *record.History) { h.Commands[len(h.Commands)-1].Value = math.MaxInt32 },
	} {
		if _, _, err := sim.Verify(written(t, withSection(t, file, "history", alter)), sim.Options{}); !errors.Is(err, sim.ErrDiverged) {
			t.Errorf("with a command %s: %v", name, err)
		}
	}
}

func TestABadSaveIsRefusedByName(t *testing.T) {
	file := fileOf(t, crowdedGame(t))
	short, extra := file, file
	short.Sections, extra.Sections = file.Sections[1:], append(slices.Clone(file.Sections), saves.Section{Name: "weather"})
	for want, bad := range map[string]saves.File{
		`section "game" is missing`: short,
		`unknown section "weather"`: extra,
		"its gravity":               withSection(t, file, "physics", func(p *record.Physics) { p.Gravity = 0 }),
		"its tick":                  withSection(t, file, "world", func(w *record.World) { w.Tick = math.MaxInt32 }),
		"its home":                  withSection(t, file, "orders", func(o *record.Orders) { o.Camp.X = -1 }),
	} {
		path := written(t, bad)
		_, err := sim.Load(path, sim.Options{})
		wantRefusal(t, want, err, "cannot load "+path+": "+want)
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
	wantRefusal(t, "a lost mod", err, `mod "buttons" is no longer`)
	if _, _, err := sim.Verify(save, sim.Options{Mods: []string{testgame.Write(t, "buttons.lua", source)}}); err != nil {
		t.Errorf("with the mod moved: %v", err)
	}

	changed := sim.Options{Mods: []string{testgame.Write(t, "buttons.lua", source+" -- new")}}
	_, _, err = sim.Verify(save, changed)
	wantRefusal(t, "a changed mod", err, `cannot be replayed: the mod "buttons" has changed`)
	if g.Game, err = sim.Load(save, changed); err != nil || !strings.Contains(g.Adapted(), "has changed") {
		t.Fatalf("loading gave %v, or no word of the change", err)
	}
	g.Wait(3)
	if ticks, commands, err := sim.Verify(g.Save(), sim.Options{}); ticks != 3 || commands != 0 || err != nil {
		t.Errorf("the new history replayed %d ticks and %d commands: %v", ticks, commands, err)
	}
}
