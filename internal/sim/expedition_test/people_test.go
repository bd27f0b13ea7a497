package expedition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// pastsMod brings in Ada, who has every sort of past that a question can be about.
const pastsMod = `
colony.mod "past" { api = 2 }
colony.event "past:ada" {
  only_fired = true,
  run = function()
    local function person(name)
      local dwarf = colony.spawn("dwarf", colony.home())
      dwarf:rename(name)
      for _, tie in ipairs(dwarf:ties()) do dwarf:untie(tie.with) end
      return dwarf
    end
    local ada = person "Ada"
    for _, other in ipairs {
      { "Bor", "base:rival", "Fell out with Bor over a pie." }, { "Cam", "base:spouse", "Married Cam." },
      { "Dun", "base:apprentice", "Took Dun as an apprentice." }, { "Eli", "base:friend", "Became friends with Eli." },
    } do
      ada:tie(person(other[1]), other[2])
      ada:remember(other[3], 1)
    end
    ada:train("build", 125)
    ada:gain "base:one_legged"
    ada:remember("Lost a leg to the troll.", 2)
    colony.spawn("base:thunder_ring", 50, 3):rename "Stormsong"
    ada:remember("Made Stormsong, the thunder ring, of 3 wood and 1 gem.", 2)
    ada:set_epithet "the Trollslayer"
    ada:remember("Slew the troll.", 2)
    local goblin = colony.spawn("goblin", 58, 3)
    colony.entity("Eli"):hurt(1000, "was killed by a goblin", goblin)
    goblin:despawn()
  end,
}`

func meadowWithPasts(t *testing.T) *meadow {
	t.Helper()
	m := newMeadow(t, "normal", pastsMod)
	m.fire("past:ada")
	m.Order("set stone 2,1 8,3", "set air 3,2 7,3", "set door 8,3", "spawn bed 3,3")
	m.Run(1)
	m.Order("assign Ada 3,3")
	return m
}

// sheet returns all that is known of someone, as text.
func (m *meadow) sheet(name string) string {
	person, _ := m.View().Creature(m.Wait(0).Who(name).ID)
	return fmt.Sprint(person.Epithet, person.Traits, person.Thoughts, person.Ties, person.Skills)
}

func (m *meadow) story(name string) []string {
	person, _ := m.View().Creature(m.Wait(0).Who(name).ID)
	return person.Story
}

func TestQuestionsQuoteAPastAndLeaveAMark(t *testing.T) {
	type outcome struct{ who, has string } // on that one's sheet, or with no name in the log or the stock
	const loss = "Lost a friend: Eli was killed by a goblin."
	for name, c := range map[string]struct {
		quote    string
		outcomes []outcome // of each option
	}{
		"empty_place":    {loss, []outcome{{"Ada", "keeps the memory of Eli"}, {"Ada", "works for two"}, {"Ada", "friend"}, {"Ada", "gloomy"}}},
		"blood_debt":     {loss, []outcome{{"Ada", "sworn to avenge Eli"}, {"Ada", "implacable"}, {"Ada", "keeps the memory"}, {"Ada", "not listened"}}},
		"wager":          {"Fell out with Bor", []outcome{{"", "seam of iron"}, {"", "made their peace"}, {"Bor", "gloomy"}, {"Bor", "rival"}}},
		"anniversary":    {"Married Cam.", []outcome{{"Dun", "heartened"}, {"Cam", "devoted"}, {"", "2 rings"}, {"Cam", "not listened"}}},
		"old_wound":      {"Lost a leg", []outcome{{"", "1 peg leg"}, {"Ada", "fight 4"}, {"Ada", "gifted"}, {"Ada", "not listened"}}},
		"ballad":         {"Slew the troll.", []outcome{{"", "has joined"}, {"", "took time to think"}, {"", "3 gold bars"}, {"Ada", "Trollslayer"}}},
		"prentice_piece": {"Took Dun", []outcome{{"Dun", "build 5"}, {"Bor", "build 3"}, {"Dun", "not listened"}}},
		"collector":      {"Made Stormsong", []outcome{{"Bor", "craft 4"}, {"", "2 gold bars"}, {"", "6 steel bars"}, {"Ada", "heartened"}}},
		"bedroom_wall":   {"a bare bedroom", []outcome{{"Ada", "house proud"}, {"", "seam of gems"}, {"", "has joined"}, {"Ada", "not listened"}}},
	} {
		t.Run(name, func(t *testing.T) {
			for i, want := range c.outcomes {
				m := meadowWithPasts(t)
				m.fire("base:ask_" + name)
				q, before := m.card(), m.story("Ada")
				if !strings.Contains(q.Text, c.quote) || len(q.Options) != len(c.outcomes) {
					t.Fatalf("it has %d options, and says %q", len(q.Options), q.Text)
				}
				m.Order(fmt.Sprintf("answer %d %d", q.ID, i+1))
				got := fmt.Sprint(m.Wait(2).Log)
				for _, stock := range m.View().Stocks() {
					got += stock.String() + ", "
				}
				if want.who != "" {
					got = m.sheet(want.who)
				}
				if !strings.Contains(got, want.has) || slices.Equal(before, m.story("Ada")) {
					t.Errorf("%q: want %q in %s, and a new line in %q", q.Options[i].Text, want.has, got, m.story("Ada"))
				}
			}
		})
	}
}

func TestAQuestionAboutTwoLapsesWithEither(t *testing.T) {
	m := meadowWithPasts(t)
	m.fire("base:ask_wager")
	m.Order("kill Bor")
	m.Run(1)
	testgame.WantError(t, "an answer", m.Try("answer %d 2", m.card().ID), "Bor is gone")
}

func TestOnlyThoseWithAPastAreAskedAboutIt(t *testing.T) {
	const title = "An empty place"
	if slices.Contains(newMeadow(t, "normal").drain(), title) || !slices.Contains(meadowWithPasts(t).drain(), title) {
		t.Error("it is asked when nobody has died, or is not when a friend has")
	}
}

func TestGriefWaitsWhileTheForgeBurns(t *testing.T) {
	g := inHall(t, 3, "normal", testgame.Write(t, "vows.lua", `
		colony.event "vows:wed" { only_fired = true, run = function()
			local dwarves = colony.all "dwarf"
			for _, dwarf in ipairs(dwarves) do
				for _, tie in ipairs(dwarf:ties()) do dwarf:untie(tie.with) end
			end
			dwarves[1]:rename "Ada"
			dwarves[2]:rename "Bor"
			dwarves[1]:tie(dwarves[2], "base:spouse")
		end }
		colony.event "vows:win" { only_fired = true, run = function() colony.win "It is over." end }`))
	m := &meadow{Game: g.Game}
	g.light("The machines")
	m.fire("vows:wed")
	m.Order("kill Ada")
	m.Run(100)
	if sheet := m.sheet("Bor"); !strings.Contains(sheet, "furious") || strings.Contains(sheet, "for Ada") {
		t.Errorf("in the battle, Bor is %s", sheet)
	}
	m.fire("vows:win")
	m.Run(60)
	if sheet := m.sheet("Bor"); !strings.Contains(sheet, "grieves for Ada") {
		t.Errorf("after it, Bor is %s", sheet)
	}
}
