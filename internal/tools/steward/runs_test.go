package steward_test

import (
	"colony/internal/sim/view"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/steward"
	"colony/internal/tools/testgame"
	"colony/world"
)

var (
	runSeeds   = flag.Int("runs.seeds", 0, "how many whole runs the steward plays")
	runFirst   = flag.Int("runs.first", 1, "the first of their seeds")
	runMinutes = flag.Int("runs.minutes", 240, "the game time after which a run is called off")
	runStyle   = flag.String("runs.style", "steward", "who plays: steward, plain, idle, rush or turtle")
	runSaves   = flag.String("runs.saves", "", "a folder to leave each run's last save in")
)

const ticksPerMinute = 60 * world.TicksPerSecond

// styles are the steward, and four ways of playing that ought to fail.
var styles = map[string]func(*testgame.Game){
	"steward": func(g *testgame.Game) { steward.GiveOrders(g) },
	"plain":   func(g *testgame.Game) { steward.GivePlainOrders(g) },
	"idle":    func(*testgame.Game) {},
	"rush":    rush,
	"turtle":  turtle,
}

// rush feeds the colony, and otherwise only digs straight for the bottom.
func rush(g *testgame.Game) {
	if g.Tick()%ticksPerMinute != 0 {
		return
	}
	o := g.Game.View().Overview()
	if g.Tick() == 0 {
		_ = g.Try("build farm %v %v", o.Home.Shift(-8, 0), o.Home.Shift(-1, 0))
	}
	_ = g.Try("harvest %v %v", o.Home.Shift(-40, -10), o.Home.Shift(40, 3))
	// Every twenty minutes it aims seven columns farther right.
	attempt := g.Tick() / ticksPerMinute / 20
	_ = g.Try("connect %d,%d", o.Home.X+3+7*attempt, o.Bounds.Max.Y-4)
}

// turtle moves into a room under the hearth, with farms and a hearth of its own,
// and walls up the way in.
func turtle(g *testgame.Game) {
	if g.Tick()%ticksPerMinute != 0 {
		return
	}
	home := g.Game.View().Overview().Home
	foot := home.Shift(2, 5)
	commandsByMinute := map[int][]string{
		0: {
			fmt.Sprintf("shaft %v %v", home.Shift(2, 1), foot),
			fmt.Sprintf("dig %v %v", foot.Shift(-14, -1), foot.Shift(14, 0)),
			fmt.Sprintf("harvest %v %v", home.Shift(-25, -10), home.Shift(25, 2)),
		},
		3: {
			fmt.Sprintf("build farm %v %v", foot.Shift(-10, 0), foot.Shift(-2, 0)),
			fmt.Sprintf("build hearth %v", foot.Shift(2, 0)),
			fmt.Sprintf("build kitchen %v", foot.Shift(3, 0)),
			fmt.Sprintf("build brewery %v", foot.Shift(6, 0)),
			fmt.Sprintf("build bed %v %v", foot.Shift(10, 0), foot.Shift(14, 0)), "keep food 12", "keep drink 10",
		},
		6: {fmt.Sprintf("remove %v", home)},
		7: {
			fmt.Sprintf("remove %v %v", home.Shift(2, 1), home.Shift(2, 2)),
			fmt.Sprintf("build wall %v %v", home.Shift(2, 1), home.Shift(2, 2)),
		},
	}
	for _, line := range commandsByMinute[g.Tick()/ticksPerMinute] {
		_ = g.Try("%s", line)
	}
}

func play(g *testgame.Game, minutes int) { playAs(g, styles["steward"], minutes) }

// playAs runs a colony until the game ends, or some minutes are up. It counts the
// dwarves who were lost, and lists the losses that came with no warning.
func playAs(g *testgame.Game, style func(*testgame.Game), minutes int) (lost int, unwarned []string) {
	const lookTicks = 100
	var living []view.Creature
	until := g.Tick() + minutes*ticksPerMinute
	for g.Tick() < until {
		if g.Tick()%lookTicks == 0 {
			o := g.Game.View().Overview()
			before := living
			living = slices.DeleteFunc(g.Game.View().Colonists(), func(c view.Creature) bool { return !c.Kind.Is("settler") })
			for _, c := range before {
				if slices.ContainsFunc(living, func(other view.Creature) bool { return other.ID == c.ID }) {
					continue
				}
				lost++
				if !warned(o.Log, c.Name, g.Tick()-lookTicks) {
					unwarned = append(unwarned, fmt.Sprintf("%s by tick %d", c.Name, g.Tick()))
				}
			}
			if o.Outcome != "playing" {
				break
			}
		}
		style(g)
		g.Run(1)
	}
	return lost, unwarned
}

var killedAmongOthers = regexp.MustCompile(`^[A-Z]\w+, .* others were killed by `)

// warned reports whether the log had bad news of a dwarf, or of its killer, in the ten
// minutes before the entry for its loss. It was alive at a tick.
func warned(log []world.Entry, name string, aliveAt int) bool {
	// A line may be about several: "Ada, Bor and Cam are drowning.", or "The mule and Ada ...".
	subjects := regexp.MustCompile(`^((\w+, )*(The [a-z ]+|\w+) and |(\w+, )+)?` + name + `\b`)
	about := func(e world.Entry) bool { return e.Tone == world.Bad && subjects.MatchString(e.Text) }
	for i, death := range slices.Backward(log) {
		// The line for many deaths names only the first three.
		if !about(death) && (death.Tick < aliveAt || !killedAmongOthers.MatchString(death.Text)) {
			continue
		}
		_, killer, killed := strings.Cut(strings.TrimSuffix(death.Text, "."), " killed by the ")
		return slices.ContainsFunc(log[:i], func(e world.Entry) bool {
			// A line that has been repeated has the time of its last repeat.
			earlier := (e.Tick < death.Tick || e.Times > 1) && e.Tick > death.Tick-10*ticksPerMinute
			return earlier && e.Tone == world.Bad && (strings.Contains(e.Text, name) || killed && strings.Contains(e.Text, killer))
		})
	}
	return false
}

// TestWholeRuns measures, and holds every run to the invariants. It plays only when
// -runs.seeds asks it to.
func TestWholeRuns(t *testing.T) {
	if *runSeeds == 0 {
		t.Skip("give -runs.seeds to play whole runs")
	}
	style := styles[*runStyle]
	if style == nil {
		t.Fatalf("there is no style %q", *runStyle)
	}
	for seed := *runFirst; seed < *runFirst+*runSeeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			g := testgame.New(t, sim.Options{Seed: uint64(seed)})
			g.CheckEvery = 5000
			lost, unwarned := playAs(g, style, *runMinutes)
			if len(unwarned) > 0 {
				t.Errorf("no warning came before the loss of %v", unwarned)
			}
			o := g.Game.View().Overview()
			t.Logf("seed %d: %s at minute %d, with %d dwarves alive and %d lost",
				seed, o.Outcome, o.Tick/ticksPerMinute, o.Population, lost)
			if *runSaves != "" {
				g.SaveAs(fmt.Sprintf("%s/%d.save", *runSaves, seed))
			}
		})
	}
}
