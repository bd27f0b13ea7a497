package life_test

import (
	"flag"
	"reflect"
	"testing"

	"colony/internal/tools/testgame"
)

var reloadEvery = flag.Int("life.reload", testgame.Size(53, 7), "ticks between the twin's reloads")

func TestLifeGoesOnUnchangedAfterEveryLoad(t *testing.T) {
	g := withNeeds(t, houseWithARoom,
		dwarf("Ada", 1, `needs = { sleep = 86 }`),
		dwarf("Bor", 2, `needs = { hunger = 90, thirst = 70, company = 80 }, wish = "gem", health = 50`),
		dwarf("Cam", 3, `needs = { hunger = 100, thirst = 100, sleep = 84, company = 100 },
			traits = { "gloomy", "lame" }, wish = "room"`),
		dwarf("Dun", 4, `gear = { "copper_pick" }, wish = "fight"`))
	g.Order("spawn bed 13,2", "spawn bed 6,2", "spawn pie 7,2", "spawn ale 7,2")
	g.Order("spawn gem 8,2", "spawn pick 8,2", "spawn boots 8,2")
	g.Order("set stone 9,1 10,1", "dig 9,1 10,1")
	twin := g.Reloaded()
	for g.Tick() < 600 {
		if g.Tick() == 300 {
			g.Order("kill Dun")
			twin.Order("kill Dun")
		}
		g.Wait(1)
		twin.Wait(1)
		if g.Tick()%*reloadEvery == 0 {
			twin = twin.Reloaded()
		}
		if twin.Digest() != g.Digest() || !reflect.DeepEqual(twin.Game.View().Colonists(), g.Game.View().Colonists()) {
			g.Failf("the twin differs:\n%+v\n%+v", g.Game.View().Colonists(), twin.Game.View().Colonists())
		}
	}
	if !hasThought(g, "Ada", "slept in a room of their own") || !hasThought(g, "Bor", "had a wish come true") {
		g.Failf("too little has happened: %+v", g.Game.View().Colonists())
	}
}
