package orders_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// workshopHall has four dwarves, and a floor for workshops from 6,2 on.
var workshopHall = strings.Join([]string{
	strings.Repeat("X", 56), "X" + strings.Repeat(".", 54) + "X", "XABCD" + strings.Repeat(".", 50) + "X", strings.Repeat("X", 56),
}, "\n")

// industry starts a game with workshops side by side, and goods such as "wood 3".
func industry(t *testing.T, workshops string, goods ...string) *testgame.Game {
	t.Helper()
	g := testgame.Scenario(t, workshopHall, "")
	for i, kind := range strings.Fields(workshops) {
		g.Order(fmt.Sprintf("spawn %s %d,2", kind, 6+3*i))
	}
	for _, heap := range goods {
		g.Order("spawn " + strings.Replace(heap, " ", " 5,2 ", 1))
	}
	return g
}

// goodsAre fails unless all the items in the game, but for the bodies of the dead, are exactly these.
func goodsAre(g *testgame.Game, want ...string) {
	r := g.Wait(0)
	var got []string
	for _, item := range r.Items {
		if item.Kind != "body" {
			got = append(got, fmt.Sprintf("%s %d", item.Kind, r.Count(item.Kind)))
		}
	}
	slices.Sort(got)
	if !slices.Equal(slices.Compact(got), slices.Sorted(slices.Values(want))) {
		g.Failf("the goods are %q, not %q; the orders are %+v", slices.Compact(got), want, r.Standing)
	}
}

func standingFilled(r testgame.Report) bool {
	for _, order := range r.Standing {
		if order.Verb == "craft" || order.Have < order.Count {
			return false
		}
	}
	return true
}

const everyWorkshop = "kitchen brewery carpenter mason smelter forge "

var rawMaterials = []string{"wood 80", "stone 40", "copper_ore 20", "iron_ore 20", "gold_ore 20", "mithril_ore 20", "gem 20", "mushroom 20", "berries 20"}

func TestEveryRecipeIsMadeFromRawMaterials(t *testing.T) {
	const wanted = 3
	recipes := industry(t, "").Game.View().Craftables()
	if len(recipes) < 25 {
		t.Errorf("there are only %d recipes", len(recipes))
	}
	for i, recipe := range recipes {
		if !strings.Contains(everyWorkshop, recipe.Workshop.Name) {
			continue // it is made where the story ends
		}
		for j, verb := range []string{"craft", "keep"} {
			if (2*i+j)%testgame.Size(5, 1) != 0 {
				continue
			}
			t.Run(verb+" "+recipe.Kind.Name, func(t *testing.T) {
				t.Parallel()
				g := industry(t, everyWorkshop+everyWorkshop, rawMaterials...)
				g.CheckEvery = 5
				if i%2 == 0 {
					g.Order("stockpile 42,2 54,2 bar gear dish drink plank block coal")
				}
				g.Order(fmt.Sprintf("%s %s %d", verb, recipe.Kind.Name, wanted))
				g.Until("the order is filled", 6000, func(r testgame.Report) bool {
					if len(r.Alerts) > 0 {
						g.Failf("a false alarm: %v", r.Alerts)
					}
					return standingFilled(r)
				})
				r := g.Wait(300)
				for _, made := range recipes {
					least := 0
					if made.Kind == recipe.Kind {
						least = wanted
					}
					if n := r.Count(made.Kind.Name); n < least || n >= least+made.Makes {
						g.Failf("there are %d %s", n, made.Kind.Plural)
					}
				}
			})
		}
	}
}

func TestEveryBuildingIsBuiltFromRawMaterials(t *testing.T) {
	for _, b := range testgame.Sample(industry(t, "").Game.View().Buildables(), 4) {
		t.Run(b.Name, func(t *testing.T) {
			t.Parallel()
			g := industry(t, everyWorkshop, "wood 20", "stone 20", "copper_ore 2", "iron_ore 2", "gold_ore 2", "mushroom 3")
			area := "30,2"
			switch b.Name {
			case "lift", "pump", "cart_line", "ropeway":
				area = "30,2 34,2"
			case "drawbridge":
				g.Order("set air 30,3 31,3")
				area = "30,3 31,3"
			case "chute":
				area = "30,1 30,2"
			case "hoist":
				g.Order("set stone 31,2")
				area = "30,2 30,1"
			}
			g.Order("build " + b.Name + " " + area)
			before := g.Wait(0)
			r := g.Until("it is built", 3000, func(r testgame.Report) bool {
				if len(r.Alerts) > 0 {
					g.Failf("a false alarm: %v", r.Alerts)
				}
				return len(r.Orders) == 0
			})
			if len(r.Buildings) == len(before.Buildings) && r.At(30, 2) == "." {
				g.Failf("nothing was built")
			}
		})
	}
}

