package life_test

import (
	"fmt"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

func TestDwarfPrefersADishAndEatsItAtATable(t *testing.T) {
	g := withNeeds(t, hall(20), dwarf("Ada", 1, "needs = { hunger = 75, thirst = 70 }"))
	g.Order("spawn mushroom 2,2 3", "spawn meal 12,2 3", "spawn ale 5,2 3", "spawn table 16,2")
	r := g.Wait(300)
	needs := r.Who("Ada").Needs
	sated := needs["hunger"] <= 25 && needs["thirst"] <= 15
	if !sated || r.Count("mushroom") != 3 || r.Count("meal") != 2 || r.Count("ale") != 2 {
		g.Failf("the goods are %v", r.Items)
	}
	for _, thought := range []string{"ate a proper meal", "ate at a table", "had a drink"} {
		if !hasThought(g, "Ada", thought) {
			t.Errorf("Ada has no thought %q", thought)
		}
	}
}

func TestRawFoodIsALastResort(t *testing.T) {
	g := withNeeds(t, hall(10), dwarf("Ada", 1, "needs = { hunger = 62 }"))
	g.Order("spawn mushroom 5,2 3")
	r := g.Until("Ada eats", 700, isDoing("Ada", "eat"))
	if r.Who("Ada").Needs["hunger"] < 69 {
		g.Failf("Ada did not wait for a dish")
	}
	g.Wait(60)
	if !hasThought(g, "Ada", "ate raw mushrooms") {
		g.Failf("Ada does not mind")
	}
}

func TestDistantMinerSetsOutInTime(t *testing.T) {
	g := withNeeds(t, hall(400), dwarf("Ada", 380, "needs = { hunger = 35 }"))
	g.Order("spawn meal 1,2", "set stone 382,1 400,2", "dig 382,1 400,2")
	left := g.Until("Ada sets out", 1000, isDoing("Ada", "eat")).Who("Ada").Needs["hunger"]
	r := g.Until("Ada arrives", 1200, func(r testgame.Report) bool {
		if r.Who("Ada").Action != "eat" {
			g.Failf("Ada turned back")
		}
		return r.Who("Ada").Tile[0] == 1
	})
	if arrived := r.Who("Ada").Needs["hunger"]; left > 45 || arrived > 60 {
		t.Errorf("Ada left with hunger %d, and arrived with %d", left, arrived)
	}
}

func isFed(name string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Who(name).Needs["hunger"] < 70 }
}

func TestStarvingDwarfTakesFoodFromAHauler(t *testing.T) {
	g := withNeeds(t, hall(150),
		dwarf("Ada", 1, "needs = { hunger = 84 }, move = { speed = 2 }"),
		dwarf("Bor", 20, ""))
	g.Order("spawn meal 20,2 5", "stockpile 100,2")
	g.Order("set stone 140,1 150,2", "dig 140,1 150,2", "priority 140,1 150,2 1")
	g.Order("work Ada haul off", "work Ada dig off")
	r := g.Wait(40)
	if r.Items[0].Holder != r.Who("Bor").ID {
		g.Failf("Bor is not carrying the meals")
	}
	r = g.Until("Ada eats", 350, isFed("Ada"))
	if r.Count("meal") != 4 {
		g.Failf("there are %d meals", r.Count("meal"))
	}
}

func TestStarvingDwarfTakesFoodFromAWorkshop(t *testing.T) {
	g := withNeeds(t, hall(12), dwarf("Ada", 1, "needs = { hunger = 68 }"))
	g.Order("spawn brewery 5,2", "spawn mushroom 3,2 2", "keep ale 9", "work Ada craft off")
	r := g.Wait(80)
	if r.Count("mushroom", g.Game.View().Overview().Home.Around(12)) != 0 {
		g.Failf("the mushrooms are not in the brewery")
	}
	g.Until("Ada eats", 1200, func(r testgame.Report) bool { return r.Count("mushroom") == 1 })
	r = g.Wait(30)
	if r.Items[0].Holder != 0 {
		g.Failf("the brewery keeps what it cannot use")
	}
}

func TestStarvationWakesASleeperAndOutranksAnOrder(t *testing.T) {
	g := withNeeds(t, hall(60),
		dwarf("Ada", 1, "needs = { hunger = 83, sleep = 100 }"),
		dwarf("Bor", 2, "needs = { hunger = 83 }, move = { speed = 1 }"))
	g.Order("move Bor 60,2")
	g.Until("Ada sleeps", 20, isDoing("Ada", "sleep"))
	g.Order("spawn meal 5,2 2")
	g.Until("both eat", 400, func(r testgame.Report) bool { return isFed("Ada")(r) && isFed("Bor")(r) })
}

func TestHungerKillsInADayAfterAWarning(t *testing.T) {
	g := withNeeds(t, hall(5), dwarf("Ada", 1, "needs = { hunger = 100 }"))
	r := g.Wait(day - 100)
	if !alerted(r, "Ada is very hungry") {
		g.Failf("the alerts are %v", r.Alerts)
	}
	r = g.Wait(200)
	if len(r.Creatures) > 0 || !logged(r, "Ada has starved.") {
		g.Failf("the log is %v", r.Log)
	}
}

