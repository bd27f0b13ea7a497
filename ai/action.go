package ai

import (
	"slices"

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
	Going          string // replaces Doing while the creature is on its way somewhere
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
	Name, Shown, Doing, Going string // as in its spec
	Rank                      Rank

	spec           ActionSpec
	index          int // in the order of definition
	sensors        []boundSensor
	priorities     priority // of all its sensors
	period         int      // divides the period of each medium-priority sensor; zero if there is none
	punctual       bool     // one of its sensors must keep its time, even in a crowd
	considerations []consideration
	// The first gates considerations are cheap, and read no sensor. They are scored before
	// the sensors run, and a zero among them spares running those.
	gates int
	tree  tree
}

// Tagged reports whether the action has a tag.
func (a *Action) Tagged(tag string) bool { return slices.Contains(a.spec.Tags, tag) }
