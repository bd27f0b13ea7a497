package script_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func baseGame(t *testing.T) *script.Runtime {
	t.Helper()
	base, err := script.Load(script.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return base
}

// takingEveryNewID is a mod for release 1 that declares, as its own, each id that the base game
// has taken since. Its things would do harm in the place of the base game's.
func takingEveryNewID(t *testing.T) string {
	t.Helper()
	const broken = `{ run = function() error "the base game has used this" end }`
	bodies := map[string][]string{
		"word":    {`colony.leaf %q ` + broken, `colony.input %q ` + broken, `colony.sensor %q ` + broken},
		"action":  {`colony.action %q { rank = "survival", tree = function() error "the base game has used this" end }`},
		"tree":    {`colony.tree %q { root = function() error "the base game has used this" end }`},
		"handler": {`colony.handler %q { on = "timer", run = function() end }`},
		"recipe":  {`colony.recipe %q { workshop = "carpenter", makes = { gem = 1 } }`},
		"segment": {`colony.segment %q { way = "blink", generate = function() end }`},
		"tally":   {`colony.tally %q { counts = "gem" }`},
		"event":   {`colony.event %q { arrives = "?", first = 9999999 }`},
		"goal":    {`colony.goal %q { text = "?", needs = { dig = 1 }, from = 9999999 }`},
		"order":   {`colony.action %q { tree = colony.succeed {} }`},
	}
	for _, sort := range []string{"tile", "item", "creature", "building", "missile", "component", "trait"} {
		bodies[sort] = []string{`colony.component %q {}`}
	}
	var mod strings.Builder
	for _, id := range baseGame(t).NewIDs() {
		declarations := bodies[id.Sort]
		if declarations == nil {
			declarations = []string{"colony." + id.Sort + " %q {}"}
		}
		for _, declaration := range declarations {
			fmt.Fprintf(&mod, declaration+"\n", id.ID)
		}
	}
	return mod.String()
}

// If this fails after a change to the base game, it writes a new id without double quotes,
// or uses the same word for something that is no id.
func TestTheBaseGamePlaysTheSameWithEveryNewIDYielded(t *testing.T) {
	const picture = "XXXXXXXXXXXXXXXXXXXXXXXX X......................X X......................X XXXXXXXXXXXXXXXXXXXXXXXX"
	const fields = `buildings = { { kind = "hearth", at = {2, 2} } }, commands = { "squad Band Ada Bor", "lead Ada" }, creatures = {
		{ kind = "dwarf", name = "Ada", at = {3, 2} }, { kind = "dwarf", name = "Bor", at = {9, 2}, gear = { "spear" } },
		{ kind = "dwarf", name = "Cid", at = {14, 2} }, { kind = "goblin", at = {20, 2} }, { kind = "wolf", at = {22, 2} } }`
	mod := takingEveryNewID(t)
	if !strings.Contains(mod, `colony.input "odds"`) || !strings.Contains(mod, `colony.action "follow"`) {
		t.Fatalf("the new ids are not all listed:\n%s", mod)
	}
	var creatures []string
	for _, source := range []string{"", mod} {
		g := testgame.Scenario(t, picture, fields, source)
		g.Run(100)
		g = g.Reloaded()
		shown, _ := json.Marshal(g.Wait(200).Creatures)
		wantNoFailures(t, g)
		creatures = append(creatures, strings.ReplaceAll(string(shown), "base:", ""))
	}
	if creatures[0] != creatures[1] {
		t.Errorf("without the mod:\n%s\nwith it:\n%s", creatures[0], creatures[1])
	}
	g := testgame.New(t, sim.Options{Seed: 1, Mods: []string{testgame.Write(t, "old.lua", mod)}})
	g.Run(10)
	wantNoFailures(t, g)
}

func TestAReleasedModsOwnIDsMeanItsOwnThings(t *testing.T) {
	var printed []string
	mod := testgame.Write(t, "old.lua", sayPrelude+`print "loading"
		colony.leaf "give_up" { settings = { how = "" }, run = function(_, board) say(board.how) end }
		colony.input "odds" { run = function() return 1 end }
		colony.action "follow" { cooldown = 999, considerations = { { input = "odds" } }, tree = colony.give_up { how = "gladly" } }
		colony.creature "duck" { actions = { "follow" } }`)
	room := testgame.Write(t, "room.lua", `return { map = "XXX\nX.X\nXXX", creatures = { { kind = "duck", at = {1, 1} } } }`)
	g := testgame.New(t, sim.Options{Scenario: room, Mods: []string{mod}, Print: func(line string) { printed = append(printed, line) }})
	g.Run(10)
	wantSaid(t, g, "gladly")
	if len(printed) != 1 {
		t.Errorf("it printed %q", printed)
	}
}

func TestANewerModReplacesTheBaseGamesNewThing(t *testing.T) {
	const probe = ` colony.handler "m:say" { on = "start", run = function()
		say(colony.declared("action", "follow").doing, colony.declared("action", "base:follow") ~= nil) end }`
	for mod, want := range map[string]string{
		`colony.action "follow" { doing = "mine", tree = colony.wait {} }`:                                     "mine true",
		"\ncolony.mod \"m\" { api = 2 }\ncolony.action \"follow\" { doing = \"mine\", tree = colony.wait {} }": "mine false",
		`colony.extend("action", "follow", { doing = "mine" })`:                                                "mine false",
	} {
		g := modded(t, market, "", mod+probe)
		g.Run(1)
		wantSaid(t, g, want)
	}
}

func TestAModsOwnWordBeatsEveryNewFunction(t *testing.T) {
	var early, leaves, late, want []string
	for _, name := range baseGame(t).NewFunctions() {
		early = append(early, "colony."+name+" {}")
		leaves = append(leaves, fmt.Sprintf(`colony.leaf "NS%s" { run = function() storage.n = (storage.n or 0) + 1 end }`, name))
		late = append(late, "colony."+name+"()")
	}
	want = append(want, fmt.Sprint(len(leaves)))
	action := func(nodes []string) string {
		return `colony.action "old:go" { cooldown = 999, tree = colony.sequence { ` + strings.Join(nodes, ", ") +
			`, function() say(storage.n) colony.ask { text = "And this?", options = { "Works" } } end } }
			colony.creature "old:duck" { actions = { "old:go" } } `
	}
	declared := strings.Join(leaves, "\n")
	for _, mod := range []string{
		strings.ReplaceAll(declared, "NS", "old:") + action(late),
		action(early) + strings.ReplaceAll(declared, "NS", ""),
	} {
		g := modded(t, market, `creatures = { { kind = "old:duck", at = {1, 1} } }`, mod)
		r := g.Wait(100)
		wantSaid(t, g, want...)
		if len(r.Questions) != 1 {
			t.Errorf("there are %d questions", len(r.Questions))
		}
	}
}

func TestANewFunctionThatIsCalledWronglyWhileLoadingSaysSo(t *testing.T) {
	for mod, want := range map[string]string{
		`colony.ask { text = "?", options = { "A" } }`:            "call it in a function that the game calls",
		`colony.ask { text = "?", options = { { text = "A" } } }`: "works only in a function that the game calls",
		`colony.start { founders = { dwarf = 2 } }`:               "takes a name",
	} {
		_, err := sim.New(sim.Options{Scenario: "sandbox", Mods: []string{testgame.Write(t, "m.lua", mod)}})
		testgame.WantError(t, mod, err, want)
	}
}

func TestTheBaseGameTakesBackAnIDThatAModLetsGo(t *testing.T) {
	g := testgame.Scenario(t, market, marketGoods, `colony.action "help" { tree = colony.wait {} }`)
	g.Run(10)
	loaded, err := sim.Load(g.Save(), sim.Options{Without: []string{"mod1"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range loaded.View().Report().Log {
		if strings.Contains(entry.Text, "help") {
			t.Errorf("the log says %q", entry.Text)
		}
	}
}

func TestTheBaseGameKeepsFreeTheIDsThatItWouldYieldTo(t *testing.T) {
	var mod strings.Builder
	for _, id := range baseGame(t).NewIDs() {
		if id.Sort != "word" {
			fmt.Fprintf(&mod, "assert(not colony.declared(%q, %[2]q), %[2]q)\n", id.Sort, "base:"+id.ID)
		}
	}
	testgame.Scenario(t, ".", "", mod.String())
}