func TestOneBatchServesTwoOrders(t *testing.T) {
	g := industry(t, "carpenter carpenter carpenter forge", "wood 9", "steel_bar 1")
	g.Order("craft mallet 1", "craft steel_pick 1")
	g.Until("both are made", 1000, standingFilled)
	goodsAre(g, "mallet 1", "steel_pick 1", "wood 7")
}

func TestGoodsCountTowardEveryKeepOrder(t *testing.T) {
	g := industry(t, "kitchen kitchen", "mushroom 20", "berries 20")
	g.Order("keep food 4", "keep pie 2")
	g.Wait(800)
	goodsAre(g, "meal 2", "pie 2", "mushroom 17", "berries 17")
}

func TestStalledOrderDoesNotCountTowardAKeepOrder(t *testing.T) {
	g := industry(t, "kitchen", "mushroom 9")
	g.Order("craft pie 10", "keep food 2")
	g.Wait(300)
	goodsAre(g, "meal 2", "mushroom 7")
}

func TestNothingIsFetchedTwice(t *testing.T) {
	g := industry(t, "forge forge", "iron_bar 9", "wood 9")
	g.Order("craft grapple 2")
	g.Until("the grapples are made", 600, func(r testgame.Report) bool {
		if lying := r.Count("iron_bar", g.Game.View().Overview().Home.Shift(4, 0).Around(0)); lying < 5 {
			g.Failf("only %d bars are left in the heap", lying)
		}
		return standingFilled(r)
	})
	goodsAre(g, "grapple 2", "iron_bar 5", "wood 7")
}

func TestScarceIngredientsGoToTheHigherPriority(t *testing.T) {
	t.Run("between workshops", func(t *testing.T) {
		g := industry(t, "brewery kitchen", "mushroom 6")
		g.Order("keep ale 30 priority 2", "keep meal 6 priority 8")
		g.Wait(800)
		goodsAre(g, "meal 6")
	})
	t.Run("when they come one at a time", func(t *testing.T) {
		g := industry(t, "forge", "iron_bar 1", "wood 2")
		g.Order("craft spear 5 priority 1", "craft grapple 1 priority 9")
		g.Wait(300)
		g.Order("spawn iron_bar 5,2")
		g.Wait(400)
		goodsAre(g, "grapple 1", "wood 1")
	})
	t.Run("but a stalled order does not hoard", func(t *testing.T) {
		g := industry(t, "forge carpenter", "wood 3")
		g.Order("craft pick 50 priority 9", "craft plank 4 priority 1")
		g.Wait(400)
		goodsAre(g, "plank 4", "wood 1")
	})
	t.Run("which is not lent to other orders for the same thing", func(t *testing.T) {
		g := industry(t, "kitchen brewery", "mushroom 4")
		g.Order("craft meal 2 priority 9", "keep meal 50 priority 1", "craft ale 3")
		g.Wait(500)
		goodsAre(g, "meal 2", "ale 3")
	})
	t.Run("even from a workshop that has them", func(t *testing.T) {
		g := industry(t, "brewery kitchen", "mushroom 2")
		assignAll(g, "craft off")
		g.Order("craft ale 3 priority 1")
		g.Wait(100)
		g.Order("craft meal 2 priority 9")
		g.Wait(100)
		assignAll(g, "craft on")
		g.Wait(300)
		goodsAre(g, "meal 2")
	})
}

func assignAll(g *testgame.Game, duty string) {
	for _, dwarf := range g.Game.View().Colonists() {
		g.Order(fmt.Sprintf("work %d %s", dwarf.ID, duty))
	}
}

func TestNeglectedRecipeGivesWayToAnUrgentOne(t *testing.T) {
	g := industry(t, "carpenter", "wood 1", "plank 2")
	g.Order("set stone 12,1 54,2", "dig 12,1 54,2", "craft plank 2 priority 1")
	g.Wait(50)
	g.Order("craft clogs 1 priority 9")
	if r := g.Until("the clogs are made", 400, func(r testgame.Report) bool { return r.Count("clogs") == 1 }); len(r.Orders) == 0 {
		g.Failf("the digging was done first")
	}
}

func TestEndlessOrderDoesNotStarveAShortOne(t *testing.T) {
	g := industry(t, "kitchen", "mushroom 40", "berries 3")
	g.Order("keep meal 1000", "craft pie 2")
	g.Until("the pies are made", 300, func(r testgame.Report) bool { return r.Count("pie") == 2 })
}

func TestBuildingLendsItsPriorityToItsMaterials(t *testing.T) {
	g := industry(t, "carpenter smelter", "wood 3")
	g.Order("craft coal 1 priority 7", "build table 20,2", "priority 20,2 9")
	g.Finish(500)
	goodsAre(g, "wood 2")
}

