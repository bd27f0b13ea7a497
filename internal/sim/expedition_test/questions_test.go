package expedition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/game/worldgen"
	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// askingMod lists the questions, and has events that set a scene for them.
const askingMod = `
colony.mod "scene" { api = 2 }
for _, id in ipairs(colony.ids("event")) do
  if id:find("base:ask_", 1, true) then print(id) end
end

-- The director and the goals are kept out of it.
for _, sort in ipairs { "event", "handler", "goal" } do
  for _, id in ipairs(colony.ids(sort)) do
    local fields = colony.declared(sort, id)
    if id:find("^base:") and (sort == "event" and not fields.only_fired or sort == "goal" or fields.on == "tick") then
      colony.extend(sort, id, function(scope) scope.sagas, scope.starts = nil, { "classic" } end)
    end
  end
end

local plenty = {
  stone = 60, wood = 20, meal = 20, ale = 12, plank = 4, coal = 6, copper_ore = 6, iron_ore = 5, gold_ore = 5, iron_bar = 5, gem = 2,
}
colony.event "scene:plenty" {
  only_fired = true,
  run = function()
    for item, count in pairs(plenty) do
      while colony.stock(item) < count do colony.spawn(item, colony.home(), 20) end
    end
  end,
}
colony.event "scene:end" { only_fired = true, run = function() colony.lose("It is over.") end }
colony.event "scene:cast" {
  only_fired = true,
  run = function()
    for _, kind in ipairs { "base:turncoat", "base:hound", "base:pack_goat" } do
      if colony.count(kind) == 0 then colony.spawn(kind, colony.home()) end
    end
    for _, creature in ipairs(colony.all("creature")) do
      if creature.hostile then creature:despawn() else creature:heal(100) end
    end
    for _, trait in ipairs { "agile", "base:cat_footed", "base:sleepless" } do colony.all("dwarf")[1]:gain(trait) end
  end,
}`

const meadowFloor = 3 // the row in which the dwarves stand

// meadow is an expedition of two dwarves on flat ground, with a hearth at column 30.
type meadow struct {
	*testgame.Game
	questions []string // the ids of their events
}

func newMeadow(t *testing.T, difficulty string, mods ...string) *meadow {
	t.Helper()
	m := &meadow{}
	options := sim.Options{Start: "delvers", Difficulty: difficulty, Layout: meadowPlan}
	options.Print = func(line string) {
		if _, id, found := strings.Cut(line, "base:ask_"); found && !slices.Contains(m.questions, "base:ask_"+id) {
			m.questions = append(m.questions, "base:ask_"+id)
		}
	}
	for i, mod := range append(mods, askingMod) {
		options.Mods = append(options.Mods, testgame.Write(t, fmt.Sprintf("mod%d.lua", i), mod))
	}
	m.Game = testgame.New(t, options)
	m.CheckEvery = 10
	t.Cleanup(func() {
		if failures := m.ScriptFailures(); len(failures) > 0 {
			t.Errorf("scripts failed: %q", failures)
		}
	})
	m.fire("scene:plenty")
	return m
}

func meadowPlan(catalog *world.Catalog) (worldgen.Plan, error) {
	plan := worldgen.Plan{
		Ground:    world.Ground{Width: 60, Height: 36},
		Creatures: []worldgen.Creature{{Kind: "dwarf", At: world.Pt(29, meadowFloor)}, {Kind: "dwarf", At: world.Pt(31, meadowFloor)}},
		Buildings: []worldgen.Building{{Kind: "hearth", At: world.Pt(30, meadowFloor)}},
	}
	ground := &plan.Ground
	for y := range ground.Height {
		name := "stone"
		if y <= meadowFloor {
			name = "air"
		}
		tile := slices.IndexFunc(catalog.Tiles(), func(tile *world.Tile) bool { return tile.Name == name })
		for range ground.Width {
			ground.Tiles = append(ground.Tiles, world.TileID(tile))
			ground.Backs = append(ground.Backs, 0)
			ground.Seen = append(ground.Seen, y <= meadowFloor+1)
		}
	}
	return plan, nil
}

func (m *meadow) fire(events ...string) {
	for _, event := range events {
		m.Order("fire " + event)
	}
	m.Run(11)
}

// card returns the only question that is open.
func (m *meadow) card() view.Question {
	open := m.View().Questions()
	if len(open) != 1 {
		m.Failf("%d questions are open, want one", len(open))
	}
	return open[0]
}

// choose answers the only open question with the option that has some text.
func (m *meadow) choose(text string) {
	q := m.card()
	i := slices.IndexFunc(q.Options, func(c view.Choice) bool { return strings.Contains(c.Text, text) })
	m.Order(fmt.Sprintf("answer %d %d", q.ID, i+1))
	m.Run(2)
}