// A dwarf finishes each action that it starts, so a busy day has few changes of action.
func TestNobodyDithersOrPassesItemsOn(t *testing.T) {
	g := withNeeds(t, hall(60),
		dwarf("Ada", 1, "needs = { hunger = 50, thirst = 55 }"),
		dwarf("Bor", 2, "needs = { hunger = 57, thirst = 61, sleep = 80 }"),
		dwarf("Cam", 3, ""))
	g.Order("spawn meal 30,2 5", "spawn ale 40,2 5", "spawn stone 55,2 100")
	g.Order("stockpile 1,2 8,2 stone", "spawn bed 20,2")
	begun := map[string]int{}   // by name and action
	last := map[string]string{} // by name: the action in the tick before
	for range day / 2 {
		r := g.Wait(1)
		for _, c := range r.Creatures {
			if c.Action != last[c.Name] {
				begun[c.Name+" "+c.Action]++
			}
			last[c.Name] = c.Action
		}
	}
	for _, once := range []string{"Ada eat", "Ada drink", "Bor eat", "Bor drink", "Bor sleep"} {
		if begun[once] != 1 {
			t.Errorf("%s was begun %d times", once, begun[once])
		}
	}
	if hauls := begun["Ada haul"] + begun["Bor haul"] + begun["Cam haul"]; hauls < 5 || hauls > 8 {
		t.Errorf("five stacks took %d hauls", hauls)
	}
}

func TestStarvingDwarfAsksForAWayBackRatherThanTrapItself(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		X........X
		X........X
		XXXXX..XXX
		XXXXX..XXX
		XXXXX..XXX
		XXXXXXXXXX`, `needs = true, creatures = { `+dwarf("Ada", 1, "needs = { hunger = 86 }")+` }`)
	g.Order("spawn meal 6,5 3", "spawn wood 2,2 5")
	const alert = "Ada could not get back from the meals"
	r := g.Wait(100)
	if r.Stranded() != "" || r.Count("meal") != 3 || !alerted(r, alert) {
		g.Failf("the alerts are %v", r.Alerts)
	}
	g.Order("connect 6,5")
	r = g.Until("Ada eats", 500, isFed("Ada"))
	if r.Stranded() != "" || alerted(r, alert) {
		g.Failf("the alerts are %v", r.Alerts)
	}
}

func TestOnlyAStarvingDwarfGoesWhereTheWayBackIsForbidden(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		X........X
		X........X
		XHXXX..XXX
		XHXXX..XXX
		XH.......X
		XXXXXXXXXX`, `needs = true, creatures = { `+dwarf("Ada", 3, "needs = { hunger = 80 }")+` }`)
	g.Order("spawn meal 8,5 3", "forbid 1,3 1,5")
	r := g.Wait(100)
	if r.Count("meal") != 3 || r.Who("Ada").Tile[1] != 2 {
		g.Failf("Ada went down, though she was only hungry")
	}
	g.Until("Ada eats", 600, isFed("Ada"))
	g.Until("Ada is back", 600, func(r testgame.Report) bool { return r.Who("Ada").Tile[1] == 2 })
}

func TestBetterHaulerGathersFromFartherOff(t *testing.T) {
	firstLoad := func(traits string) (count int) {
		g := testgame.Scenario(t, hall(90), `creatures = { `+dwarf("Ada", 1, traits)+` }`,
			`colony.trait "porter" { about = "Hauls well.", work = { haul = 2 } }`)
		g.Order("spawn stone 2,2", "spawn stone 28,2", "stockpile 88,2")
		stockpile := world.Pt(88, 2).Around(0)
		r := g.Until("a load arrives", 400, func(r testgame.Report) bool { return r.Count("stone", stockpile) > 0 })
		return r.Count("stone", stockpile)
	}
	plain := firstLoad("")
	porter := firstLoad(`traits = { "porter" }`)
	if plain != 1 || porter != 2 {
		t.Errorf("the first load is %d, and a porter's %d", plain, porter)
	}
}

func TestLookingAheadIsRarerInALargerPopulation(t *testing.T) {
	// A scout starts its one action whenever "heeds" lets it.
	const mod = `
		colony.action "look" {
			considerations = { { input = "heeds", need = "hunger", from = 90 } },
			tree = colony.wait { ticks = 2 },
		}
		colony.creature "scout" { needs = { "hunger" }, actions = { "look" } }`
	const ticks = 300
	countLooks := func(population, hunger int) (looks int) {
		first := fmt.Sprintf(`{ kind = "scout", name = "Lo", at = {1, 2}, needs = { hunger = %d } }`, hunger)
		g := testgame.Scenario(t, hall(10), creatures(first, dwarf("Ada", 9, "")), mod)
		g.CheckEvery = 100
		g.Order(fmt.Sprintf("spawn scout 5,2 %d", population-1))
		wasLooking := false
		for range ticks {
			g.Run(1)
			looking := describe(g, "Lo").Action == "look"
			if looking && !wasLooking {
				looks++
			}
			wasLooking = looking
		}
		return looks
	}
	unlimited := countLooks(2, 95)
	if unlimited < ticks/10 {
		t.Fatalf("a hungry creature looks only %d times in %d ticks", unlimited, ticks)
	}
	for _, c := range []struct{ population, hunger, want int }{
		{population: 2, want: unlimited},
		{population: 63, want: unlimited},
		{population: 130, want: ticks / 60},
		{population: 500, want: ticks / 150},
		{population: 500, hunger: 95, want: unlimited},
	} {
		looks := countLooks(c.population, c.hunger)
		if looks != c.want {
			t.Errorf("one of %d, with hunger %d, looks %d times, not %d", c.population, c.hunger, looks, c.want)
		}
	}
}
