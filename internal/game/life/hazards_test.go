package life_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// well is a shaft whose floor is depth tiles below 1,2.
func well(depth int) string { return "XXX\n" + strings.Repeat("X.X\n", depth+2) + "XXX" }

func TestFallsHurtByHeight(t *testing.T) {
	for _, c := range []struct {
		depth, least, most int
		lame               bool
	}{{4, 100, 100, false}, {6, 70, 90, false}, {10, 40, 65, true}, {25, 0, 0, false}} {
		g := testgame.Scenario(t, well(c.depth), crew(dwarf("Ada", 1, "")))
		r := g.Wait(40)
		if health := r.Who("Ada").Health; health < c.least || health > c.most {
			t.Errorf("a fall of %d leaves %d health", c.depth, health)
		} else if health == 0 && !logged(r, "Ada fell too far.") {
			t.Errorf("the log is %v", r.Log)
		} else if health > 0 && c.lame != (describe(g, "Ada").Profile.Rise == 1) {
			t.Errorf("after a fall of %d, Ada has the traits %v", c.depth, describe(g, "Ada").Traits)
		}
	}
}

func TestLamenessAndWoundsHeal(t *testing.T) {
	g := living(t, well(10), dwarf("Ada", 1, ""))
	hurt := g.Wait(40).Who("Ada").Health
	r := g.Wait(day)
	if ada := describe(g, "Ada"); r.Who("Ada").Health < hurt+20 || ada.Profile.Rise != 2 || len(ada.Traits) > 0 {
		t.Errorf("from %d health, Ada has %d and is %+v", hurt, r.Who("Ada").Health, ada)
	}
}

func TestFallingObjectsHurtByHeightAndWeight(t *testing.T) {
	health := func(depth int, what string) int {
		g := testgame.Scenario(t, well(depth), fmt.Sprintf(`creatures = { { kind = "dwarf", name = "Ada", at = {1, %d} } }`, depth+2))
		g.Order("spawn " + strings.Replace(what, " ", " 1,2 ", 1))
		return g.Wait(40).Who("Ada").Health
	}
	low, light, stone, heap := health(4, "stone 1"), health(12, "wood 1"), health(12, "stone 1"), health(20, "stone 20")
	if low != 100 || light >= low || stone >= light || heap >= stone {
		t.Errorf("health left: %d from low, %d from wood, %d from a stone, %d from a heap", low, light, stone, heap)
	}
}

func TestFallingObjectsDownADwarfBeforeTheyKill(t *testing.T) {
	g := testgame.Scenario(t, well(20), `creatures = { { kind = "dwarf", name = "Ada", at = {1, 22} } }`)
	g.Order("spawn stone 1,2 20", "spawn steel_armour 1,2 3")
	if r := g.Wait(30); r.Who("Ada").Action != "downed" {
		g.Failf("the log is %v", r.Log)
	}
	g.Order("spawn stone 1,2 20")
	if r := g.Wait(30); !logged(r, "Ada was killed by the stone.") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestThrownObjectKnocksBack(t *testing.T) {
	g := testgame.Scenario(t, hall(40), crew(dwarf("Ada", 6, "move = { speed = 0 }")))
	g.Order("spawn stone 3,2 5")
	g.Order(fmt.Sprintf("push %d 22,0", g.Wait(1).Items[0].ID))
	if r := g.Wait(40); r.Who("Ada").Pos[0] <= g.Overview().Home.Foot().X || !logged(r, "Ada was hit by the stone.") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestBeingThrownAtAWallHurts(t *testing.T) {
	for speed, hurts := range map[int]bool{10: false, 40: true} {
		g := testgame.Scenario(t, hall(4), crew(dwarf("Ada", 3, "")))
		g.Wait(1)
		g.Order(fmt.Sprintf("push Ada %d,0", speed))
		if r := g.Wait(20); hurts != (r.Who("Ada").Health < 100) || hurts != logged(r, "Ada was thrown against a wall.") {
			g.Failf("at %d tiles a second, the log is %v", speed, r.Log)
		}
	}
}
