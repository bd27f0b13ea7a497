package ui

import (
	"strings"
	"testing"
	"time"

	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/ui/internal/model"
	"colony/world"
)

func onTitleWithMod(t *testing.T, source string) *player {
	return playing(t, 256, Options{Mods: modkit.Choice{Given: []string{testgame.Write(t, "t.lua", source)}}})
}

func (p *player) plays(start string, rank int) {
	p.Helper()
	if got := len(read(p, view.Reader.Ranks)); p.overview().Start != start || got != rank {
		p.Fatalf("it plays %s at rank %d, and not %s at %d", p.overview().Start, got, start, rank)
	}
}

func TestNewBeginsAnExpeditionUnlessAModHasChangedClassic(t *testing.T) {
	for mod, want := range map[string]string{
		`colony.item "t:x" {}`: "delvers",
		`colony.world "t:w" (colony.declared("world", "mountain"))`:       "classic",
		`colony.extend("world", "mountain", { supplies = { wood = 1 } })`: "classic",
		`colony.saga "t:s" {}`:                    "classic",
		`colony.start "t:s" { suggested = true }`: "t:s",
	} {
		p := onTitleWithMod(t, mod)
		p.press("Enter")
		p.plays(want, 0)
	}
}

func TestAWinOpensTheNextRankAndTheChoiceIsKept(t *testing.T) {
	p := onTitleWithMod(t, `colony.handler "t:win" { on = "start", run = function() colony.win("Done.") end }`)
	p.press("x")
	p.sees("Site", "[Delvers]", "Wardens", "[0]", "Enter set out")
	p.press("Right Down Right")
	p.sees("[Leapers]", "Lacks  Wood")
	chosenSite, _, _ := strings.Cut(strings.SplitN(p.screen(), "[", 2)[1], "]")
	p.press("Down Right")
	p.sees("[0]", "Win at rank 0")
	p.press("Enter")
	p.plays("leapers", 0)
	if p.overview().Colony != chosenSite {
		t.Errorf("the site was %s, and the colony is %s", chosenSite, p.overview().Colony)
	}

	p.wait(2)
	p.wait(0)
	p.sees("Chronicle", "n set out again")
	p.press("x Up Right Right")
	p.sees("[Leapers]", "[1]", "Hungry wolves", "Win at rank 1")
	p.press("Enter")
	p.plays("leapers", 1)
	p.press("C Tab")
	p.sees("Rank 1", "Hungry wolves")
	p.press("Esc")
	p.wait(2)
	p.wait(0)
	p.press("n")
	p.plays("leapers", 1)
	if p.overview().Outcome != "playing" {
		t.Error("no new run has begun")
	}

	p.press("q t p")
	p.sees("(Leapers, rank 1, normal")
	another := playing(t, 256, Options{}) // its folder is beside the first's, so they share their past runs
	another.sees("Start: Leapers, rank 1")
	another.press("Enter")
	another.plays("leapers", 1)
}

func TestClassicIsReachedFromTheExpedition(t *testing.T) {
	p := playing(t, 0, Options{ASCII: true})
	p.press("x")
	p.sees("####", "A")
	p.press("t Home Enter Enter")
	p.plays("classic", 0)
}

func TestTheSeedOfTheDayIsTheDateInUTC(t *testing.T) {
	late := time.Date(2027, time.January, 30, 23, 0, 0, 0, time.FixedZone("", -2*60*60))
	if seed := model.SeedOfTheDay(late); seed != 20270131 {
		t.Errorf("the seed is %d", seed)
	}
	withFakeClock(t, "from the title", func(t *testing.T) {
		p := playing(t, 256, Options{})
		p.press("y")
		if p.overview().Seed != 20000101 {
			t.Errorf("the seed is %d", p.overview().Seed)
		}
	})
}

func TestABarrierIsExplainedOnTheScreen(t *testing.T) {
	const mod = `
		colony.boon "t:luck" { about = "It is lucky." }
		colony.handler "t:drop" { on = "tick", every = 5, run = function()
			local above = { 96, colony.barriers()[1].top - 1 }
			colony.set_tile(above, "air")
			colony.all("settler")[1]:teleport(above)
			colony.gain_boon("t:luck")
		end }`
	withFakeClock(t, "reached", func(t *testing.T) {
		game, err := sim.New(sim.Options{Seed: 1, Start: "delvers", Mods: []string{testgame.Write(t, "t.lua", mod)}})
		if err != nil {
			t.Fatal(err)
		}
		p := playing(t, 256, Options{Game: game})
		p.order("connect 96,70")
		p.draw()
		p.draw()
		p.sees("The way stops at", "You might")
		p.press("Enter")

		for range 3 { // the game also pauses for the stranding
			if len(read(p, view.Reader.Barriers)) == 0 {
				p.runAt16x(time.Second)
			}
		}
		p.draw()
		p.app.window.ClosePanels()
		p.draw()
		barrier := read(p, view.Reader.Barriers)[0]
		if !p.session().Status().Paused || p.cursor().At != world.Pt(96, barrier.Top) {
			t.Errorf("the cursor is at %v:\n%s", p.cursor().At, p.screen())
		}
		p.sees("In " + barrier.Label)
		p.press("C")
		p.sees("Barriers", barrier.Answers[0][:12])
		p.press("Tab")
		p.sees("Luck. It is lucky.")
		p.press("Esc ? /")
		p.write("barrier")
		p.sees(barrier.Label[4:])
		p.press("Ctrl-U")
		p.write("luck")
		p.sees("boon", "It is lucky.")
	})
}
