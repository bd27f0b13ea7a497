package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// crypt has a sealed cell at 1,2 and a sealed pool of lava at 3,2.
const crypt = `
################################
#####..........................#
#.#^#..ABCD....................#
################################`

// cryptGame is the crypt with needs, some stores, and a script that runs in the first tick.
func cryptGame(t *testing.T, script string, mods ...string) *testgame.Game {
	t.Helper()
	start := `colony.mod "scene" { api = 2 }
		colony.handler "scene:start" { on = "start", run = function()
			local Ada, Bor, Cam, Dun = colony.entity "Ada", colony.entity "Bor", colony.entity "Cam", colony.entity "Dun"
			` + script + `
		end }
		colony.handler "scene:later" { on = "timer", run = function() colony.entity("Ada"):hurt(1000, "was slain", colony.all("creature")[5]) end }
		colony.creature "scene:ogre" { faction = "ogres", fights = { "colony" }, toughness = 60 }`
	const stores = `needs = true, items = { { kind = "meal", at = {20, 2}, count = 20 }, { kind = "ale", at = {21, 2}, count = 20 } }`
	g := testgame.Scenario(t, crypt, stores, append(mods, start)...)
	g.CheckEvery = 10
	t.Cleanup(func() {
		if failures := g.ScriptFailures(); len(failures) > 0 {
			t.Errorf("scripts failed: %q", failures)
		}
	})
	g.Run(2)
	return g
}

func bodiesOf(r testgame.Report) []view.ReportedItem {
	return slices.DeleteFunc(r.Items, func(item view.ReportedItem) bool { return item.Kind != "body" })
}

func countBuried(r testgame.Report) (count int) {
	for _, body := range bodiesOf(r) {
		if slices.ContainsFunc(r.Buildings, func(b view.ReportedBuilding) bool { return b.ID == body.Holder }) {
			count++
		}
	}
	return count
}

func awaitBurials(g *testgame.Game, count int) {
	g.Until("the burials", 1500, func(r testgame.Report) bool { return countBuried(r) == count })
}

func panelAt(g *testgame.Game, x, y int) string {
	info := g.View().Tile(world.Pt(x, y))
	lines := info.Notes
	for _, f := range info.Figures {
		lines = append(lines, info.Lines[f.ID]...)
	}
	return strings.Join(lines, " ")
}

func alertTexts(g *testgame.Game) (texts string) {
	for _, alert := range g.Wait(0).Alerts {
		texts += alert.Text + "\n"
	}
	return texts
}

func feelings(g *testgame.Game, name string) (texts string) {
	person, _ := g.View().Creature(g.Wait(0).Who(name).ID)
	for _, reason := range person.Thoughts {
		texts += reason.Name + "\n"
	}
	return texts
}

func whyOf(g *testgame.Game, name string) string {
	reasoning, _ := g.View().Reasoning(g.Wait(0).Who(name).ID)
	return reasoning.Text
}

func wantPhrases(t *testing.T, got string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(got, phrase) {
			t.Errorf("%q is not in %q", phrase, got)
		}
	}
}

func awaitFeeling(g *testgame.Game, name, phrase string) {
	g.Until(name+" "+phrase, 1200, func(testgame.Report) bool { return strings.Contains(feelings(g, name), phrase) })
}

func TestOnlyADeathLeavesABody(t *testing.T) {
	for script, want := range map[string]int{
		`Ada:hurt(1000)`: 1, `Ada:despawn()`: 0, `Ada:remove("has left")`: 0, `colony.spawn("mule", 9, 2):hurt(1000)`: 0,
	} {
		if got := len(bodiesOf(cryptGame(t, script).Wait(1))); got != want {
			t.Errorf("%s leaves %d bodies, want %d", script, got, want)
		}
	}
}

