package life

import (
	"errors"
	"slices"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Rules is what creatures can be and feel.
type Rules struct {
	Creatures map[string]CreatureSpec // by the name of the kind
	Items     map[string]ItemSpec     // by the name of the kind
	Needs     []NeedSpec
	Traits    []TraitSpec
	Thoughts  []ThoughtSpec
	Wishes    []WishSpec
	Knacks    []KnackSpec // by bit
}

// CreatureSpec defines the life of a kind of creature.
type CreatureSpec struct {
	Toughness int `range:"1,30000"` // the damage that kills it
	Needs     []string
	Immune    []string // the fluids that do it no harm
	Names     *Names   // with these, it is a person: it has mood, skills, friends and wishes
}

// KnackSpec says who can use a type of path segment that not everyone can.
type KnackSpec struct {
	world.Declared
	Users []string // the names or tags of creatures and gear, and the names of traits
}

// Names are made of one part from each list.
type Names struct{ First, Last []string }

// Factor is a number that belongs to a need or to a labour.
type Factor struct {
	Name  string
	Value fixed.Num
}

// Effect is what a trait, a wound or a piece of gear does to a creature.
type Effect struct {
	Move  Agility
	Work  []Factor // multiplies the rate of each labour that it names
	Needs []Factor // multiplies how fast each need that it names grows
	Mood  int      `range:"-100,100"`
}

// Agility is added to a movement profile.
type Agility struct {
	Pace    fixed.Num `range:"-0.9,4"` // as a share of its speed
	Rise    int       `range:"-12,12"`
	Gap     int       `range:"-12,12"`
	Sprint  int       `range:"-12,12"`
	Fall    int       `range:"-99,99"`
	Grapple int       `range:"-24,24"`
}

// ItemSpec defines what an item does for a creature.
type ItemSpec struct {
	Relieves []Factor // what consuming one takes off each need
	Thought  string   // that it leaves
	Gear     *GearSpec
}

// GearSpec defines an item that is worn.
type GearSpec struct {
	Effect
	Slot  string `lua:"required"`
	Worth int    `range:"0,1000"` // dwarves fetch what is worth more than they have in its slot
}

// NeedSpec defines something that grows until it is met.
type NeedSpec struct {
	world.Declared
	Word    string    // for one who feels it badly: "hungry"
	PerDay  fixed.Num `range:"0,10000"`
	From    int       `range:"0,100"` // the level from which it adds its actions
	Actions []string
	Mood    int    `range:"-100,0"` // at its worst
	Kills   string // how it kills, if it does: "starved"
}

// TraitSpec defines something that a creature is born with, or a wound.
type TraitSpec struct {
	world.Declared
	Effect
	About    string
	Chance   int      `range:"0,100"` // the percentage born with it
	Excludes []string // traits that it is not born together with
	Lasts    int      `range:"0,1000000"` // ticks; 0 is for life
	Falls    int      `range:"0,100"`     // a fall that takes this percentage of health causes it
}

// ThoughtSpec defines something that lifts or lowers the mood for a while.
type ThoughtSpec struct {
	world.Declared
	Text  string
	Mood  int `range:"-100,100"`
	Lasts int `range:"1,1000000"`
}

// WishSpec defines something that a person can long for.
type WishSpec struct {
	world.Declared
	Text    string // completes "wishes for ..."
	Actions []string
}

func (l *Life) need(name string) (*NeedSpec, error) {
	return find("need", name, l.rules.Needs, func(s *NeedSpec) string { return s.Name })
}

func (l *Life) trait(name string) (*TraitSpec, error) {
	return find("trait", name, l.rules.Traits, func(s *TraitSpec) string { return s.Name })
}

func (l *Life) thought(name string) (*ThoughtSpec, error) {
	return find("thought", name, l.rules.Thoughts, func(s *ThoughtSpec) string { return s.Name })
}

func (l *Life) wishNamed(name string) (*WishSpec, error) {
	return find("wish", name, l.rules.Wishes, func(s *WishSpec) string { return s.Name })
}

func find[T any](what, name string, specs []T, nameOf func(*T) string) (*T, error) {
	pointers := make([]*T, len(specs))
	for i := range specs {
		pointers[i] = &specs[i]
	}
	return world.Find(what, name, pointers, nameOf)
}

// checkRules looks up every name in the rules.
func (l *Life) checkRules() error {
	var problems []error
	for _, kind := range l.world.Catalog().Kinds() {
		creature, item := l.rules.Creatures[kind.Name], l.rules.Items[kind.Name]
		problems = append(problems, kind.Blame(errors.Join(each(l.need, creature.Needs...), each(l.need, names(item.Relieves)...))))
		if n := creature.Names; n != nil && (len(n.First) == 0 || len(n.Last) == 0) {
			problems = append(problems, kind.Blame(errors.New("names needs a list of first parts and one of last parts")))
		}
		if item.Thought != "" {
			problems = append(problems, kind.Blame(each(l.thought, item.Thought)))
		}
		if item.Gear != nil {
			problems = append(problems, kind.Blame(l.checkEffect(item.Gear.Effect)))
		}
	}
	for _, spec := range l.rules.Needs {
		problems = append(problems, spec.Blame(each(l.minds.Action, spec.Actions...)))
	}
	for _, spec := range l.rules.Wishes {
		problems = append(problems, spec.Blame(each(l.minds.Action, spec.Actions...)))
	}
	for _, spec := range l.rules.Traits {
		problems = append(problems, spec.Blame(errors.Join(each(l.trait, spec.Excludes...), l.checkEffect(spec.Effect))))
	}
	for _, spec := range l.rules.Knacks {
		problems = append(problems, spec.Blame(l.checkUsers(spec.Users)))
	}
	return errors.Join(problems...)
}

func (l *Life) checkUsers(users []string) error {
	var valid []string
	for _, kind := range l.world.Catalog().Kinds() {
		valid = append(append(valid, kind.Name), kind.Tags...)
	}
	for _, spec := range l.rules.Traits {
		valid = append(valid, spec.Name)
	}
	for _, user := range users {
		if !slices.Contains(valid, user) {
			return text.Unknown("creature, gear, tag or trait", user, valid)
		}
	}
	return nil
}

func (l *Life) checkEffect(e Effect) error {
	for _, name := range names(e.Work) {
		if !slices.Contains(l.orders.Labours(), name) {
			return text.Unknown("labour", name, l.orders.Labours())
		}
	}
	return each(l.need, names(e.Needs)...)
}

func each[T any](lookUp func(string) (T, error), names ...string) error {
	for _, name := range names {
		if _, err := lookUp(name); err != nil {
			return err
		}
	}
	return nil
}

func names(factors []Factor) (names []string) {
	for _, f := range factors {
		names = append(names, f.Name)
	}
	return names
}

// factor returns the number with a name, or fallback.
func factor(factors []Factor, name string, fallback fixed.Num) fixed.Num {
	for _, f := range factors {
		if f.Name == name {
			return f.Value
		}
	}
	return fallback
}
