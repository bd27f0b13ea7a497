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

// stage is a game with one mind, and words that a test can steer and overhear.
type stage struct {
	*testworld.Game
	actor world.ID
	heard []string
	dials map[string]fixed.Num // what the input "dial" and the sensor "probe" find
	runs  map[string]int       // of each probe
}

// newStage gives the actor every one of the actions.
func newStage(t *testing.T, trees []ai.TreeSpec, actions ...ai.ActionSpec) *stage {
	t.Helper()
	s, err := setStage(trees, actions...)
	if err != nil {
		t.Fatal(err)
	}
	s.actor = s.cast(actions...)
	return s
}

func setStage(trees []ai.TreeSpec, actions ...ai.ActionSpec) (s *stage, err error) {
	s = &stage{dials: map[string]fixed.Num{}, runs: map[string]int{}}
	s.Game, err = testworld.Start(testworld.Draw("...."), testworld.Options{Teach: s.teach, Actions: actions, Trees: trees})
	return s, err
}

func (s *stage) cast(actions ...ai.ActionSpec) world.ID {
	id := s.Put("statue", pt(0, 0))
	for _, spec := range actions {
		s.Minds.Grant(id, s.action(spec.Name))
	}
	return id
}

func (s *stage) action(name string) *ai.Action { return testworld.Must(s.Minds.Action(name)) }

func (s *stage) doing(id world.ID) string {
	if action := s.Minds.Doing(id); action != nil {
		return action.Name
	}
	return "nothing"
}

// overhear runs some ticks, and returns what was said in each, set apart by bars.
func (s *stage) overhear(ticks int) string {
	var said []string
	for range ticks {
		s.heard = nil
		s.Run(1)
		said = append(said, strings.Join(s.heard, " "))
	}
	return strings.Join(said, "|")
}

func (s *stage) teach(library *ai.Library) {
	library.Leaves.Add("act", func(b *ai.Binder) ai.Leaf {
		return actLeaf{s, b.Word("name", ""), b.Int("ticks", 1, 1), b.Flag("fails")}
	})
	library.Leaves.Add("say", func(b *ai.Binder) ai.Leaf {
		what := b.In("what")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			n, _ := c.Get(what).Number()
			s.heard = append(s.heard, fmt.Sprint(n))
			return ai.Success
		})
	})
	library.Leaves.Add("increase", func(b *ai.Binder) ai.Leaf {
		of, as := b.In("of"), b.Out("as")
		return ai.LeafFunc(func(c *ai.Context) ai.Status {
			n, _ := c.Get(of).Number()
			c.Set(as, ai.Number(n+fixed.One))
			return ai.Success
		})
	})
	library.Inputs.Add("dial", func(b *ai.Binder) ai.Input {
		name := b.Word("name", "")
		return ai.InputFunc(func(*ai.Context) fixed.Num { return s.dials[name] })
	})
	library.Sensors.Add("probe", func(b *ai.Binder) ai.Sensor {
		name := b.Word("as", "")
		return ai.SensorFunc(func(*ai.Context) ai.Value {
			s.runs[name]++
			if n, set := s.dials[name]; set {
				return ai.Number(n)
			}
			return ai.Value{}
		})
	})
	library.Leaves.Add("count_seekers", func(*ai.Binder) ai.Leaf {
		return ai.LeafFunc(func(*ai.Context) ai.Status {
			for id := range s.All(world.Building) {
				for range s.Minds.Seeking(id) {
					s.heard = append(s.heard, "seeker")
				}
			}
			return ai.Success
		})
	})
}

// actLeaf says its name on each of some ticks, and "-name" if it is halted.
type actLeaf struct {
	*stage
	name  string
	ticks int
	fails bool
}

func (leaf actLeaf) Tick(c *ai.Context) ai.Status {
	leaf.heard = append(leaf.heard, leaf.name)
	*c.Count++
	if int(*c.Count) < leaf.ticks {
		return ai.Running
	}
	return ai.Outcome(!leaf.fails)
}

func (leaf actLeaf) Halt(*ai.Context) { leaf.heard = append(leaf.heard, "-"+leaf.name) }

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
