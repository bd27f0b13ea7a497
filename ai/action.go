package ai

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Rank orders actions. Any weight at all in a higher rank beats every action of
// a lower one.
type Rank int

// The ranks, from the lowest.
const (
	Leisure Rank = iota
	Work
	Need
	Order
	Survival
)

var rankNames = []string{"leisure", "work", "need", "order", "survival"}

// String returns the word that an action's spec gives the rank by.
func (r Rank) String() string { return rankNames[r] }

// ActionSpec defines something that a mind can choose to do.
type ActionSpec struct {
	world.Declared
	Shown          string // its name in reports; by default its own
	Doing          string // completes "Ada is ..."
	Tags           []string
	Rank           string    // leisure, work, need, order or survival
	Weight         fixed.Num `range:"0,100"` // before its considerations
	Sensors        []Call    // what it looks for
	Considerations []Call    // the factors of its weight
	Tree           Call      // what it then does
	Committed      bool      // only a higher rank interrupts it
	Backoff        int       `range:"0,30000"` // ticks before it is tried again after a failure
	Cooldown       int       `range:"0,30000"` // the same, after a success
}

// TreeSpec defines a tree that other trees can use.
type TreeSpec struct {
	world.Declared
	Ports []string // the values that it shares with the tree that uses it
	Root  Call     `lua:"required"`
}

// Action is a compiled ActionSpec.
type Action struct {
	Name, Shown, Doing string // as in its spec
	Rank               Rank

	spec           ActionSpec
	index          int
	sensors        []sensor
	priorities     int             // a bit for that of each sensor
	considerations []consideration // those that read no sensor come first
	gates          int             // how many those are
	tree           tree
}

// Tagged reports whether the action has a tag.
func (a *Action) Tagged(tag string) bool { return slices.Contains(a.spec.Tags, tag) }

// consideration is one factor of an action's weight.
type consideration struct {
	input         Input
	low, high     fixed.Num // the inputs that count as 0 and 1
	atLow, atHigh fixed.Num // and what they score
	curve         Curve
	floor         fixed.Num // the least that it scores
	name          string
	source        string // file:line
	unless        string // says why it scores low
}

// Broken is what an input gives when it has failed. It scores 0 under any curve.
const Broken fixed.Num = math.MinInt32

func (k *consideration) score(c *Context) fixed.Num {
	switch x := k.input.Read(c); {
	case x == Broken:
		return 0
	case x <= k.low:
		return k.atLow
	case x >= k.high:
		return k.atHigh
	default:
		return k.scoreOf(x)
	}
}

func (k *consideration) scoreOf(x fixed.Num) fixed.Num {
	y := min(max(k.curve((x-k.low).Div(k.high-k.low)), 0), fixed.One)
	return k.floor + y.Mul(fixed.One-k.floor)
}

type compiler struct {
	minds *Minds
	trees []TreeSpec
	open  []string // the subtrees being compiled, outermost first
}

func (c *compiler) action(spec ActionSpec) (*Action, error) {
	a := &Action{
		Name: spec.Name, Shown: cmp.Or(spec.Shown, spec.Name), Doing: cmp.Or(spec.Doing, "busy: "+spec.Spoken()),
		Rank: Rank(slices.Index(rankNames, spec.Rank)), spec: spec, index: len(c.minds.actions),
	}
	if a.Rank < 0 {
		return a, spec.Blame(text.Unknown("rank", spec.Rank, rankNames))
	}
	if spec.Tree.Word == "" {
		return a, spec.Blame(errors.New("an action needs a tree"))
	}
	thinking, acting := c.scope(nil), c.scope(&a.tree)
	for _, call := range spec.Sensors {
		s, err := c.sensor(call, thinking)
		if err != nil {
			return a, err
		}
		// The tree gets a copy, which later sensing does not disturb.
		s.copy = acting.port(s.name).slot - 1
		acting.written[s.copy+1] = true
		a.sensors, a.priorities = append(a.sensors, s), a.priorities|1<<s.priority
	}
	for _, call := range spec.Considerations {
		k, senses, err := c.consideration(call, thinking)
		if err != nil {
			return a, err
		}
		if senses {
			a.considerations = append(a.considerations, k)
		} else {
			a.considerations = slices.Insert(a.considerations, a.gates, k)
			a.gates++
		}
	}
	return a, c.node(spec.Tree, acting)
}

func (c *compiler) scope(t *tree) *scope {
	return &scope{library: &c.minds.Library, ports: map[string]Port{}, tree: t, written: map[int]bool{}}
}

func (c *compiler) consideration(call Call, s *scope) (k consideration, senses bool, err error) {
	b := &Binder{call: call, scope: s}
	k, senses = c.bindConsideration(b, call.Word)
	return k, senses, b.finish()
}

// bindInput returns nil if there is no such word.
func (c *compiler) bindInput(b *Binder, word string) Input {
	if b.call.Script != nil {
		b.Late()
		return b.call.Script(b)
	}
	bind, err := c.minds.Inputs.find("input", word)
	if err != nil {
		b.call.Args = nil
		b.Fail(err)
		return nil
	}
	return bind(b)
}

func (c *compiler) bindConsideration(b *Binder, word string) (k consideration, senses bool) {
	k.name, k.input = word, c.bindInput(b, word)
	if k.input == nil {
		return k, false
	}
	k.source = b.call.Source
	k.low, k.high, k.floor = b.Number("min", 0), b.Number("max", fixed.One), b.Number("floor", 0)
	k.unless = b.Word("unless", "its "+world.Declared{Name: word}.Spoken()+" is against it")
	if b.call.Script != nil && !b.Given("unless") {
		k.unless = "the function at " + k.source + " is against it"
	}
	var err error
	k.curve, err = c.minds.Curves.find("curve", b.Word("curve", "rising"))
	b.Fail(err)
	if k.high-k.low <= 0 || k.high <= k.low || k.floor < 0 || k.floor > fixed.One {
		b.Fail(errors.New("max must be above min, and floor from 0 to 1"))
	} else if err == nil {
		k.atLow, k.atHigh = k.scoreOf(k.low), k.scoreOf(k.high)
	}
	return k, b.senses
}
