package sim_test

import (
	"slices"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/sim/system"
	"colony/internal/tools/testgame"
)

type weather struct{ Rainfall int }

// withWeather returns the options of a version of the game in which it rains so much in each tick.
func withWeather(rain int) sim.Options {
	build := func(*system.Set, system.Setup) (system.System[weather], error) {
		state := weather{Rainfall: 1000}
		return system.System[weather]{
			Phases:   system.Phases{system.Calendar: func() { state.Rainfall += rain }},
			Snapshot: func() weather { return state },
			Restore: func(saved weather) error {
				state = saved
				return nil
			},
		}, nil
	}
	return sim.Options{}.WithSystem(system.Entry[weather]{Section: "weather", Slot: 4, New: build})
}

func TestASystemThatIsNewerThanASaveStartsAfresh(t *testing.T) {
	g := openSave(t, fileOf(t, variedGame(t)), withWeather(1))
	g.Run(10)
	g = openSave(t, fileOf(t, g), withWeather(1))
	g.Run(100)
	if got := sectionOf[weather](t, g, "weather"); got.Rainfall != 1110 || g.Adapted() != "" {
		t.Errorf("after two loads the weather is %+v, and the note is %q", got, g.Adapted())
	}
	if ticks, _, err := sim.Verify(g.Save(), withWeather(1)); ticks != 110 || err != nil {
		t.Errorf("the history since the first load replayed %d ticks: %v", ticks, err)
	}
	_, _, err := sim.Verify(g.Save(), withWeather(2))
	testgame.WantError(t, "other weather", err, `at the checkpoint of tick 104, in the section "weather"`)
}

func TestASectionThatASaveOughtToHaveIsNotOptional(t *testing.T) {
	file := fileOf(t, openSave(t, fileOf(t, variedGame(t)), withWeather(1)))
	_, err := sim.Open(withoutSection(file, "weather"), withWeather(1))
	testgame.WantError(t, "a lost section", err, `section "weather" is missing`)
	_, err = sim.Open(file, sim.Options{})
	testgame.WantError(t, "a version without the system", err, `unknown section "weather"`)
}

func TestANewSlotMovesNoOtherCheckpoint(t *testing.T) {
	without := variedGame(t)
	start := fileOf(t, without)
	with := openSave(t, start, withWeather(1))
	without.Run(200)
	with.Run(200)
	earlier := len(unpacked[record.History](t, start, "history").Checkpoints)
	want := sectionOf[record.History](t, without, "history").Checkpoints[earlier:]
	got := sectionOf[record.History](t, with, "history").Checkpoints
	if len(got) != len(want)+2 {
		t.Errorf("there are %d checkpoints with the weather, and %d without", len(got), len(want))
	}
	got = slices.DeleteFunc(got, func(c record.Checkpoint) bool { return c.Tick%system.CheckpointTicks == 4 })
	if !slices.Equal(got, want) {
		t.Errorf("the other checkpoints are\n%v\nand not\n%v", got, want)
	}
}

func TestALogFromBeforeASystemWasAddedIsStillChecked(t *testing.T) {
	g := variedGame(t)
	g.Run(200)
	if ticks, _, err := sim.Verify(g.Save(), withWeather(1)); ticks != g.Tick() || err != nil {
		t.Errorf("it replayed %d ticks: %v", ticks, err)
	}
	at := func(h *record.History, tick int32) int {
		return slices.IndexFunc(h.Checkpoints, func(c record.Checkpoint) bool { return c.Tick == tick })
	}
	for want, alter := range map[string]func(*record.History){
		`tick 109, in the section "terrain"`: func(h *record.History) { h.Checkpoints[at(h, 109)].Sum++ },
		`tick 118, in the section "world"`:   func(h *record.History) { h.Checkpoints = h.Checkpoints[:at(h, 118)] },
	} {
		_, _, err := sim.Verify(written(t, withSection(t, fileOf(t, g), "history", alter)), withWeather(1))
		testgame.WantError(t, "an altered log", err, want)
	}
}
