package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"colony/data"
	"colony/internal/game/story"
	"colony/internal/lua/script"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
	"colony/world/fixed"
)

func TestExtendChangesOnlyWhatItNames(t *testing.T) {
	t.Parallel()
	r, err := script.Load(script.Options{Mods: []string{
		testgame.Write(t, "one.lua", `
			colony.action "sing" { tree = colony.wait {} }
			colony.extend("creature", "dwarf", { actions = { "sing" }, move = { speed = 9 }, body = { material = "metal" } })
			colony.extend("building", "statue", { size = { 2, 3 } })`),
		testgame.Write(t, "two.lua", `
			colony.extend("creature", "dwarf", function(dwarf)
				table.remove(dwarf.actions, 1)
				dwarf.move.gap = dwarf.move.gap + 1
			end)`),
	}})
	if err != nil {
		t.Fatal(err)
	}
	kind := func(name string) world.KindSpec {
		return r.Rules.Kinds[slices.IndexFunc(r.Rules.Kinds, func(k world.KindSpec) bool { return k.Name == name })]
	}
	actions := r.Rules.Minds.Born["dwarf"]
	move := r.Rules.Profiles["dwarf"]
	for what, holds := range map[string]bool{
		"a list is added to":               slices.Contains(actions, "sing") && slices.Contains(actions, "haul"),
		"a function can take from a list":  !slices.Contains(actions, "dig"),
		"named fields are merged":          move.Speed == 9*fixed.One && move.Gap == 3 && move.Fall == 4,
		"a list of numbers is replaced":    kind("statue").Size == world.Pt(2, 3),
		"a look from restyle is kept":      kind("dwarf").Glyph != "",
		"a shared table is not changed":    r.Rules.Bodies["dwarf"].Material == "metal" && r.Rules.Bodies["mule"].Material == "flesh",
		"each mod is listed as overriding": r.Declarations()[1].Overrides && r.Declarations()[3].Mod == "two",
	} {
		if !holds {
			t.Errorf("it is not so that %s", what)
		}
	}
}

// The base game must be one that a mod could have written.
func TestAModCanDeclareAllOfTheBaseGameAgain(t *testing.T) {
	t.Parallel()
	base := filepath.Join(t.TempDir(), "copy")
	if err := os.CopyFS(base, data.Base()); err != nil {
		t.Fatal(err)
	}
	play := func(mods ...string) string {
		g := testgame.New(t, sim.Options{Seed: 3, Size: world.Pt(48, 40), Mods: mods})
		g.CheckEvery = 100
		g.Order("harvest 0,0 47,20")
		return fmt.Sprint(g.Wait(100).Report)
	}
	plain := play()
	copied := play(base)
	if plain != copied {
		t.Errorf("the game is\n%s\nand with a copy of itself as a mod,\n%s", plain, copied)
	}
}

func TestAMistakeInExtendIsNamed(t *testing.T) {
	t.Parallel()
	wantEachRefused(t, []mistake{
		{`colony.extend("dwarf", {})`, "takes a sort, a name and a change"},
		{`colony.extend("creture", "dwarf", {})`, `did you mean "creature"?`},
		{`colony.extend("creature", "dwraf", {})`, `did you mean "dwarf"?`},
		{`colony.extend("creature", "dwarf", { move = { sped = 1 } })`, `did you mean "speed"?`},
		{`colony.extend("creature", "dwarf", function(dwarf) dwarf.mvoe.speed = 1 end)`, "speed"},
		{`local loop = {} loop.move = loop colony.extend("creature", "dwarf", loop)`, `unknown field "move"`},
	})
}

func TestExtendingAWorldOrASagaDoesNotChooseIt(t *testing.T) {
	t.Parallel()
	r, err := script.Load(script.Options{Mods: []string{testgame.Write(t, "m.lua", `
		colony.world "m:plain" {
			size = { 64, 48 }, names = {}, layers = { { tile = "dirt" } }, floor = "bedrock", hearth = "hearth", founders = {},
		}
		colony.saga "m:tale" {
			difficulty = "normal", forge = { cold = "a", lit = "b", spark = "c", footing = "d", strength = 1, reach = 1, hold = 1 },
		}
		colony.extend("world", "m:plain", { floor = "stone" })
		colony.extend("world", "mountain", { floor = "ice" })
		colony.extend("saga", "deep_forge", { difficulty = "harsh" })`)}})
	if err != nil {
		t.Fatal(err)
	}
	start := r.Rules.Story.Starts[0]
	w := r.Rules.WorldOf(story.Opening{Start: start})
	saga := r.Rules.Story.SagaOf(start)
	if w.Name != "m:plain" || w.Floor != "stone" || saga.Name != "m:tale" {
		t.Errorf("the world is %s, on %s, and the saga is %s", w.Name, w.Floor, saga.Name)
	}
}
