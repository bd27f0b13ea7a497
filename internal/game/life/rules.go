package life

import (
	"colony/world"
	"colony/world/fixed"
)

// Rules is what mods have declared about creatures. The specs are decoded from Lua by
// field name, so their field names are part of the Lua API.
type Rules struct {
	Creatures map[string]CreatureSpec // by the name of the kind
	Items     map[string]ItemSpec     // by the name of the kind
	Needs     []NeedSpec
	Traits    []TraitSpec
	Thoughts  []ThoughtSpec
	Wishes    []WishSpec
	Ties      []TieSpec
	Knacks    []KnackSpec // the index is the bit in nav.Profile.Knacks
}

// CreatureSpec defines the life of a kind of creature.
type CreatureSpec struct {
	Toughness  int `range:"1,30000"` // the damage that kills it
	Needs      []string
	Immune     []string     // the fluids that do it no harm
	NeverHeals bool         // by itself
	Names      *PersonNames // with these, it is a person: it has mood, skills, ties and wishes
	Origins    [][]string   // one phrase from each list makes a sentence
	Habits     []string
}

// KnackSpec says who can use a restricted type of path segment.
type KnackSpec struct {
	world.Declared
	Users []string // the names or tags of creatures and gear, and the names of traits
}

// Factor is a number for the need or the labour that it names.
type Factor struct {
	Name  string
	Value fixed.Num
}

// Effect is what a trait, a wound or a piece of gear does to a creature.
type Effect struct {
	Move   MoveModifier
	Work   []Factor  // multiplies the rate of each labour that it names
	Needs  []Factor  // multiplies how fast each need that it names grows
	Mood   int       `range:"-100,100"`
	Blows  int       `range:"-90,400"` // the percentage that is added to the damage of its weapon
	Knock  fixed.Num `range:"0,50"`    // the momentum that is added to its blows
	Immune []string  // the fluids that then do it no harm
}

// MoveModifier is added to a movement profile.
type MoveModifier struct {
	Pace    fixed.Num `range:"-0.9,4"` // the fraction of its speed that is added
	Rise    int       `range:"-12,12"`
	Gap     int       `range:"-12,12"`
	Sprint  int       `range:"-12,12"`
	Fall    int       `range:"-99,99"`
	Grapple int       `range:"-24,24"`
}

// ItemSpec defines what an item does for a creature.
type ItemSpec struct {
	Relieves []Factor // what consuming one takes off each need
	Thought  string   // what consuming one makes a person think
	Gear     *GearSpec
}

// GearSpec defines an item that is worn.
type GearSpec struct {
	Effect
	Slot    string `lua:"required"`
	Worth   int    `range:"0,1000"` // dwarves fetch what is worth more than they have in its slot
	OnlyFor string // the trait without which it is of no use
}

// NeedSpec defines a level, such as hunger, that grows until it is relieved.
type NeedSpec struct {
	world.Declared
	Word    string    // describes a creature with a high level: "hungry"
	PerDay  fixed.Num `range:"0,10000"`
	From    int       `range:"0,100"` // the level from which it grants its actions
	Actions []string
	Mood    int    `range:"-100,0"` // at a level of 100
	Kills   string // how it kills, if it does: "starved"
}

// TraitSpec defines something that a creature is born with, or a wound.
type TraitSpec struct {
	world.Declared
	Effect
	About    string
	Word     string   // an adjective for one who has it
	Chance   int      `range:"0,100"` // the percentage born with it
	Excludes []string // traits that no creature is born with as well as this one
	Lasts    int      `range:"0,1000000"` // ticks; 0 is for life
	Actions  []string // that it grants
	Falls    int      `range:"0,100"` // a fall that takes this percentage of health causes it
}

// ThoughtSpec defines something that raises or lowers the mood for a while.
type ThoughtSpec struct {
	world.Declared
	Text    string
	Mood    int      `range:"-100,100"`
	Lasts   int      `range:"1,1000000"`
	Stacks  int      `range:"1,20"` // how many a person can have, each about another subject
	Fades   bool     // to nothing, over the second half of its time
	Actions []string // that it grants while it lasts
}

// WishSpec defines something that a person can long for.
type WishSpec struct {
	world.Declared
	Text    string // completes "wishes for ..."
	Hint    string // how the player can grant it
	Lasts   int    `range:"1,1000000"` // ticks until it is given up
	Ignored string // the thought that giving it up leaves
	Actions []string
}

// TieSpec defines what one person can be to another.
type TieSpec struct {
	world.Declared
	Label       string   // what the other is: "master"
	Text        string   // completes "Ada ...": "is apprenticed to {who}"
	Counterpart string   // what the person then is to the other
	Most        int      `range:"1,12"` // that a person can have
	Actions     []string // that it grants
}

func (r *Rules) findTie(name string) (*TieSpec, error) {
	return findByName("tie", name, r.Ties, func(s *TieSpec) string { return s.Name })
}

func (r *Rules) findNeed(name string) (*NeedSpec, error) {
	return findByName("need", name, r.Needs, func(s *NeedSpec) string { return s.Name })
}

func (r *Rules) findTrait(name string) (*TraitSpec, error) {
	return findByName("trait", name, r.Traits, func(s *TraitSpec) string { return s.Name })
}

func (r *Rules) findThought(name string) (*ThoughtSpec, error) {
	return findByName("thought", name, r.Thoughts, func(s *ThoughtSpec) string { return s.Name })
}

func (r *Rules) findWish(name string) (*WishSpec, error) {
	return findByName("wish", name, r.Wishes, func(s *WishSpec) string { return s.Name })
}

// findByName is [world.Find], but returns a pointer into the list. Specs are compared
// by that pointer.
func findByName[T any](what, name string, list []T, nameOf func(*T) string) (*T, error) {
	pointers := make([]*T, len(list))
	for i := range list {
		pointers[i] = &list[i]
	}
	return world.Find(what, name, pointers, nameOf)
}

// factorOr returns the value of the factor with a name, or fallback if there is none.
func factorOr(factors []Factor, name string, fallback fixed.Num) fixed.Num {
	for _, f := range factors {
		if f.Name == name {
			return f.Value
		}
	}
	return fallback
}
