package life_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

const envyMod = `
colony.thought "test:envy" { text = "envies {who}", mood = -10, lasts = 400, stacks = 2, fades = true, actions = { "test:glare" } }
colony.action "test:glare" {
	rank = "need", doing = "glaring", cooldown = 2000,
	sensor = colony.thought_subject { thought = "test:envy", as = "whom" },
	tree = colony.sequence { colony.move_to { to = "whom" }, colony.wait { ticks = 20 } },
}
colony.handler "test:begin" { on = "start", run = function()
	local ada, bor = unpack(colony.all("dwarf"))
	for _, about in ipairs { "the king", "the mule", bor, bor } do ada:feel("test:envy", about) end
	ada:set_epithet("the Green")
	ada:remember("Was first in everything.", 2)
	for i = 1, 20 do ada:remember("Had day " .. i .. ".") end
end }`

func TestAThoughtHasASubjectStacksGrantsActionsAndFades(t *testing.T) {
	g := testgame.Scenario(t, hall(30), "needs = true, "+creatures(dwarf("Ada", 2, ""), dwarf("Bor", 25, "")), envyMod)
	g.Until("she glares", 50, isDoing("Ada", "test:glare"))
	if !hasThought(g, "Ada", "envies Bor") || !hasThought(g, "Ada", "envies the mule") || hasThought(g, "Ada", "envies the king") {
		g.Failf("she thinks %v", describe(g, "Ada").Thoughts)
	}
	ada := describe(g, "Ada")
	if reasoning, _ := g.View().Reasoning(ada.ID); !strings.Contains(fmt.Sprint(reasoning), "Ada envies") {
		g.Failf("why says %v", reasoning)
	}
	g.Run(280)
	twin := g.Reloaded()
	if faded := describe(twin, "Ada"); faded.Mood <= ada.Mood || !hasThought(twin, "Ada", "envies Bor") {
		g.Failf("her mood went from %d to %d, with %v", ada.Mood, faded.Mood, faded.Thoughts)
	}
	g.Run(200)
	twin.Run(200)
	if twin.Digest() != g.Digest() || hasThought(g, "Ada", "envies Bor") {
		g.Failf("the twin differs, or the thought has not ended")
	}
}

func TestAFullBiographyKeepsWhatMatters(t *testing.T) {
	g := testgame.Scenario(t, hall(30), creatures(dwarf("Ada", 2, ""), dwarf("Bor", 25, "")), envyMod)
	g.Run(2)
	ada := describe(g.Reloaded(), "Ada")
	if !slices.Contains(ada.Story, "Day 1: Was first in everything.") || slices.Contains(ada.Story, "Day 1: Had day 1.") || ada.Epithet != "the Green" {
		g.Failf("%q has the story %q", ada.Epithet, ada.Story)
	}
}