func TestABodyGoesOnlyToAGraveWhichBearsItsEpitaph(t *testing.T) {
	g := cryptGame(t, `Ada:set_epithet "the Bold" Ada:remember("Slew a troll.", 2) Ada:remember "Swept." Ada:tie(Bor, "base:spouse")`)
	g.Order("stockpile 24,2 27,2", "kill Ada")
	testgame.WantError(t, "a stockpile of bodies", g.Try("stockpile 28,2 body"), "never kept in a stockpile")
	body := bodiesOf(g.Wait(300))[0]
	if body.Tile[0] > 12 {
		g.Failf("the body was moved to %v", body.Tile)
	}
	wantPhrases(t, alertTexts(g), "Ada lies unburied: build a grave")
	wantPhrases(t, panelAt(g, body.Tile[0], 2), "The body of Ada the Bold.")
	why, _ := g.View().Why(world.Pt(body.Tile[0], 2))
	wantPhrases(t, why, "Ada lies unburied. Build a grave")
	wantPhrases(t, feelings(g, "Bor"), "passed Ada, who lies unburied")

	g.Order("spawn grave 29,2")
	g.Run(50)
	twin := g.Reloaded()
	awaitBurials(g, 1)
	g.Run(25)
	twin.Run(g.View().Tick() - twin.View().Tick())
	if g.Digest() != twin.Digest() {
		t.Error("a game that was saved during the burial went another way")
	}
	wantPhrases(t, panelAt(g, 29, 2), "Here lies Ada the Bold. Slew a troll. ", "Beloved of Bor. Day 1: Ada was struck down.")
	wantPhrases(t, feelings(g, "Cam"), "remembers Ada, who is at rest")
	if left := alertTexts(g) + feelings(g, "Bor"); strings.Contains(left, "unburied") {
		t.Errorf("after the burial there is still %q", left)
	}
}

func TestEachGraveTakesOneBodyAndGivesItUpWhenRemoved(t *testing.T) {
	g := testgame.Scenario(t, crypt, "")
	g.Order("kill Ada", "kill Bor", "kill Cam", "spawn grave 20,2", "spawn grave 22,2")
	awaitBurials(g, 2)
	if r := g.Wait(200); countBuried(r) != 2 {
		g.Failf("%d are buried in two graves", countBuried(r))
	}
	g.Order("remove 20,2")
	awaitBurials(g, 1)
	g.Run(25)
	wantPhrases(t, alertTexts(g), "and 1 more lie unburied: build a grave")
	g.Order("spawn grave 24,2", "spawn grave 26,2")
	awaitBurials(g, 3)
}

func TestOneWhoLeavesNoBodyGetsAMemorial(t *testing.T) {
	g := cryptGame(t, `Ada:tie(Bor, "base:friend") Ada:teleport(3, 2)`)
	g.Until("the alert", 600, func(testgame.Report) bool { return strings.Contains(alertTexts(g), "Ada has no memorial") })
	g.Order("spawn grave 25,2")
	awaitFeeling(g, "Bor", "keeps the memory of Ada")
	wantPhrases(t, panelAt(g, 25, 2), "In memory of Ada.")
}

func TestABodyOutOfReachCanBeGivenUp(t *testing.T) {
	g := cryptGame(t, `Ada:teleport(1, 2)`)
	g.Order("kill Ada", "spawn grave 25,2")
	body := bodiesOf(g.Wait(50))[0]
	wantPhrases(t, alertTexts(g), "Ada lies unburied: out of reach")
	g.Order(fmt.Sprintf("press %d 3", body.ID))
	g.Run(50)
	wantPhrases(t, panelAt(g, 25, 2), "In memory of Ada.")
}

func TestABodyInDeepWaterIsBuriedOnceThatIsDrained(t *testing.T) {
	g := testgame.Scenario(t, `
##############
#............#
#A.B.........#
######~~~#####
######~~~#####
##############`, "", `colony.handler "m:dip" { on = "start", run = function() colony.entity("Ada"):teleport(7, 4) end }`)
	g.Run(2)
	g.Order("kill Ada", "spawn grave 2,2")
	g.Run(100)
	wantPhrases(t, alertTexts(g), "Ada lies unburied: in deep water")
	g.Order("set air 6,3 8,4")
	awaitBurials(g, 1)
}

