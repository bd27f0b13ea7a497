package ai_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
)

var segmentTypes = []string{
	"walk", "ladder", "rope", "drop", "jump_up", "jump_across", "sprint", "grapple", "portal", "lift", "flight",
}

// performer sends creatures along routes in one game, one at a time.
type performer struct {
	*testing.T
	game     *testworld.Game
	landings *[]world.Event
}

func newPerformer(t *testing.T, game *testworld.Game) performer {
	return performer{t, game, game.Record(physics.Landed)}
}

// perform returns the ticks that a creature takes over some steps. The test
// fails unless it takes exactly those steps, unhurt.
func (t performer) perform(profile nav.Profile, steps []nav.Step) (ticks int) {
	const longest = 20_000
	g := t.game
	goal := steps[len(steps)-1].To
	id := g.PutWalker(profile, steps[0].From)
	defer g.Settle()
	defer g.Remove(id, "test")
	g.Walkers.Follow(id, slices.Clone(steps))
	var trace []string
	fail := func(problem string) {
		step := steps[0]
		t.Fatalf("%s in the %s (variant %d) from A to B, under gravity %v\n%+v\nby way of %v%s",
			problem, step.Type.Name, step.Variant, g.Physics.Gravity(), profile,
			trace[max(0, len(trace)-20):], testworld.Picture(g.World, step.From, step.To))
	}
	for ; !g.Walkers.At(id, goal) || len(g.Walkers.Ahead(id)) > 0; ticks++ {
		*t.landings = nil
		g.Run(1)
		trace = append(trace, fmt.Sprint(g.Pos(id)))
		if slices.ContainsFunc(*t.landings, func(e world.Event) bool { return nav.Hurts(e.Amount, profile.Fall) }) {
			fail("hurt")
		}
		if ticks > longest {
			fail("stuck")
		}
		ahead := g.Walkers.Ahead(id)
		if len(ahead) == 0 && g.Physics.Footing(id) == goal {
			continue // it is settling in the middle of the last tile
		}
		taken := len(steps) - len(ahead)
		if len(ahead) == 0 || taken < 0 || !slices.Equal(ahead, steps[taken:]) {
			fail("gave up")
		}
		steps = steps[taken:]
	}
	return ticks
}

// minimalProfile returns a profile of the same build that can only just meet some demands.
func minimalProfile(p nav.Profile, d nav.Demands) nav.Profile {
	p.Rise = int(d.Rise)
	p.Gap = int(d.Gap)
	p.Sprint = int(d.Sprint)
	p.Fall = int(d.Fall)
	p.Grapple = int(d.Grapple)
	if p.Sprint > 0 {
		p.Gap = 1 // with no rise and no gap, it would never jump
	}
	return p
}

func stepsOf(segment nav.Segment) (steps []nav.Step) {
	for i, to := range segment.Tiles[1:] {
		steps = append(steps, nav.Step{Type: segment.Type, From: segment.Tiles[i], To: to, Variant: segment.Variant})
	}
	return steps
}

func TestEverySegmentIsPerformedByACreatureThatBarelyQualifies(t *testing.T) {
	met := map[string]int{}
	testworld.EachSeed(t, 16, func(t *testing.T, dice *world.Dice) {
		g := testworld.Random(dice)
		able := testworld.RandomProfile(dice)
		runner := newPerformer(t, g)
		for _, segment := range g.Graph.For(able).Segments(g.Bounds()) {
			able.Speed = testworld.RandomProfile(dice).Speed
			runner.perform(minimalProfile(able, segment.Demands), stepsOf(segment))
			if segment.TwoWay {
				slices.Reverse(segment.Tiles)
				runner.perform(minimalProfile(able, segment.Demands), stepsOf(segment))
			}
			met[segment.Type.Name]++
		}
	})
	for _, name := range segmentTypes {
		if met[name] == 0 {
			t.Errorf("no segment of the type %s was met", name)
		}
	}
	t.Log(met)
}

func TestRoutesTakeAboutAsLongAsEstimated(t *testing.T) {
	var percents []int
	testworld.EachSeed(t, 30, func(t *testing.T, dice *world.Dice) {
		g := testworld.Random(dice)
		runner := newPerformer(t, g)
		for range 3 {
			profile := testworld.RandomProfile(dice)
			tiles := testworld.RestingTiles(g.World, g.Graph.For(profile))
			for range 10 {
				from, to := testworld.Pick(dice, tiles...), testworld.Pick(dice, tiles...)
				steps, cost, _ := g.Graph.For(profile).Route(from, to, nil)
				if len(steps) == 0 {
					continue
				}
				took := runner.perform(profile, steps)
				estimate := cost.Ticks()
				// The wait for a lift is only known on average.
				if slices.ContainsFunc(steps, func(s nav.Step) bool { return s.Type.Move == nav.Lift }) {
					continue
				}
				if slack := estimate*2/5 + 4; took < estimate-slack || took > estimate+slack {
					t.Errorf("A to B took %d ticks, not %d\n%+v%s",
						took, estimate, profile, testworld.Picture(g.World, from, to))
				}
				if estimate >= 30 {
					percents = append(percents, 100*took/estimate)
				}
			}
		}
	})
	slices.Sort(percents)
	n := len(percents)
	t.Logf("%d routes of 3 s or more took %d%% to %d%% of their estimates; nine in ten %d%% to %d%%; median %d%%",
		n, percents[0], percents[n-1], percents[n/20], percents[n-1-n/20], percents[n/2])
}
