package life_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world/fixed"
)

// pit is the map of a pit whose floor is depth tiles below 1,2.
func pit(depth int) string { return "XXX\n" + strings.Repeat("X.X\n", depth+2) + "XXX" }

func TestFallsHurtByHeight(t *testing.T) {
	cases := []struct {
		depth, minHealth, maxHealth int
		lame                        bool
	}{
		{depth: 4, minHealth: 100, maxHealth: 100},
		{depth: 6, minHealth: 70, maxHealth: 90},
		{depth: 10, minHealth: 40, maxHealth: 65, lame: true},
		{depth: 25, minHealth: 0, maxHealth: 0},
	}
	for _, c := range cases {
		g := testgame.Scenario(t, pit(c.depth), creatures(dwarf("Ada", 1, "")))
		r := g.Wait(40)
		if health := r.Who("Ada").Health; health < c.minHealth || health > c.maxHealth {
			t.Errorf("a fall of %d leaves %d health", c.depth, health)
		} else if health == 0 && !logged(r, "Ada fell too far.") {
			t.Errorf("the log is %v", r.Log)
		} else if health > 0 && c.lame != (describe(g, "Ada").Profile.Rise == 1) {
			t.Errorf("after a fall of %d, Ada has the traits %v", c.depth, describe(g, "Ada").Traits)
		}
	}
}

func TestLamenessAndWoundsHeal(t *testing.T) {
	g := withNeeds(t, pit(10), dwarf("Ada", 1, ""))
	hurt := g.Wait(40).Who("Ada").Health
	r := g.Wait(day)
	if ada := describe(g, "Ada"); r.Who("Ada").Health < hurt+20 || ada.Profile.Rise != 2 || len(ada.Traits) > 0 {
		t.Errorf("from %d health, Ada has %d and is %+v", hurt, r.Who("Ada").Health, ada)
	}
}

func TestFallingObjectsHurtByHeightAndWeight(t *testing.T) {
	healthAfter := func(depth int, item string, count int) int {
		atBottom := fmt.Sprintf(`creatures = { { kind = "dwarf", name = "Ada", at = {1, %d} } }`, depth+2)
		g := testgame.Scenario(t, pit(depth), atBottom)
		g.Order(fmt.Sprintf("spawn %s 1,2 %d", item, count))
		return g.Wait(40).Who("Ada").Health
	}
	low := healthAfter(4, "stone", 1)
	light := healthAfter(12, "wood", 1)
	stone := healthAfter(12, "stone", 1)
	heap := healthAfter(20, "stone", 20)
	if low != 100 || light >= low || stone >= light || heap >= stone {
		t.Errorf("health left: %d from low, %d from wood, %d from a stone, %d from a heap", low, light, stone, heap)
	}
}

func TestFallingObjectsDownADwarfBeforeTheyKill(t *testing.T) {
	g := testgame.Scenario(t, pit(20), `creatures = { { kind = "dwarf", name = "Ada", at = {1, 22} } }`)
	g.Order("spawn stone 1,2 20", "spawn steel_armour 1,2 3")
	r := g.Wait(30)
	if r.Who("Ada").Action != "downed" {
		g.Failf("the log is %v", r.Log)
	}
	g.Order("spawn stone 1,2 20")
	r = g.Wait(30)
	if !logged(r, "Ada was killed by the stone.") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestThrownObjectKnocksBack(t *testing.T) {
	g := testgame.Scenario(t, hall(40), creatures(dwarf("Ada", 6, "move = { speed = 0 }")))
	g.Order("spawn stone 3,2 5")
	g.Order(fmt.Sprintf("push %d 22,0", g.Wait(1).Items[0].ID))
	r := g.Wait(40)
	if r.Who("Ada").Pos[0] <= g.Game.View().Overview().Home.Foot().X || !logged(r, "Ada was hit by the stone.") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestKnockOfAnObjectThatIsNotRoundStopsGrowingWithMass(t *testing.T) {
	knock := func(stones int) fixed.Num {
		g := testgame.Scenario(t, hall(40), creatures(dwarf("Ada", 6, "move = { speed = 0 }")))
		g.Order(fmt.Sprintf("spawn stone 3,2 %d", stones))
		g.Order(fmt.Sprintf("push %d 22,0", g.Wait(1).Items[0].ID))
		start := g.Wait(0).Who("Ada").Pos[0]
		g.Until("she is hit", 10, func(r testgame.Report) bool { return r.Who("Ada").Health < 100 })
		return g.Wait(1).Who("Ada").Pos[0] - start
	}
	if light, heavy := knock(10), knock(20); light <= 0 || light != heavy {
		t.Errorf("10 stones knock her %v tiles, and 20 knock her %v", light, heavy)
	}
}

func TestBeingThrownAtAWallHurts(t *testing.T) {
	for speed, hurts := range map[int]bool{10: false, 40: true} {
		g := testgame.Scenario(t, hall(4), creatures(dwarf("Ada", 3, "")))
		g.Wait(1)
		g.Order(fmt.Sprintf("push Ada %d,0", speed))
		r := g.Wait(20)
		if hurts != (r.Who("Ada").Health < 100) || hurts != logged(r, "Ada was thrown against a wall.") {
			g.Failf("at %d tiles a second, the log is %v", speed, r.Log)
		}
	}
}

func TestABiographyNamesAWoundWithoutItsNamespace(t *testing.T) {
	const mod = `colony.trait "test:badly_shaken" { about = "has had a fall", falls = 1 }`
	g := testgame.Scenario(t, pit(6), creatures(dwarf("Ada", 1, "")), mod)
	g.Run(40)
	if story := strings.Join(describe(g, "Ada").Story, " "); !strings.Contains(story, "Fell, and was left badly shaken.") {
		t.Errorf("her story is %q", story)
	}
}
