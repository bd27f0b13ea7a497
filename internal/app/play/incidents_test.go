package play

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

// watched is a session that runs at 8x, and whose ticks the test makes itself.
type watched struct {
	*Session
	t *testing.T
}

func newWatched(t *testing.T, chosen map[view.IncidentKind]view.Reaction, mods ...string) watched {
	const ada = `creatures = { { kind = "dwarf", name = "Ada", at = {1, 2}, gear = {"spear"} } }`
	g := testgame.Scenario(t, "XXXXXXX\nX.....X\nX.....X\nXXXXXXX", ada, mods...)
	s := &Session{game: g.Game, series: &Series{}, timeline: timeline{budget: timelineBytes}, status: Status{Speed: 8}}
	s.incidentWatcher.Poll(g.View())
	s.ReactWith(func(spec view.IncidentSpec) view.Reaction {
		if reaction, found := chosen[view.IncidentKind(spec.Name)]; found {
			return reaction
		}
		return spec.Default()
	})
	return watched{s, t}
}

func (w watched) order(lines ...string) {
	w.t.Helper()
	for _, line := range lines {
		c, err := command.Parse(line)
		if err == nil {
			_, err = w.Do(c)
		}
		if err != nil {
			w.t.Fatal(err)
		}
	}
}

func (w watched) until(what string, holds func(Status) bool) {
	w.t.Helper()
	for range 600 {
		if holds(w.Status()) {
			return
		}
		w.stepUnlessPaused()
	}
	w.t.Fatalf("never %s: %+v, %v", what, w.Status(), w.Incidents())
}

func isSlowed(status Status) bool { return status.Speed == 1 && status.UsualSpeed == 8 }

func isPaused(status Status) bool { return status.Paused }

func (w watched) logged(words string) bool {
	for _, entry := range w.game.View().Overview().Log {
		if strings.Contains(entry.Text, words) {
			return true
		}
	}
	return false
}

func TestAFightSlowsTheClockUntilItIsOver(t *testing.T) {
	w := newWatched(t, nil)
	w.order("spawn goblin 3,2", "spawn goblin 3,2")
	w.until("slowed", isSlowed)
	w.until("back at 8x", func(status Status) bool { return status.Speed == 8 })
	if status := w.Status(); !w.logged("slew 2 goblins") || status.Reactions != 1 || status.UsualSpeed != 0 {
		t.Errorf("%+v, with the log %v", status, w.game.View().Overview().Log)
	}
}

func TestASpeedChosenDuringAFightStays(t *testing.T) {
	w := newWatched(t, nil)
	w.order("spawn goblin 3,2")
	w.until("slowed", isSlowed)
	w.Faster()
	w.until("much later", func(status Status) bool { return w.game.Tick() > 250 || status.Speed != 2 })
	if speed := w.Status().Speed; speed != 2 {
		t.Errorf("the speed is %d", speed)
	}
}

func TestABatDoesNothingUnlessThePlayerChooses(t *testing.T) {
	w := newWatched(t, nil)
	w.order("spawn bat 3,2", "fire base:woken_bats strength 4 at 4,2")
	w.until("it is slain", func(Status) bool { return w.logged("slew a bat") })
	if status := w.Status(); status.Reactions != 0 || status.Speed != 8 {
		t.Errorf("%+v", status)
	}
	w = newWatched(t, map[view.IncidentKind]view.Reaction{"base:pests": view.Pause})
	w.order("spawn bat 3,2")
	w.until("paused", isPaused)
}

func TestADownedColonistPausesAndTheSpeedComesBack(t *testing.T) {
	w := newWatched(t, map[view.IncidentKind]view.Reaction{view.Fight: view.Nothing, view.Death: view.Nothing})
	w.order(slices.Repeat([]string{"spawn wolf 3,2"}, 8)...)
	w.until("paused", isPaused)
	if got := w.Incidents(); len(got) != 1 || got[0].Text != "Ada is down, felled by the wolf." || !isSlowed(w.Status()) {
		t.Errorf("%v, %+v", got, w.Status())
	}
	w.SetPaused(false)
	w.until("back at 8x", func(status Status) bool { return status.Speed == 8 })
}

func TestAModRaisesAKindOfIncidentOfItsOwn(t *testing.T) {
	const mod = `
colony.incident "mod1:comet" { label = "a comet" }
colony.handler "mod1:watch" { on = "tick", every = 7, run = function() colony.announce("mod1:comet", "A comet!", 2, 1) end }`
	w := newWatched(t, nil, mod)
	w.until("paused", isPaused)
	if got := w.Incidents(); len(got) != 1 || got[0].Kind != "mod1:comet" || got[0].Text != "A comet!" || w.game.Tick() > 7 {
		t.Errorf("at tick %d: %v", w.game.Tick(), got)
	}
}

func TestAQuestionPausesInItsTickAndKeepsTheSpeed(t *testing.T) {
	const mod = `colony.handler "mod1:ask" { on = "tick", every = 7, run = function() colony.ask { text = "Well?", options = { "Yes" } } end }`
	w := newWatched(t, nil, mod)
	w.until("paused", isPaused)
	if status := w.Status(); status.Speed != 8 || !status.Interrupted || w.game.Tick() > 7 {
		t.Errorf("at tick %d: %+v", w.game.Tick(), status)
	}
}

func TestAGuardianThatWakesPauses(t *testing.T) {
	w := newWatched(t, nil, `colony.handler "mod1:poke" {
  on = "tick", every = 7, run = function() colony.all("base:worm")[1]:hurt(1) end,
}`)
	w.order("spawn base:worm 5,2")
	w.until("paused", isPaused)
	if got := w.Incidents(); len(got) != 1 || got[0].Text != "The great worm wakes!" {
		t.Errorf("the incidents are %v", got)
	}
}

func TestMistakesInIncidentsAreNamed(t *testing.T) {
	for mod, want := range map[string]string{
		`colony.incident "mod1:a" { label = "a", reaction = "slwo" }`: `unknown reaction "slwo"`,
		`colony.creature "mod1:rat" { incident = "base:pest" }`:       `did you mean "base:pests"`,
	} {
		_, err := sim.DeclaredIncidents(sim.Options{Mods: []string{testgame.Write(t, "mod1.lua", mod)}})
		testgame.WantError(t, mod, err, want)
	}
}
