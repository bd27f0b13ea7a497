package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/ai"
	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

// fixture is a game with one mind, and words whose results a test sets and whose runs it logs.
type fixture struct {
	*testworld.Game
	mind  world.ID
	log   []string             // what the leaves have logged
	dials map[string]fixed.Num // what the input "dial" and the sensor "probe" find
	runs  map[string]int       // how often each probe has run
}

// newFixture gives the one mind every one of the actions.
func newFixture(t *testing.T, trees []ai.TreeSpec, actions ...ai.ActionSpec) *fixture {
	t.Helper()
	f, err := buildFixture(trees, actions...)
	if err != nil {
		t.Fatal(err)
	}
	f.mind = f.addMind(actions...)
	return f
}

func buildFixture(trees []ai.TreeSpec, actions ...ai.ActionSpec) (f *fixture, err error) {
	f = &fixture{dials: map[string]fixed.Num{}, runs: map[string]int{}}
	options := testworld.Options{Register: f.register, Actions: actions, Trees: trees}
	f.Game, err = testworld.Start(testworld.Draw("...."), options)
	return f, err
}

func (f *fixture) addMind(actions ...ai.ActionSpec) world.ID {
	id := f.Put("statue", pt(0, 0))
	for _, spec := range actions {
		f.Minds.Grant(id, f.action(spec.Name))
	}
	return id
}

func (f *fixture) action(name string) *ai.Action { return testworld.Must(f.Minds.Action(name)) }

func (f *fixture) doing(id world.ID) string {
	if action := f.Minds.Doing(id); action != nil {
		return action.Name
	}
	return "nothing"
}

// runLogged runs some ticks, and returns what was logged in each, separated by bars.
func (f *fixture) runLogged(ticks int) string {
	var logs []string
	for range ticks {
		f.log = nil
		f.Run(1)
		logs = append(logs, strings.Join(f.log, " "))
	}
	return strings.Join(logs, "|")
}

func (f *fixture) register(library *ai.Library) {
	library.Leaves.Add("act", func(b *ai.Binder) ai.Leaf {
		return actLeaf{f, b.Word("name", ""), b.Int("ticks", 1, 1), b.Flag("fails")}
	})
	library.Leaves.Add("say", func(b *ai.Binder) ai.Leaf {
		what := b.In("what")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			n, _ := c.Get(what).Number()
			f.log = append(f.log, fmt.Sprint(n))
			return ai.Success
		})
	})
	library.Leaves.Add("increase", func(b *ai.Binder) ai.Leaf {
		of := b.In("of")
		as := b.Out("as")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			n, _ := c.Get(of).Number()
			c.Set(as, ai.Number(n+fixed.One))
			return ai.Success
		})
	})
	library.Inputs.Add("dial", func(b *ai.Binder) ai.Input {
		name := b.Word("name", "")
		return ai.InputFunc(func(*ai.Context) fixed.Num { return f.dials[name] })
	})
	library.Sensors.Add("probe", func(b *ai.Binder) ai.Sensor {
		name := b.Word("as", "")
		return ai.SensorFunc(func(*ai.Context) ai.Value {
			f.runs[name]++
			if n, set := f.dials[name]; set {
				return ai.Number(n)
			}
			return ai.Value{}
		})
	})
	library.Leaves.Add("count_seekers", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(*ai.Context) ai.Status {
			for id := range f.All(world.Building) {
				for range f.Minds.Seeking(id) {
					f.log = append(f.log, "seeker")
				}
			}
			return ai.Success
		})
	})
}

// actLeaf logs its name on each of some ticks, and "-name" if it is halted.
type actLeaf struct {
	fixture *fixture
	name    string
	ticks   int
	fails   bool
}

func (leaf actLeaf) Tick(c *ai.Context) ai.Status {
	leaf.fixture.log = append(leaf.fixture.log, leaf.name)
	*c.Count++
	if int(*c.Count) < leaf.ticks {
		return ai.Running
	}
	return ai.Outcome(!leaf.fails)
}

func (leaf actLeaf) Halt(*ai.Context) { leaf.fixture.log = append(leaf.fixture.log, "-"+leaf.name) }

func succeeds(name string, ticks int) ai.Call {
	return call("act", word("name", name), number("ticks", ticks))
}

func fails(name string, ticks int) ai.Call {
	return call("act", word("name", name), number("ticks", ticks), number("fails", 1))
}

const forever = 30_000

// endless returns an action that never ends, weighed by the dial of its name.
func endless(name, rank string) ai.ActionSpec {
	spec := action(name, rank, succeeds(name, forever))
	spec.Considerations = []ai.Call{call("dial", word("name", name))}
	return spec
}