func TestNobodyBuriesOnGuardOrWithHaulingOff(t *testing.T) {
	g := testgame.Scenario(t, crypt, "")
	g.Order("kill Ada", "kill Bor", "work Cam haul off", "squad watch Dun", "guard 28,2 watch", "spawn grave 20,2")
	if countBuried(g.Wait(400)) > 0 {
		g.Failf("there was a burial")
	}
	g.Order("dismiss")
	awaitBurials(g, 1)
}

func TestTiesGrieveFarMoreAndMourningEasesIt(t *testing.T) {
	g := cryptGame(t, `Ada:tie(Bor, "base:friend")`)
	before := g.Wait(0)
	g.Order("kill Ada")
	after := g.Wait(1)
	fall := func(name string) int { return before.Who(name).Mood - after.Who(name).Mood }
	if fall("Cam") < 5 || fall("Bor") < 2*fall("Cam") {
		t.Errorf("the friend's mood fell by %d, and another's by %d", fall("Bor"), fall("Cam"))
	}
	g.Run(80)
	wantPhrases(t, whyOf(g, "Bor"), "mourning", "Bor lost a friend, Ada, and that comes before work")
	awaitFeeling(g, "Bor", "misses Ada")
	awaitFeeling(g, "Cam", "has taken leave of Ada")
	if strings.Contains(feelings(g, "Bor"), "lost a friend") {
		t.Error("the sharper grief is still there")
	}
}

func TestAWidowKeepsVigilAndThenWorksAgain(t *testing.T) {
	g := cryptGame(t, `Ada:tie(Bor, "base:spouse") Bor:gain "cheerful" Bor:feel "feasted" Cam:despawn() Dun:despawn()`)
	g.Order("kill Ada", "dig 15,0")
	if r := g.Wait(800); r.At(15, 0) != "#" {
		g.Failf("Bor went on working")
	}
	wantPhrases(t, whyOf(g, "Bor"), "Bor cannot face work without Ada")
	g.Finish(600)
}

func TestAnArmedWidowSwearsVengeanceAndTakesIt(t *testing.T) {
	g := cryptGame(t, `Ada:tie(Bor, "base:spouse") colony.spawn("scene:ogre", 1, 2) colony.spawn("club", Bor)
		Cam:revoke "equip" Dun:revoke "equip" Ada:revoke "equip" colony.after(150, "scene:later")`)
	awaitFeeling(g, "Bor", "has sworn to avenge Ada")
	g.Order("kill Cam", "kill Dun", "spawn scene:ogre 14,2")
	g.Until("vengeance", 300, func(testgame.Report) bool { return strings.Contains(whyOf(g, "Bor"), "taking vengeance") })
	awaitFeeling(g, "Bor", "has avenged Ada")
	if bor, _ := g.View().Creature(g.Wait(0).Who("Bor").ID); bor.Epithet == "" {
		t.Error("Bor has no epithet")
	}
}

