package sim_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

var (
	dangerSeeds = flag.Int("danger.seeds", testgame.Size(1, 4), "how many worlds are given random dangers")
	dangerFirst = flag.Int("danger.first", testgame.Size(2, 1), "the first of their seeds")
	dangerTicks = flag.Int("danger.ticks", 3000, "how long each storm of danger lasts")
)

// dangerStorm brings random foes, floods, alarms, posts and direct orders to a generated world.
type dangerStorm struct {
	*testgame.Game
	dice     *world.Dice
	judge    *senseJudge
	machines bool
}

func newDangerStorm(t *testing.T, seed int) dangerStorm {
	t.Helper()
	g := testgame.New(t, sim.Options{Seed: uint64(seed), Size: world.Pt(96, 56), Difficulty: "peaceful"})
	g.OpenSandbox()
	g.CheckEvery = 500
	dice := world.NewDice(uint64(seed), "danger")
	home := g.View().Overview().Home
	for _, supply := range []string{"dwarf %v 2", "wood %v 100", "meal %v 30", "ale %v 30"} {
		g.Order("spawn " + fmt.Sprintf(supply, home))
	}
	for range dice.Between(1, 6) {
		g.Order(fmt.Sprintf("spawn %s %v", pick(dice, "club", "spear", "spear", "maul", "crossbow", "armour"), home))
	}
	return dangerStorm{g, dice, newSenseJudge(g), hasMachines(seed)}
}

// placeNear draws a tile that a dwarf can get to, within a range of distances from it.
func (s dangerStorm) placeNear(who view.Creature, least, most int) world.Point {
	here := world.TileAt(who.Pos)
	reach, _ := s.View().Reach(who.ID)
	reach = slices.DeleteFunc(reach, func(p world.Point) bool { return p.Distance(here) < least || p.Distance(here) > most })
	if len(reach) == 0 {
		return here
	}
	return pick(s.dice, reach...)
}

// randomCommands draws one happening.
func (s dangerStorm) randomCommands() []string {
	d := s.dice
	colonists := s.View().BriefColonists()
	who := pick(d, colonists...)
	foes := s.judge.foes
	one := func(format string, args ...any) []string { return []string{fmt.Sprintf(format, args...)} }
	if s.machines && d.Chance(15) {
		return defenceCommands(d, s.placeNear(who, 6, 25))
	}
	switch roll := d.Below(100); {
	case len(colonists) < 4:
		return one("spawn dwarf %v 2", s.View().Overview().Home)
	case roll < 20 && len(foes) < 5, s.judge.hits+s.judge.flights == 0 && s.Tick() > *dangerTicks/2:
		kind := pick(d, "goblin", "goblin", "archer", "archer", "shaman", "wolf", "bat", "troll", "imp", "boar", "spider")
		return one("spawn %s %v %d", kind, s.placeNear(who, 8, 30), d.Between(1, 2))
	case roll < 30 && len(foes) > 0:
		return one("kill %d", pick(d, foes...).ID)
	case roll < 35:
		at := s.placeNear(who, 8, 20)
		return one("fill %s %v 8", pick(d, "water", "water", "lava"), world.Span(at, at.Shift(1, -1)))
	case roll < 45:
		return one("alarm %s", pick(d, "on", "off", "off"))
	case roll < 53:
		return one("guard %v %s", s.placeNear(who, 0, 25).Around(1), pick(d, "", "red", "blue"))
	case roll < 61:
		return one("squad %s %d %d", pick(d, "red", "blue"), who.ID, pick(d, colonists...).ID)
	case roll < 69:
		return one("dismiss %s", pick(d, "", "", "red"))
	case roll < 77:
		return one("move %d %v", who.ID, s.placeNear(who, 3, 30))
	case roll < 84 && len(foes) > 0:
		return one("attack %d %s", pick(d, foes...).ID, pick(d, "", "", "red"))
	}
	at := s.placeNear(who, 4, 40)
	bottom := at.Shift(0, d.Between(3, 9))
	return []string{
		fmt.Sprintf("shaft %v", world.Span(at.Below(), bottom)),
		fmt.Sprintf("dig %v", world.Span(bottom, bottom.Shift(d.Between(-14, 14), -d.Below(3)))),
	}
}

func (s dangerStorm) runSecond(t *testing.T) {
	if s.dice.Chance(20) && len(s.View().BriefColonists()) > 0 {
		for _, line := range s.randomCommands() {
			err := s.Try("%s", line)
			if err == nil {
				t.Logf("tick %d: %s", s.Tick(), line)
				s.judge.noteCommand(line)
			}
		}
	}
	for range world.TicksPerSecond {
		s.Run(1)
		s.judge.observe()
	}
}

func TestStormOfDangerFindsNoFolly(t *testing.T) {
	for seed := *dangerFirst; seed < *dangerFirst+*dangerSeeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := newDangerStorm(t, seed)
			for s.Tick() < *dangerTicks {
				s.runSecond(t)
				if s.Tick() == *dangerTicks/2 {
					checkTwin(s.Game)
				}
			}
			t.Logf("%d hits, %d flights", s.judge.hits, s.judge.flights)
			if s.judge.hits+s.judge.flights == 0 {
				s.Failf("nobody was in danger, so the storm has shown nothing")
			}
		})
	}
}

// checkTwin fails unless a copy that is saved and loaded at every few ticks keeps step with
// one that is loaded once. The game itself is left as it is.
func checkTwin(g *testgame.Game) {
	straight, twin := g.Reloaded(), g.Reloaded()
	for range 5 {
		straight.Run(7)
		twin.Run(7)
		twin = twin.Reloaded()
	}
	if straight.Digest() != twin.Digest() {
		g.Failf("the twins differ")
	}
}
