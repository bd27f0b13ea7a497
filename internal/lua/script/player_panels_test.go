package script_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

const wellMod = `
colony.component "w:deep" { lines = function() return { false, "It is deep." } end, buttons = { { text = "Shout" } } }
colony.building "w:well" {
	components = { "w:deep" }, memory = { wishes = 0 },
	lines = function(self) return "Wishes: " .. self.memory.wishes end,
	buttons = { {
		text = "Wish", cost = { stone = 5 }, gives = { gem = 1 },
		why = function(self) return self.memory.wishes == 1 and colony.tick() == 0 and "Wait." end,
		run = function(self) self.memory.wishes = self.memory.wishes + 1 end,
	} },
}`

func TestAButtonIsPressedByItsTileOrItsEntity(t *testing.T) {
	g := modded(t, market, marketGoods+`, buildings = { { kind = "w:well", at = {6, 1} } }`, wellMod)
	g.Order("press 6,1 1")
	testgame.WantError(t, "too soon", g.Try("press 6,1 1"), "Wait.")
	well := g.Wait(1).Buildings[0]
	if !slices.Equal(well.Lines, []string{"Wishes: 1", "It is deep."}) || well.Buttons[1].Text != "Shout" {
		t.Errorf("its panel is %+v", well.Panel)
	}
	if err := g.Try("press %d 1", well.ID); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"press 6,1 1": "It costs 5 stone",
		"press 6,1 3": "buttons 1 to 2",
		"press 2,1 1": "nothing at 2,1 has buttons",
		"press Ada 1": "Ada has no buttons",
	} {
		testgame.WantError(t, line, g.Try("%s", line), want)
	}
	if r := g.Wait(1); r.Count("gem") != 2 || r.Count("stone") != 2 {
		t.Errorf("there are %d gems and %d stone", r.Count("gem"), r.Count("stone"))
	}
}

func TestAMistakeInAPanelIsShownAndChangesNothing(t *testing.T) {
	g := modded(t, market, `buildings = { { kind = "b:box", at = {6, 1} } }`, `colony.building "b:box" {
		lines = function() storage.seen = true end, buttons = { { text = "Go", why = function() return 5 end } } }`)
	before := g.Digest()
	box := g.Game.View().Report().Buildings[0]
	if !strings.HasPrefix(box.Lines[0], "mod1.lua:2:") || !strings.Contains(box.Buttons[0].WhyNot, "expected a sentence") {
		t.Errorf("its panel is %+v", box.Panel)
	}
	if g.Digest() != before {
		t.Error("reading a panel changed the game")
	}
}

func TestAnAlertCountsDownAndEnds(t *testing.T) {
	g := modded(t, market, marketGoods, `
		colony.handler "a:raise" { on = "start", run = function()
			colony.alert("tea", "First")
			colony.alert("tea", { text = "Tea in {time}", ticks = 100 })
			colony.alert("ada", { text = "Ada is here", at = colony.entity "Ada" })
			colony.alert("brief", "Gone")
			say(colony.clear_alert("brief"), colony.clear_alert("brief"))
		end }`)
	wantAlerts := func(ticks int, want ...string) {
		t.Helper()
		var got []string
		for _, alert := range g.Wait(ticks).Alerts {
			got = append(got, alert.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the alerts are %q, not %q", got, want)
		}
	}
	wantAlerts(31, "Tea in 0:07", "Ada is here")
	wantSaid(t, g, "true false")
	g = g.Reloaded()
	wantAlerts(70, "Ada is here")
	g.Order("kill Ada")
	wantAlerts(1)
}
