package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

const peopleHall = `
	XXXXXXXXXXXX
	X..........X
	X..........X
	XXXXXXXXXXXX`

const people = `needs = true, creatures = {
	{ kind = "dwarf", name = "Ada", at = {2, 2}, traits = { "stout", "cheerful" }, gear = { "steel_pick" } },
	{ kind = "dwarf", name = "Bor", at = {3, 2}, traits = { "agile" }, gear = { "grapple" }, health = 40 },
	{ kind = "dwarf", name = "Cam", at = {4, 2}, traits = { "gloomy", "swift" }, gear = { "spider_line" } },
	{ kind = "mule", at = {5, 2} },
}`

const pasts = `colony.handler "test:begin" { on = "start", run = function()
	local ada, bor, cam = unpack(colony.all("dwarf"))
	ada:train("dig", 50)
	bor:train("dig", 5)
	cam:train("build", 80)
	ada:set_epithet("the Bold")
	ada:tie(bor, "base:spouse")
	ada:remember("Slew the troll under the bridge at the third attempt.", 2)
	ada:remember("Had a nap.")
	ada:remember("Held the gate alone for a night and a day.", 2)
end }`

func peopled(t testing.TB, mods ...string) *testgame.Game {
	g := testgame.Scenario(t, peopleHall, people, mods...)
	g.Run(1)
	return g
}

func called(g *testgame.Game, name string) view.Creature {
	id, _ := g.View().Find(name)
	creature, _ := g.View().Creature(id)
	return creature
}

func faceOf(g *testgame.Game, name string) view.Portrait {
	portrait, _ := g.View().Portrait(called(g, name).ID)
	return portrait
}

func TestThreeLinesSayWhoSomeoneIs(t *testing.T) {
	g := peopled(t, pasts)
	lines := called(g, "Ada").Introduction
	if lines[0] != "Ada the Bold is a stout, cheerful dwarf, and good at digging." ||
		!strings.HasPrefix(lines[1], "Walks slowly. Is married to Bor.") ||
		lines[2] != "Slew the troll under the bridge at the third attempt. Held the gate alone for a night and a day." {
		t.Errorf("Ada is %q", lines)
	}
	if lines := called(g, "Bor").Introduction; !strings.HasPrefix(lines[1], "Hooks ledges 8 tiles off and leaps gaps of 4.") {
		t.Errorf("Bor is %q", lines)
	}
	if lines := called(g, "mule").Introduction; lines != nil {
		t.Errorf("the mule is %q", lines)
	}
}

func TestEachNewcomerHasAnOriginAndAFaceOfItsOwnForLife(t *testing.T) {
	g := peopled(t)
	g.Order("spawn dwarf 6,2 12")
	later := g.Reloaded()
	origins, faces := map[string]bool{}, map[view.Portrait]bool{}
	for _, c := range g.View().Colonists() {
		if c.Name == "" {
			continue
		}
		face := faceOf(g, c.Name)
		if origins[c.Introduction[2]] || faces[face] || face != faceOf(later, c.Name) || !slices.Equal(c.Introduction, called(later, c.Name).Introduction) {
			t.Errorf("%s is like another, or has changed: %q", c.Name, c.Introduction)
		}
		origins[c.Introduction[2]], faces[face] = true, true
	}
}

func TestAPortraitShowsGearWoundsAndMood(t *testing.T) {
	face := func(ada string) view.Portrait {
		fields := `needs = true, creatures = { { kind = "dwarf", name = "Ada", at = {2, 2}, ` + ada + ` } }`
		return faceOf(testgame.Scenario(t, peopleHall, fields, `colony.trait "test:low" { mood = -40 }`), "Ada")
	}
	plain := face("")
	for _, ada := range []string{
		`gear = { "armour" }`, `gear = { "grapple" }`, `traits = { "base:one_eyed" }`, `traits = { "base:one_legged" }`,
		`traits = { "test:low" }`, `health = 50`,
	} {
		if marked := face(ada); marked.Pixels == plain.Pixels || marked.ASCII == plain.ASCII {
			t.Errorf("%s does not show", ada)
		}
	}
}

func TestAModsPeopleHaveAPlainFaceOrTheirOwn(t *testing.T) {
	const imp = `colony.creature "test:imp" { faction = "colony", color = "#102030", names = { first = { "I" }, last = { "x" } } } `
	const own = `colony.portrait "test:face" { of = { "test:imp" }, colors = { a = { "#405060" } }, variants = { { pixels = "aA", ascii = "oo" } } }`
	face := func(mod string) view.Portrait {
		g := peopled(t, mod)
		g.Order("spawn test:imp 6,2")
		if lines := called(g, "Ix").Introduction; len(lines) != 3 || strings.Contains(fmt.Sprint(lines), "dwarf") {
			t.Errorf("the imp is %q", lines)
		}
		return faceOf(g, "Ix")
	}
	if cheek := face(imp).Pixels[7][6]; cheek.Color != "#102030" {
		t.Errorf("the plain face has %v", cheek)
	}
	var want view.Portrait
	want.Pixels[0][0], want.Pixels[0][1] = view.Pixel{Color: "#405060"}, view.Pixel{Color: "#405060", Dark: true}
	copy(want.ASCII[0][:], "oo")
	if got := face(imp + own); got != want {
		t.Errorf("its own face is %v", got)
	}
}

func TestColonistsAreSearchedAndSorted(t *testing.T) {
	g := peopled(t, pasts)
	for _, c := range []struct {
		search string
		order  view.RosterOrder
		want   string
	}{
		{"GRA", view.ByFit, "Cam Bor"}, {"grapple 9", view.ByFit, "Cam"}, {"gap 4", view.ByFit, "Bor"}, {"dig", view.ByFit, "Ada Bor"},
		{"agile, dig", view.ByFit, "Bor"}, {"pick", view.ByFit, "Ada"}, {"bold", view.ByFit, "Ada"}, {"am", view.ByFit, "Cam"},
		{"c", view.ByFit, "Cam Ada Bor"}, {"dig 99", view.ByFit, ""}, {"grapple", view.ByName, "Bor Cam"},
		{"dwarf", view.ByHealth, "Bor Ada Cam"}, {"dwarf", view.BySkill, "Cam Ada Bor"}, {"dwarf", view.BySpeed, "Cam Bor Ada"},
		{"dig", view.ByMood, "Bor Ada"},
	} {
		var names []string
		for _, match := range g.View().Search(c.search, c.order) {
			found, _ := g.View().Creature(match.ID)
			names = append(names, found.Name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%q by %q finds %q, want %q", c.search, c.order, got, c.want)
		}
	}
}

func crowd(b *testing.B) *testgame.Game {
	g := peopled(b)
	for range 10 {
		g.Order("spawn dwarf 6,2 1000")
	}
	return g
}

func BenchmarkSearchACrowd(b *testing.B) {
	g := crowd(b)
	for b.Loop() {
		g.View().Search("gap 2", view.ByName)
	}
}
