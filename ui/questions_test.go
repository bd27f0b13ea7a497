package ui

import (
	"strings"
	"testing"
	"time"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

const pedlarMod = `
colony.handler "owls:ask" { on = "start", run = function()
	colony.spawn("gem", colony.home(), 9)
	colony.ask { title = "A [red]pedlar", text = string.rep("Fine wares, fair prices. ", 23) .. "What say you?", options = {
		{ text = "Buy the lot", cost = { gem = 50 } },
		{ text = "Trade", list = { { cost = { gem = 1 }, price = -2, most = 20 }, { gives = { coal = 1 }, price = 3, most = 4 } } },
		"Three", "Four", "Five", "Six", "Seven", "Eight", "Send it off",
	} }
end }
colony.building "owls:perch" {
	memory = { hoots = 0 }, lines = function(self) return "Hoots: " .. self.memory.hoots end,
	buttons = { { text = "Hoot", run = function(self) self.memory.hoots = self.memory.hoots + 1 end } },
}`

func TestAQuestionIsAnsweredByKeyboardOnASmallScreen(t *testing.T) {
	p, _ := withMod(t, pedlarMod)
	p.resize(80, 24)
	p.wait(1)
	p.press("Enter") // meant for the map
	p.sees("Answer in 2:00", "y answer")
	p.press("y")
	p.sees("A [red]pedlar", "What say you?", "9 Send it off", "Decide later")
	p.press("1")
	p.sees("It costs 50 gems, and you have 9.")
	p.press("2 Down Right Right")
	p.sees("Sell gems", "Buy coal", "Gives 2 coal.", "6 more than you have to spend")
	p.press("Enter Up 3 Right")
	p.sees("2 left to spend")
	p.press("Enter")
	p.sees("Agreed.")
	if line := p.game().Game.LastCommand.Line; line != "answer 1 2 4 2" || p.app.window.Depth() != 1 {
		t.Errorf("the last command is %q, with %d pages open", line, p.app.window.Depth())
	}
}

func TestAQuestionWaitsForTheOrderInHand(t *testing.T) {
	p, _ := withMod(t, pedlarMod)
	p.press("d")
	p.wait(1)
	p.press("3")
	p.seesNo("Decide later")
	if strings.HasPrefix(p.game().Game.LastCommand.Line, "answer") {
		t.Error("a priority was taken as an answer")
	}
	p.press("Esc Down")
	p.sees("Decide later")
}

func TestABuildingShowsItsLinesAndButtons(t *testing.T) {
	p, _ := withMod(t, strings.Replace(pedlarMod, `on = "start"`, `on = "timer"`, 1))
	p.order("spawn owls:perch 7,3")
	p.aim(7, 3)
	p.sees("Hoots: 0", "Enter buttons")
	p.press("Enter Enter 1")
	p.sees("Hoots: 2", "1 Hoot")
}

func TestLongHintsAreShownWholeWhereThereIsRoom(t *testing.T) {
	p, _ := withMod(t, `colony.handler "owls:ask" { on = "start", run = function()
		local long = string.rep("It has its uses. ", 7)
		colony.ask { text = "Which?", options = {
			{ text = "Owl", hint = long .. "Hoots." }, { text = "Bat", hint = long .. "Flits." }, { text = "Cat", hint = long .. "Purrs." },
		} }
	end }`)
	p.resize(80, 24)
	p.wait(1)
	p.press("Enter y")
	p.sees("Hoots.", "Flits.", "Purrs.", "Decide later")
	p.press("Up Up Up Down Enter")
	p.sees("You chose: Bat")
}

func TestAPriceOfOneIsNotInThePlural(t *testing.T) {
	p, _ := withMod(t, `colony.handler "owls:ask" { on = "start", run = function()
		colony.ask { text = "Well?", options = { { text = "Trade", currency = "marks", list = { { gives = { coal = 1 }, price = 1, most = 4 } } }, "No" } }
	end }`)
	p.wait(1)
	p.press("Enter y 1")
	p.sees("Trade, in marks", "pay 1")
	p.seesNo("1 marks")
}

func TestTheOldestOfSeveralQuestionsOpensAtOnce(t *testing.T) {
	p, _ := withMod(t, `colony.handler "owls:ask" { on = "start", run = function()
		for _, name in ipairs { "Owl", "Bat", "Cat" } do colony.ask { text = name .. "?", options = { "Keep the " .. name, "No" } } end
	end }`)
	p.wait(1)
	p.press("Esc Esc Esc y")
	p.sees("Owl?", "2 more wait")
	p.press("Tab 1")
	p.sees("You chose: Keep the Bat")
	p.press("y")
	p.sees("Owl?", "1 more waits")
	p.press("1")
	p.sees("You chose: Keep the Owl")
}

const stallMod = `colony.handler "owls:ask" { on = "start", run = function()
	colony.spawn("gold_bar", colony.home(), 3)
	colony.ask { title = "A stall", text = "Well?", ticks = 20, options = { { text = "Trade", again = true, list = {
		{ cost = { gold_bar = 1 }, price = -2, most = 6 }, { cost = { bar = 1 }, price = -1, most = 6 },
	} }, "Wave it off" } }
end }`

func TestATradeOffersNoMoreThanIsOwned(t *testing.T) {
	p, _ := withMod(t, stallMod)
	p.wait(1)
	p.press("1 6")
	p.sees("Costs 3 gold bars.")
	p.press("Left Left Down L Right")
	p.sees("Costs 1 gold bar and 2 bars.")
	p.press("Enter")
	if line := p.game().Game.LastCommand.Line; line != "answer 1 1 1 2" {
		t.Errorf("the last command is %q", line)
	}
}

func TestAnAgreedTradeClosesItsWindowAndCountsAsAnAnswer(t *testing.T) {
	p, _ := withMod(t, stallMod)
	p.wait(1)
	p.press("1 1 Enter")
	p.sees("Agreed, with 2 left to spend.", "brings it back")
	if depth := p.app.window.Depth(); depth != 1 {
		t.Errorf("%d pages are open", depth)
	}
	p.wait(30)
	if log := p.overview().Log; log[len(log)-1].Text != `Time is up for "A stall".` {
		t.Errorf("the log is %v", log)
	}
}

func TestNoCardOfTheExpeditionCutsAHintOrAPriceShort(t *testing.T) {
	for _, size := range testgame.Sample([][2]int{{80, 24}, {140, 50}}, 2) {
		p, _ := withMod(t, `local events = colony.ids("event")
		colony.handler "owls:ask" { on = "start", run = function()
			for _, kind in ipairs { "base:turncoat", "base:hound", "base:pack_goat" } do colony.spawn(kind, colony.home()) end
		end }
		colony.handler "owls:more" { on = "tick", every = 1, run = function()
			for i = colony.tick(), #events, 10 do
				if colony.tick() <= 10 and events[i]:find("base:ask_", 1, true) then colony.fire(events[i]) end
			end
		end }`)
		p.resize(size[0], size[1])
		p.wait(22)
		p.press("y")
		open := read(p, view.Reader.Questions)
		if len(open) < 30 {
			t.Fatalf("only %d questions are open", len(open))
		}
		for _, q := range open {
			p.sees(q.Title)
			for _, option := range q.Options {
				p.sees(strings.Fields(option.Hint)...)
				_, goods, _ := strings.Cut(option.Words, " ") // its first word may have a capital
				p.sees(strings.Fields(goods)...)
			}
			p.press("Tab")
		}
	}
}

func TestClosingAQuestionSlowsTheGameOnlyIfFoesAreAbout(t *testing.T) {
	const mod = `
colony.event "owls:raid" { only_fired = true, warning = 600, warns = "Owls!", arrives = "Here!", leaders = { goblin = 1 } }
colony.handler "owls:ask" { on = "start", run = function() colony.ask { text = "Well?", options = { "Yes", "No" } } end }`
	for name, c := range map[string]struct {
		order string
		speed int
	}{
		"no foes":            {"spawn deer 7,3", 16},
		"a foe just spawned": {"spawn goblin 7,3", 1},
		"a raid on its way":  {"fire owls:raid", 1},
	} {
		withFakeClock(t, name, func(t *testing.T) {
			p, _ := withMod(t, mod)
			p.runAt16x(0)
			time.Sleep(time.Second / 10)
			p.draw()
			p.draw()
			p.sees("Decide later")
			p.order(c.order)
			p.press("1")
			if status := p.session().Status(); status.Paused || status.Speed != c.speed {
				t.Errorf("the status is %+v, want it running at %dx", status, c.speed)
			}
		})
	}
}