func TestKeepOrderForATagUsesWhatThereIs(t *testing.T) {
	g := industry(t, "brewery kitchen", "mushroom 2", "berries 3")
	g.Order("keep drink 3 priority 3", "keep food 2")
	g.Until("both are kept", 500, standingFilled)
	goodsAre(g, "meal 2", "wine 3")
}

func TestInterruptedRecipeLosesNothing(t *testing.T) {
	doing := func(action string) func(testgame.Report) string {
		return func(r testgame.Report) string {
			for _, c := range r.Creatures {
				if c.Action == action {
					return c.Name
				}
			}
			return ""
		}
	}
	for _, stage := range []string{"haul", "craft"} {
		for command, want := range map[string][]string{
			"craft armour 0":     {"iron_bar 2", "wood 1"},
			"remove 6,2":         {"iron_bar 2", "wood 1", "stone 4"},
			"set air 6,3":        {"iron_bar 2", "wood 1", "stone 4"},
			"kill WHO":           {"armour 1"},
			"move WHO 50,2":      {"armour 1"},
			"work WHO STAGE off": {"armour 1"},
		} {
			t.Run(stage+" "+command, func(t *testing.T) {
				g := industry(t, "forge")
				g.Order("spawn iron_bar 20,2 2", "spawn wood 22,2", "craft armour 1")
				g.Until("work begins", 400, func(r testgame.Report) bool { return doing(stage)(r) != "" })
				g.Order(strings.NewReplacer("WHO", doing(stage)(g.Wait(55)), "STAGE", stage).Replace(command))
				r := g.Wait(700)
				goodsAre(g, want...)
				for _, item := range r.Items {
					if item.Holder != 0 && item.Kind != "armour" {
						g.Failf("the %s is still held", item.Kind)
					}
				}
			})
		}
	}
}

func TestLoweredOrderStopsTheWorkshopThatHasDoneLeast(t *testing.T) {
	g := industry(t, "forge forge", "iron_bar 4", "wood 2")
	g.Order("keep armour 1")
	g.Wait(130)
	g.Order("keep armour 2")
	g.Wait(70)
	g.Order("keep armour 1")
	g.Wait(100)
	goodsAre(g, "armour 1", "iron_bar 2", "wood 1")
}

func TestProductionGoesOnUnchangedAfterEveryLoad(t *testing.T) {
	g := industry(t, "smelter forge carpenter", "wood 4", "iron_ore 1", "coal 1")
	g.Order("craft pick 1", "keep plank 2 priority 7")
	twin := g.Reloaded()
	for !standingFilled(g.Wait(1)) {
		twin.Wait(1)
		if twin.Digest() != g.Digest() || g.Tick() > 600 {
			g.Failf("the twin differs, or the orders were not filled")
		}
		twin = twin.ReloadedEvery(testgame.Size(29, 3))
	}
}

var industrySeeds = flag.Int("industry.seeds", testgame.Size(1, 3), "how many jumbles of standing orders are tried")

// Orders that fight over scarce goods could have haulers carry them to and fro
// for ever. In the end all must rest, and each order that is left must say why.
func TestJumbleOfOrdersComesToRest(t *testing.T) {
	for seed := range *industrySeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			g, dice := industry(t, everyWorkshop+"smelter forge kitchen"), world.NewDice(uint64(seed), "jumble")
			g.CheckEvery = 5
			g.Order("stockpile 40,2 54,2")
			recipes := g.Game.View().Craftables()
			for range 12 {
				raw, _, _ := strings.Cut(rawMaterials[dice.Below(len(rawMaterials))], " ")
				item := recipes[dice.Below(len(recipes))].Kind.Name
				if dice.Chance(25) {
					item = []string{"food", "drink", "bar"}[dice.Below(3)]
				}
				g.Order(fmt.Sprintf("spawn %s 5,2 %d", raw, dice.Between(1, 6)), "spawn wood 5,2 2",
					fmt.Sprintf("%s %s %d priority %d", []string{"craft", "keep"}[dice.Below(2)], item, dice.Below(5), dice.Between(1, 9)))
				g.Wait(dice.Below(100))
			}
			lastBusy := g.Tick()
			r := g.Until("all are at rest", 10_000, func(r testgame.Report) bool {
				for _, c := range r.Creatures {
					if c.Action != "idle" {
						lastBusy = r.Tick
					}
				}
				return r.Tick > lastBusy+100
			})
			for _, order := range r.Standing {
				if order.Why != "There is enough." && !slices.Contains(r.Alerts, view.ReportedAlert{Kind: "stalled", Text: order.Why}) {
					g.Failf("nothing is being done, and there is no alert for %+v", order)
				}
			}
		})
	}
}
