package world_test

import (
	"reflect"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/tools/testworld"
	"colony/world"
)

func TestAWorldRestoredOnEveryTickMatchesItsTwin(t *testing.T) {
	const drawing = "tt#.. ###H."
	worlds := [...]*world.World{testworld.DrawUnseen(drawing), testworld.DrawUnseen(drawing)}
	for tick := range 100 {
		for _, w := range worlds {
			w.BeginTick()
			dice := w.Dice(0, "test")
			randomItemAction(dice, w)
			w.Forbid(testworld.RandomPoint(dice, w), dice.Chance(50))
			w.LookFrom(pt(tick/25, 0))
			w.Logf(world.Bad, pt(1, 1), "%d", dice.Below(9))
			settle(t, w)
		}
		terrain, saved := worlds[1].SnapshotTerrain(), worlds[1].Snapshot()
		wantTerrain, want := worlds[0].SnapshotTerrain(), worlds[0].Snapshot()
		if !reflect.DeepEqual(terrain, wantTerrain) || !reflect.DeepEqual(saved, want) {
			t.Fatalf("on tick %d the twin is\n%+v %+v, not\n%+v %+v", tick, terrain, saved, wantTerrain, want)
		}
		worlds[1] = testworld.Must(world.Restore(testworld.Catalog(), terrain, saved))
	}
}

func TestRestoreRefusesAnInvalidWorld(t *testing.T) {
	for want, corrupt := range map[string]func(*record.Terrain, *record.World){
		"outside the limit":   func(m *record.Terrain, _ *record.World) { m.Width = -1 },
		"size that it states": func(m *record.Terrain, _ *record.World) { m.Height++ },
		"tile with no name":   func(m *record.Terrain, _ *record.World) { m.Tiles[0] = 9 },
		"cheese":              func(m *record.Terrain, _ *record.World) { m.Names[0] = "cheese" },
		"due to grow":         func(m *record.Terrain, _ *record.World) { m.Growing = []record.Growth{{}} },
		"elf":                 func(_ *record.Terrain, w *record.World) { w.Entities[0].Kind = "elf" },
		"used twice":          func(_ *record.Terrain, w *record.World) { w.Entities[1].ID = w.Entities[0].ID },
		"neither on the map":  func(_ *record.Terrain, w *record.World) { w.Entities[0].Pos.X = -1 },
		"nor held":            func(_ *record.Terrain, w *record.World) { w.Entities[1].Holder = w.Entities[1].ID },
		"stack of 0":          func(_ *record.Terrain, w *record.World) { w.Entities[1].Count = 0 },
	} {
		w := testworld.Draw("..")
		spawn(w, pt(0, 0))
		makeRocks(w, 3, pt(1, 0))
		terrain, saved := w.SnapshotTerrain(), w.Snapshot()
		corrupt(&terrain, &saved)
		if _, err := world.Restore(w.Catalog(), terrain, saved); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