func TestAMassacreBreaksAColonyUnlessItBuriesAndHoldsAWake(t *testing.T) {
	massacre := func() *testgame.Game {
		g := cryptGame(t, `for i = 1, 3 do colony.spawn("dwarf", 12, 2):rename("Kin" .. i) end
			for i = 1, 3 do colony.entity("Kin" .. i):tie(Dun, "base:kin") end`)
		g.Order("kill Ada", "kill Bor", "kill Kin1", "kill Kin2", "kill Kin3")
		g.Run(30)
		return g
	}
	neglected := massacre()
	wantPhrases(t, alertTexts(neglected), "Grief may break the colony")
	neglected.Until("Dun gives up", 3600, func(r testgame.Report) bool {
		return strings.Contains(whyOf(neglected, "Dun"), "leaving") || r.Who("Dun").ID == 0 || r.Tick > 3100 && r.Who("Dun").Mood < 10
	})

	g := massacre()
	for x := 14; x < 19; x++ {
		g.Order(fmt.Sprintf("spawn grave %d,2", x))
	}
	awaitBurials(g, 5)
	feast := fmt.Sprintf("press %d 2", g.Wait(0).Buildings[0].ID)
	g.Order(feast)
	testgame.WantError(t, "a second feast", g.Try("%s", feast), "Nobody has died since")
	awaitFeeling(g, "Dun", "feasted in honour of the dead")
	if mood := g.Wait(400).Who("Dun").Mood; mood < 20 || strings.Contains(feelings(g, "Dun")+alertTexts(g), "shaken") {
		t.Errorf("Dun's mood is %d: %s", mood, feelings(g, "Dun"))
	}
}

func TestADeathInACrowdTouchesOnlyTiesAndWitnesses(t *testing.T) {
	g := cryptGame(t, `Ada:tie(Bor, "base:friend") Bor:teleport(1, 2)`)
	g.Order("spawn dwarf 12,2 100", "spawn dwarf 30,2 100", "kill Ada")
	touched := 0
	for _, c := range g.Wait(1).Creatures {
		if strings.Contains(feelings(g, c.Name), "Ada") {
			touched++
		}
	}
	if touched != 13 {
		t.Errorf("%d were touched, want a friend and twelve witnesses", touched)
	}
}

func TestThousandsCanDieAtOnce(t *testing.T) {
	g := cryptGame(t, "", `colony.handler "m:doom" { on = "tick", kind = "dwarf", run = function(self)
		if colony.tick() == 5 and self.name ~= "Ada" then self:hurt(1000) end
	end }`)
	g.Order("spawn dwarf 12,2 1000", "spawn dwarf 22,2 1000", "spawn grave 6,2")
	awaitBurials(g, 1)
}

func TestBurialGoesOnInAThrongAndAfterHundredsOfBodiesAreLost(t *testing.T) {
	g := cryptGame(t, "", `colony.handler "m:doom" { on = "tick", kind = "dwarf", run = function(self)
		if colony.tick() == 5 and self:tile()[1] >= 20 then self:hurt(1000) end
	end }
	colony.handler "m:pyre" { on = "tick", kind = "body", run = function(self)
		if colony.tick() == 8 and self.id % 50 ~= 0 then self:despawn() end
	end }`)
	g.CheckEvery = 1000
	g.Order("spawn dwarf 22,2 300", "spawn grave 6,2")
	for x := 8; x < 12; x++ {
		g.Order(fmt.Sprintf("spawn dwarf %d,2 1000", x))
	}
	g.Run(70)
	if failures := g.ScriptFailures(); len(failures) > 0 {
		t.Error(failures)
	}
}

func TestAnotherPeopleBuriesItsDead(t *testing.T) {
	g := cryptGame(t, `for _, dwarf in ipairs(colony.all "dwarf") do dwarf:become "m:elf" end`,
		`local elf = colony.declared("creature", "dwarf") elf.tags = nil colony.creature "m:elf" (elf)`)
	g.Order("kill Ada", "spawn grave 25,2")
	awaitBurials(g, 1)
	wantPhrases(t, feelings(g, "Cam"), "remembers Ada")
}

func TestTheLogNamesEachOfManyDead(t *testing.T) {
	g := testgame.Scenario(t, crypt, "")
	g.Order("spawn dwarf 12,2 6")
	var names []string
	for _, c := range g.Wait(0).Creatures {
		names = append(names, c.Name)
		g.Order("kill " + c.Name)
	}
	log := ""
	for _, entry := range g.Reloaded().Wait(1).Log {
		log += entry.Text + "\n"
	}
	wantPhrases(t, log, names...)
}
