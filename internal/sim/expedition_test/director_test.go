package expedition_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

const directorMinute = 600

// newsInLog matches a find, and the coming of a raid.
var newsInLog = regexp.MustCompile(`^A miner|old trap|(is|are) here|begun to dig|burst out`)

// directed is a mod whose start has the director, and settlers who need nothing and outlast any raid.
const directed = `
colony.creature "test:digger" { faction = "colony", tags = { "settler" }, toughness = 30000, glyph = "d", actions = { "dig" } }
colony.start "test:directed" { saga = "base:expedition", founders = { ["test:digger"] = 6 } }
`

// killRaiders has every foe die soon after it comes, by some means.
func killRaiders(means string) string {
	return `colony.handler "test:kill" { on = "tick", every = 50, kind = "creature", run = function(self)
		if self.hostile then self:hurt(10000, "died", nil, "` + means + `") end
	end }`
}

// atMinute runs some Lua once.
func atMinute(minute, code string) string {
	return `colony.event "test:at" { first = ` + minute + ` * 600, run = function() ` + code + ` end }`
}

// directedRun is a game under the director, with what the player has been shown.
type directedRun struct {
	*testgame.Game
	busy       bool
	raids      []announcedRaid
	questions  int
	longestGap int
}

type announcedRaid struct {
	tactic string
	tick   int
}

func newDirectedRun(t *testing.T, difficulty string, mods ...string) *directedRun {
	t.Helper()
	mod := testgame.Write(t, "directed.lua", directed+strings.Join(mods, "\n"))
	g := testgame.New(t, sim.Options{Seed: 3, Size: world.Pt(64, 40), Start: "test:directed", Difficulty: difficulty, Mods: []string{mod}})
	g.CheckEvery = directorMinute
	return &directedRun{Game: g}
}

// play runs for some minutes, with a reload in the middle.
func (d *directedRun) play(minutes int) *directedRun {
	const look = 200
	wasComing, lastNews := false, 0
	for d.Tick() < minutes*directorMinute {
		r := d.Wait(look)
		if d.Tick() == minutes/2*directorMinute {
			d.Game = d.Reloaded()
		}
		if d.busy && d.Tick()%directorMinute == 0 {
			d.digOneTile(r)
		}
		i := slices.IndexFunc(r.Alerts, func(a view.ReportedAlert) bool { return a.Kind == "coming" && raidTactic(a.Text) != "" })
		if i >= 0 && !wasComing {
			d.raids = append(d.raids, announcedRaid{raidTactic(r.Alerts[i].Text), d.Tick()})
			lastNews = d.Tick()
		}
		wasComing = i >= 0
		asked := len(r.Questions) + len(r.Answered)
		for _, e := range r.Log {
			if newsInLog.MatchString(e.Text) {
				lastNews = max(lastNews, e.Tick)
			}
		}
		if asked > d.questions {
			d.questions, lastNews = asked, d.Tick()
		}
		d.longestGap = max(d.longestGap, d.Tick()-lastNews)
	}
	return d
}

// digOneTile orders a little more of a trench beside home.
func (d *directedRun) digOneTile(r testgame.Report) {
	x := r.Home[0] - 12 + d.Tick()/directorMinute%24
	_ = d.Try("dig %d,%d", x, r.Home[1]+1) // some of these are refused, which leaves no long pause
}

func raidTactic(alert string) string {
	for _, tactic := range []string{"A war party", "Thieves", "Sappers", "Shrikes", "Drenchers", "Crawlers", "A ram"} {
		if strings.HasPrefix(alert, tactic) {
			return tactic
		}
	}
	return ""
}

func (d *directedRun) firstRaid(t *testing.T) int {
	t.Helper()
	if len(d.raids) == 0 {
		t.Fatal("no raid came")
	}
	return d.raids[0].tick
}

func TestTheDirectorPressesAnIdleColonyButNotAtOnce(t *testing.T) {
	idle := newDirectedRun(t, "harsh").play(12).firstRaid(t)
	busy := newDirectedRun(t, "harsh")
	busy.busy = true
	if worked := busy.play(12).firstRaid(t); idle < 7*directorMinute || idle > worked-directorMinute {
		t.Errorf("an idle colony was warned at tick %d, and a busy one at %d", idle, worked)
	}
}