// drain asks whatever is due until nothing is, takes the defaults, and returns the titles.
func (m *meadow) drain() (titles []string) {
	for {
		m.fire("base:any_question")
		m.Run(10)
		if len(m.View().Questions()) == 0 {
			return titles
		}
		q := m.card()
		titles = append(titles, q.Title)
		m.Order(fmt.Sprintf("answer %d %d", q.ID, q.Default))
	}
}

func (m *meadow) creatures(kind string) []view.ReportedCreature {
	return slices.DeleteFunc(m.Wait(0).Creatures, func(c view.ReportedCreature) bool { return c.Kind != kind })
}

func (m *meadow) countTiles(letter string) int {
	return strings.Count(strings.Join(m.Wait(0).Map, ""), letter)
}

func TestEveryOptionOfEveryQuestionRuns(t *testing.T) {
	const mostOptions = 4
	for number := 1; number <= mostOptions; number++ {
		t.Run(fmt.Sprint("option ", number), func(t *testing.T) {
			m := meadowWithPasts(t)
			m.fire("scene:cast")
			m.fire(m.questions...)
			m.Game = m.Reloaded()
			open := m.View().Questions()
			if len(open) != len(m.questions) || len(open) < 30 {
				t.Fatalf("%d of %d questions were asked", len(open), len(m.questions))
			}
			for i, q := range open {
				wantFairCard(t, q, mostOptions)
				if number > len(q.Options) {
					continue
				}
				m.fire("scene:plenty", "scene:cast")
				err := m.Try("answer %d %d", q.ID, number)
				if err != nil { // an earlier answer has sent away the one whom it is about
					testgame.WantError(t, q.Title, err, "is gone")
					m.fire(m.questions[i])
					again := m.View().Questions()
					m.Order(fmt.Sprintf("answer %d %d", again[len(again)-1].ID, number))
				}
			}
			m.Run(20)
			m.Game = m.Reloaded()
		})
	}
}

func wantFairCard(t *testing.T, q view.Question, mostOptions int) {
	t.Helper()
	if len(q.Options) < 3 || len(q.Options) > mostOptions || len(q.Text) > 210 || strings.Contains(q.Text, "{") {
		t.Errorf("%s has %d options, and the text %q", q.Title, len(q.Options), q.Text)
	}
	for _, option := range q.Options {
		if option.Hint == "" || len(option.Hint) > 100 || len(option.Text) > 30 || strings.Contains(option.Text+option.Hint, "{") {
			t.Errorf("%s has the option %q, with the hint %q", q.Title, option.Text, option.Hint)
		}
	}
}

func TestANewColonyHasManyQuestionsAndNoneTwice(t *testing.T) {
	titles := newMeadow(t, "normal").drain()
	count := len(titles)
	slices.Sort(titles)
	if count < 10 || len(slices.Compact(titles)) != count || !slices.Contains(titles, "A stranded goblin") {
		t.Errorf("it was asked %d: %q", count, titles)
	}
}

func TestNoQuestionIsAboutFoesInPeace(t *testing.T) {
	titles := newMeadow(t, "peaceful").drain()
	if len(titles) < 8 || slices.Contains(titles, "A stranded goblin") || slices.Contains(titles, "A wolf cub") {
		t.Errorf("it was asked %q", titles)
	}
}

func TestAModAddsAQuestionThatWaitsForItsCondition(t *testing.T) {
	m := newMeadow(t, "peaceful", `colony.event "riddle:ask_sphinx" {
		only_fired = true, when = function() return colony.stock("mithril_ore") > 0 end,
		run = function() colony.ask { title = "The sphinx", text = "Well?", options = { "Yes", "No" } } end,
	}`)
	if slices.Contains(m.drain(), "The sphinx") {
		t.Error("it was asked before its condition held")
	}
	m.Order("spawn mithril_ore 30,3")
	if titles := m.drain(); !slices.Equal(titles, []string{"The sphinx"}) {
		t.Errorf("got %q, want only the sphinx", titles)
	}
}

func TestAFedGoblinComesBackWithAGrievanceAndBetraysAColonyThatIgnoresIt(t *testing.T) {
	const sequel = "Snik has a grievance"
	m := newMeadow(t, "normal")
	m.fire("base:ask_stranded_goblin")
	m.choose("Feed it")
	if slices.Contains(m.drain(), sequel) || m.Wait(0).Who("Snik").Faction != "colony" {
		m.Failf("the sequel came at once, or Snik has not joined")
	}
	m.Game = m.Reloaded()
	m.Run(3000)
	for range 10 {
		m.fire("base:any_question")
	}
	m.Until("Snik turns", 1300, func(r testgame.Report) bool { return r.Who("Snik").Faction == "goblins" })
	m.fire("scene:end")
	r := m.Wait(1)
	if !strings.Contains(strings.Join(r.Chronicle, "\n"), "Snik was slighted") {
		t.Errorf("the chronicle is %q", r.Chronicle)
	}
}

