package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/world"
)

// runAt16x lets the clock go at 16x, and returns the tick that it gets to.
func (p *player) runAt16x(span time.Duration) int {
	for p.session().Status().Speed < 16 {
		p.press("+")
	}
	p.press("Space")
	time.Sleep(span)
	synctest.Wait()
	p.draw()
	return read(p, view.Reader.Tick)
}

// withFakeClock runs a test on synctest's clock, which does not wait.
func withFakeClock(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			t.Cleanup(func() { time.Sleep(time.Second) }) // for the last frame's goroutine to end
			test(t)
		})
	})
}

// pit has one dwarf at home, and one with no way up.
const pit = `return {
	map = [[
		XXXXXXXXXXXX
		X..........X
		X..........X
		XXXXXXX...XX
		XXXXXXX...XX
		XXXXXXX...XX
		XXXXXXX...XX
		XXXXXXX...XX
		XXXXXXXXXXXX
	]],
	home = {2, 2},
	creatures = {{ kind = "dwarf", name = "Ada", at = {2, 2} }, { kind = "dwarf", name = "Orm", at = {8, 7} }},
}`

func TestTheGamePausesInTheTickOfAnIncident(t *testing.T) {
	stranded := func(t *testing.T) *player { return playing(t, 256, Options{Game: scenario(t, pit)}) }
	// The news must have been logged at the tick.
	pausedFor := func(p *player, tick int, news string) world.Entry {
		p.Helper()
		p.press("Left")
		p.sees("PAUSED", "Paused  "+news, "Tab go there")
		incident := p.session().Incidents()[0]
		for _, entry := range p.overview().Log {
			if entry.Text == incident.Text && entry.Tick == tick {
				p.press("Tab")
				p.seesNo("go there")
				if p.cursor().At != incident.At {
					p.Errorf("Tab went to %v, not %v", p.cursor().At, incident.At)
				}
				return entry
			}
		}
		p.Fatalf("paused at tick %d, with the log %v", tick, p.overview().Log)
		return world.Entry{}
	}
	withFakeClock(t, "stranding", func(t *testing.T) {
		p := stranded(t)
		tick := p.runAt16x(3 * time.Second)
		pausedFor(p, tick-20*world.TicksPerSecond, "Orm cannot get home.")
		if later := p.runAt16x(time.Second); later < tick+100 {
			t.Errorf("the same stranding stopped the game again, at tick %d", later)
		}
	})
	withFakeClock(t, "death, but not stranding", func(t *testing.T) {
		p := stranded(t)
		p.configure("pause_on_stranding = false")
		p.runAt16x(3 * time.Second)
		p.seesNo("PAUSED")
		p.press("Space")
		p.order("set bedrock 7,3 9,3")
		p.order("set lava 7,4 9,7")
		if entry := pausedFor(p, p.runAt16x(time.Minute), "Orm "); entry.At != p.cursor().At {
			t.Errorf("Orm died at %v", entry.At)
		}
	})
	withFakeClock(t, "raid", func(t *testing.T) {
		game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(96, 64)})
		if err != nil {
			t.Fatal(err)
		}
		p := playing(t, 256, Options{Game: game})
		p.configure("pause_on_stranding = false\npause_on_death = false")
		warned := p.runAt16x(time.Minute)
		pausedFor(p, warned, "Goblin tracks lie to")
		came := p.runAt16x(time.Minute)
		pausedFor(p, came, "A goblin scout creeps in")
		if came-warned != 60*world.TicksPerSecond {
			t.Errorf("it paused at ticks %d and %d, want a minute between them", warned, came)
		}
	})
}

func TestNoTickBeginsBetweenAKeyAndItsFrame(t *testing.T) {
	withFakeClock(t, "running", func(t *testing.T) {
		p := inHall(t)
		before := p.runAt16x(time.Second)
		p.app.window.Press(keyNamed("Left"))
		time.Sleep(time.Second)
		if tick := read(p, view.Reader.Tick); tick != before {
			t.Errorf("%d ticks came before the frame", tick-before)
		}
		p.draw()
		synctest.Wait()
		if read(p, view.Reader.Tick) == before {
			t.Error("the clock did not go on after the frame")
		}
	})
}

func TestAFightSlowsTheGameAndRingsTheBellOnlyIfItIsOn(t *testing.T) {
	for setting, want := range map[string]int32{"": 0, "bell = true": 1} {
		withFakeClock(t, setting, func(t *testing.T) {
			p := inHall(t)
			p.configure(setting)
			p.order(fmt.Sprintf("spawn goblin %d,%d", p.overview().Home.X, p.overview().Home.Y))
			p.runAt16x(time.Second)
			p.sees("1x then 16x")
			if rung := p.terminal.rings.Load(); rung != want {
				t.Errorf("the bell rang %d times", rung)
			}
		})
	}
}

func TestTheSettingsListTheIncidentsThatLuaDeclares(t *testing.T) {
	p := inHall(t)
	file := p.configure("")
	p.press("q e / s m a l l Enter")
	p.sees("On small foes", "nothing")
	p.press("Enter")
	written, err := os.ReadFile(string(file))
	if err != nil || !strings.Contains(string(written), `"pause_on_base:pests" = true`) {
		t.Errorf("%v, with the file:\n%s", err, written)
	}
}

func TestTopSpeedRunsToTheNextPauseAndThenGivesWayTo16x(t *testing.T) {
	withFakeClock(t, "a raid", func(t *testing.T) {
		p := inHall(t)
		p.order("fire base:war_party")
		p.runAt16x(time.Second) // to the warning
		p.press("+ + + + + + +")
		p.sees("PAUSED", "top")
		p.press("Space")
		synctest.Wait() // no time passes
		p.draw()
		p.sees("PAUSED", "1x then 16x", "The goblins are here.")
	})
}
