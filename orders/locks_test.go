package orders_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// atTick returns a handler that runs some Lua once.
func atTick(tick int, lua string) string {
	const handler = "\ncolony.handler \"mod1:at%d\" { on = \"tick\", run = function() if colony.tick() == %[1]d then %s end end }\n"
	return fmt.Sprintf(handler, tick, lua)
}

// modded is industry with a mod.
func modded(t *testing.T, mod string, spawns ...string) *testgame.Game {
	t.Helper()
	t.Parallel()
	g := testgame.Scenario(t, workshopHall, "", mod)
	for _, spawn := range spawns {
		g.Order("spawn " + spawn)
	}
	t.Cleanup(func() {
		if failures := g.ScriptFailures(); len(failures) > 0 {
			t.Errorf("scripts failed: %q", failures)
		}
	})
	return g
}

func TestWhatIsLockedIsRefusedUntilItIsUnlocked(t *testing.T) {
	g := modded(t, `
		colony.extend("recipe", "plank", { locked = "Find a saw." })
		colony.extend("building", "bed", { locked = true })
		colony.extend("tile", "ladder", { locked = true })
		colony.order "mod1:sweep" { locked = true }`+atTick(5, `
			assert(colony.locked("recipe", "plank") and not colony.locked("tile", "wall"))
			for sort, id in pairs { recipe = "plank", building = "bed", tile = "ladder", order = "mod1:sweep" } do
				colony.unlock(sort, id)
				assert(not colony.locked(sort, id))
			end`))
	refusals := [][2]string{
		{"craft plank 1", "the plank recipe is locked. Find a saw"},
		{"keep plank 1", "the plank recipe is locked"},
		{"build bed 20,2", "the bed is locked"},
		{"build ladder 24,2", "the ladder is locked"},
		{"shaft 26,2", "the ladder is locked"},
		{"order sweep 28,2", "the order to sweep is locked"},
	}
	for _, refusal := range refusals {
		testgame.WantError(t, refusal[0], g.Try("%s", refusal[0]), refusal[1])
	}
	g.Run(5)
	g = g.Reloaded()
	for _, refusal := range refusals {
		g.Order(refusal[0])
	}
}

func TestWhatWasOrderedBeforeALockWaitsAndSaysWhy(t *testing.T) {
	each := `for sort, id in pairs { recipe = "plank", building = "kitchen", order = "mod1:sweep" } do %s end`
	mod := `colony.order "mod1:sweep" { work = 200 }` +
		atTick(40, fmt.Sprintf(each, `colony.lock(sort, id, "Appease the guild.")`)) +
		atTick(400, fmt.Sprintf(each, `colony.unlock(sort, id)`))
	g := modded(t, mod, "carpenter 6,2", "wood 5,2 4")
	g.Order("craft plank 2", "build kitchen 20,2", "order sweep 12,2")
	if r := g.Wait(39); r.OrderAt(20, 2).Worker == 0 || r.OrderAt(12, 2).Worker == 0 {
		g.Failf("the work has not begun")
	}
	g.Run(11)
	g = g.Reloaded()
	r := g.Wait(340)
	goodsAre(g, "wood 4")
	if want := "The plank recipe is locked. Appease the guild."; r.Standing[0].Why != want || !r.Standing[0].Locked {
		t.Errorf("the standing order is %+v", r.Standing[0])
	}
	for _, x := range []int{12, 20} {
		why, _ := g.View().Why(world.Pt(x, 2))
		if o := r.OrderAt(x, 2); o.Blocked != "held" || o.Worker != 0 || !strings.HasSuffix(why, "is locked. Appease the guild.") {
			t.Errorf("the order is %+v: %s", o, why)
		}
	}
	g.Finish(600)
	g.Until("the planks are made", 200, standingFilled)
	goodsAre(g, "plank 2")
}

func TestProductionPassesOverALockedRecipe(t *testing.T) {
	g := modded(t, `colony.extend("recipe", "plank", { locked = true })`+buying, "carpenter 6,2", "wood 5,2 3")
	g.Order("craft mallet 1")
	g.Run(200)
	goodsAre(g, "wood 3")
	g.Order("spawn mason 10,2", "spawn gem 5,2")
	g.Until("the mallet is made of a bought plank", 600, standingFilled)
	goodsAre(g, "wood 2", "mallet 1")
}

func TestWhyFollowsAChainDownToALock(t *testing.T) {
	g := modded(t, `colony.extend("recipe", "plank", { locked = true }) colony.extend("building", "mason", { locked = true })`, "carpenter 6,2")
	g.Order("craft clogs 1", "craft block 1")
	for i, want := range []string{"the plank recipe is locked.", "the mason is locked."} {
		if why := g.Wait(0).Standing[i].Why; !strings.HasSuffix(why, want) {
			t.Errorf("why: %s", why)
		}
	}
}

func TestALockedRecipeDoesNotStopForaging(t *testing.T) {
	g := modded(t, `colony.recipe "mod1:conjure" { workshop = "mason", makes = { wood = 1 }, locked = true }`)
	g.Order("keep wood 5")
	testgame.WantError(t, "by a locked recipe", g.Try("keep wood 5 by conjure"), "is locked")
}

func TestConnectPlansWithoutLockedLadders(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		XA..#####X
		X########X
		X########X
		X########X
		X########X
		XXXXXXXXXX`, "", `colony.extend("tile", "ladder", { locked = true })`)
	testgame.WantError(t, "connect", g.Try("connect 2,5"), "while the ladder is locked")
	g.Order("connect 7,1")
	if r := g.Finish(1000); r.At(7, 1) != "." {
		g.Failf("a way that needs no ladder was not dug")
	}
}

func TestMistakesInLocksAndRecipesAreNamed(t *testing.T) {
	for mod, want := range map[string]string{
		`colony.extend("recipe", "plank", { locked = 3 })`:                "true, false, or a sentence",
		`colony.extend("tile", "bedrock", { locked = true })`:             "nothing to lock",
		`colony.extend("recipe", "plank", { tools = { wood = 1 } })`:      "wood is in both takes and tools",
		`colony.extend("recipe", "plank", function(r) r.makes = nil end)`: "cannot be the id or a tag of an item",
	} {
		scenario := testgame.Write(t, "cell.lua", `return { map = "." }`)
		_, err := sim.New(sim.Options{Scenario: scenario, Mods: []string{testgame.Write(t, "bad.lua", mod)}})
		testgame.WantError(t, mod, err, want)
	}
}