func TestAnswersChangeTheMap(t *testing.T) {
	for _, test := range []struct {
		question, option, letter string
		want                     int
	}{
		{"dowser", "copper", "c", 10},
		{"dowser", "water", "~", 10},
		{"seed_pedlar", "Acorns", "T", 6},
	} {
		m := newMeadow(t, "peaceful")
		m.fire("base:ask_" + test.question)
		m.choose(test.option)
		m.Run(50)
		if got := m.countTiles(test.letter); got != test.want {
			m.Failf("%s: %d tiles of %s, want %d", test.option, got, test.letter, test.want)
		}
	}
}

func TestRobbingTheEnvoyBringsGoblinsAfterAWarning(t *testing.T) {
	m := newMeadow(t, "normal")
	m.fire("base:ask_bluff_called")
	m.choose("Rob")
	m.Run(550)
	early := len(m.creatures("goblin"))
	m.Run(70)
	if got := len(m.creatures("goblin")); early != 0 || got != 2 {
		m.Failf("%d goblins came early, and %d in all, want 2", early, got)
	}
}

func TestAMapShowsTheNextLayerAndDoesNotRouseItsGuardian(t *testing.T) {
	mod := testgame.Write(t, "map.lua", `colony.handler "map:go" { on = "start", run = function()
		colony.spawn("stone", colony.home(), 20)
		colony.fire("base:ask_surveyor")
	end }
	colony.handler "map:look" { on = "tick", every = 100, run = function()
		for _, guardian in ipairs(colony.all("base:guardian")) do
			if colony.seen(guardian) then colony.log("It is on the map.") end
		end
	end }`)
	m := &meadow{Game: testgame.New(t, sim.Options{Seed: 1, Start: "delvers", Mods: []string{mod}})}
	m.CheckEvery = 100
	m.Run(20)
	m.choose("Buy her notes")
	r := m.Wait(120)
	shown := slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return e.Text == "It is on the map." })
	roused := slices.ContainsFunc(r.Alerts, func(a view.ReportedAlert) bool { return strings.Contains(a.Text, "lair") })
	if !shown || roused {
		t.Errorf("the log is %v, and the alerts are %v", r.Log, r.Alerts)
	}
}

func TestAQuestionAllowsTimeToMakeWhatItCosts(t *testing.T) {
	m := newMeadow(t, "normal")
	for name, want := range map[string]int{"armourer": 5, "tomb": 2} {
		m.fire("base:ask_" + name)
		q := m.card()
		const minute = 60 * world.TicksPerSecond
		if got := (q.Expires - m.View().Tick() + minute/2) / minute; got != want {
			t.Errorf("%s allows %d minutes, want %d", q.Title, got, want)
		}
		m.Order(fmt.Sprintf("answer %d %d", q.ID, q.Default))
	}
}

func TestTemptingAnswersHaveTheirPrice(t *testing.T) {
	const tell = `colony.event "tell:traits" { only_fired = true, run = function()
		for _, trait in ipairs { "base:coughing", "base:overgrown", "base:stony", "base:resting" } do
			local dwarves = colony.all("dwarf")
			if dwarves[1]:is(trait) and dwarves[2]:is(trait) then colony.log("All are " .. trait) end
		end
	end }`
	for _, c := range []struct{ question, option, logged string }{
		{"pilgrim", "Nurse", "All are base:coughing"},
		{"witch", "green", "All are base:overgrown"},
		{"witch", "grey", "All are base:stony"},
		{"no_wood", "Send everyone", "All are base:resting"},
		{"old_camp", "Strip", "Wraiths are slow"},
		{"hot_work", "armoury", "Sparks drift"},
	} {
		m := newMeadow(t, "normal", tell)
		m.fire("base:ask_" + c.question)
		m.choose(c.option)
		m.fire("tell:traits")
		if !logHas(c.logged)(m.Wait(0)) {
			t.Errorf("%s, %s: %q is not logged", c.question, c.option, c.logged)
		}
	}
}

func TestTheDeadPartysWayIsABoon(t *testing.T) {
	m := newMeadow(t, "normal")
	m.fire("base:ask_old_camp")
	m.choose("their way")
	if title := m.card().Title; title != "A boon" {
		t.Errorf("the card is %q", title)
	}
}
