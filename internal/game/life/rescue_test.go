package life_test

import (
	"fmt"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func TestARescueIsFinishedByAnyWay(t *testing.T) {
	// The bed is at 1,1 and the patient at 12,8, unless a case swaps them.
	const tower = `
		XXXXXXXXXXXXXX
		X............X
		XXXXX.XXXXXXXX
		XXXXX.XXXXXXXX
		XXXXX.XXXXXXXX
		XXXXX.XXXXXXXX
		XXXXX.XXXXXXXX
		XXXXX.XXXXXXXX
		X............X
		XXXXXXXXXXXXXX`
	for name, c := range map[string]struct {
		building, rescuer string
		orders            []string
	}{
		"portal":       {building: `{ kind = "portal", at = {9, 8}, to = {9, 1} }`, orders: []string{"set bedrock 5,2 5,7"}},
		"lift":         {building: `{ kind = "lift", at = {5, 8}, to = {5, 1} }`},
		"ladder":       {orders: []string{"set ladder 5,2 5,8"}},
		"rope":         {orders: []string{"set ladder 5,2 5,8", "set air 2,2 4,7", "set rope 2,1 4,1"}},
		"door":         {orders: []string{"set ladder 5,2 5,8", "set door 8,8", "set door 3,1"}},
		"platforms":    {orders: []string{"set platform 5,7", "set platform 5,5", "set platform 5,3"}},
		"grapple":      {rescuer: `gear = {"grapple"}, move = { fall = 9 }`, orders: []string{"set air 5,2 8,7"}},
		"high jump":    {rescuer: `move = { rise = 7, fall = 9 }`},
		"swift climbs": {rescuer: `move = { speed = 40 }`, orders: []string{"set ladder 5,2 5,8"}},
	} {
		for _, ends := range [][2]view.Pair{{{1, 1}, {12, 8}}, {{12, 8}, {1, 1}}} {
			bed, patient := ends[0], ends[1]
			t.Run(fmt.Sprint(name, " to ", bed), func(t *testing.T) {
				g := testgame.Scenario(t, tower, fmt.Sprintf(`
					creatures = {
						{ kind = "dwarf", name = "Ada", at = {%[1]d, %[2]d}, %[5]s },
						{ kind = "dwarf", name = "Bor", at = {%[3]d, %[4]d}, health = 16 } },
					buildings = { { kind = "bed", at = {%[1]d, %[2]d} }, %[6]s }`,
					bed[0], bed[1], patient[0], patient[1], c.rescuer, c.building))
				g.Order(append(c.orders, "push Bor 0,17")...)
				health := g.Until("Bor is down", 10, isDoing("Bor", "downed")).Who("Bor").Health
				g.Until("Ada sets out", 30, isDoing("Ada", "rescue"))
				r := g.Until("Ada is done", 300, func(r testgame.Report) bool { return r.Who("Ada").Action != "rescue" })
				if bor := r.Who("Bor"); bor.Tile != bed || bor.Health < health {
					g.Failf("Bor is not in bed, or was hurt on the way")
				}
			})
		}
	}
}