func TestTheDirectorLetsAColonyBreatheAfterDeaths(t *testing.T) {
	disaster := atMinute("6", `for i = 1, 2 do colony.all("settler")[1]:remove("died") end`)
	spared := newDirectedRun(t, "normal").play(12).firstRaid(t)
	if shaken := newDirectedRun(t, "normal", disaster).play(22).firstRaid(t); shaken < spared+5*directorMinute {
		t.Errorf("it was warned at tick %d after two deaths, and at %d after none", shaken, spared)
	}
}

func TestNoRaidIsAnnouncedDuringAFight(t *testing.T) {
	duel := `colony.creature "test:guardian" { faction = "fire", fights = { "colony" }, toughness = 30000, glyph = "G" }
	colony.handler "test:duel" { on = "tick", every = 300, kind = "test:guardian", run = function(self)
		if colony.tick() < 14 * 600 then self:hurt(5, "died", colony.all("settler")[1]) end
	end }` + atMinute("5", `colony.spawn("test:guardian", colony.home())`)
	if warned := newDirectedRun(t, "normal", duel).play(16).firstRaid(t); warned < 14*directorMinute {
		t.Errorf("a raid was announced at tick %d", warned)
	}
}

func TestRaidsGoRoundTrapsAndNeverRepeatOrLeaveALongGap(t *testing.T) {
	d := newDirectedRun(t, "harsh", killRaiders("gravity")).play(56)
	if len(d.raids) < 6 || d.longestGap > 5*directorMinute+200 {
		t.Fatalf("the raids were %v, and the longest gap %d ticks", d.raids, d.longestGap)
	}
	goesRound := []string{"Sappers", "Shrikes", "Crawlers", "A ram"}
	for i, raid := range d.raids[1:] {
		last := d.raids[i].tactic
		if raid.tactic == last || !slices.Contains(goesRound, last) && !slices.Contains(goesRound, raid.tactic) {
			t.Errorf("%s came after %s had died in traps", raid.tactic, last)
		}
	}
}

func TestAPeacefulRunHasNoRaidAndNoLongGap(t *testing.T) {
	d := newDirectedRun(t, "peaceful").play(30)
	if len(d.raids) > 0 || d.longestGap > 5*directorMinute+200 {
		t.Errorf("the raids were %v, and the longest gap %d ticks", d.raids, d.longestGap)
	}
}

func TestAnIdleExpeditionIsAskedSixQuestionsAndFindsASeam(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 1, Start: "delvers", Difficulty: "peaceful"})
	g.CheckEvery = 10 * directorMinute
	r := g.Wait(28 * directorMinute)
	titles := map[string]bool{}
	for _, q := range r.Answered {
		titles[q.Title] = true
	}
	if len(titles) < 6 || !logHas("traces a seam")(r) {
		t.Errorf("the questions were %v, and the log %v", titles, r.Log)
	}
}

func TestCracksMarkTheDeepestDigUntilCrawlersCome(t *testing.T) {
	d := newDirectedRun(t, "normal", killRaiders("gravity"), `
		colony.handler "test:cracks" { on = "tick", every = 100, run = function()
			if not colony.due("base:raid_from_below") then return end
			local crack = colony.all("base:floor_crack")[1]
			colony.log(crack and "Cracked at " .. table.concat(crack:tile(), ",") .. "." or "Unmarked.")
		end }`)
	home := d.Wait(2).Home
	dug := fmt.Sprintf("%d,%d", home[0]+5, home[1]+1)
	d.Order("dig " + dug)
	for d.Tick() < 150*directorMinute {
		r := d.Wait(directorMinute)
		if logHas("Unmarked")(r) {
			d.Failf("the place is not marked")
		}
		if logHas("Crawlers burst")(r) {
			if !logHas("Cracked at " + dug)(r) {
				d.Failf("the cracks are not at %s: %v", dug, r.Log)
			}
			return
		}
	}
	t.Fatal("no crawlers came")
}
