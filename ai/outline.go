package ai

import "slices"

// Role is the place in an action that a word can take.
type Role string

// The roles of words.
const (
	SensorRole Role = "sensor"
	InputRole  Role = "input"
	CurveRole  Role = "curve"
	BranchRole Role = "branch"
	LeafRole   Role = "leaf"
)

// WordOutline is a word and the arguments that it asks for.
type WordOutline struct {
	Role      Role
	Name      string
	Arguments []string // sorted, without those that every sensor or consideration takes
}

// Outline lists every word that actions can be written in, so that a manual can be
// checked against it. It learns their arguments by binding each, and seeing what it asks for.
func (m *Minds) Outline() (words []WordOutline) {
	c := &compiler{minds: m}
	add := func(role Role, names []string, bind func(*Binder), given ...Arg) {
		for _, name := range names {
			b := &Binder{call: Call{Word: name, Args: given}, scope: c.scope(new(tree))}
			bind(b)
			words = append(words, WordOutline{role, name, slices.Compact(slices.Sorted(slices.Values(b.asked)))})
		}
	}
	bindNode := func(b *Binder) { c.bindNode(b) }
	add(SensorRole, m.Sensors.names(), func(b *Binder) { m.Sensors.byName[b.call.Word](b) })
	add(InputRole, m.Inputs.names(), func(b *Binder) { c.bindInput(b, b.call.Word) })
	add(CurveRole, m.Curves.names(), func(*Binder) {})
	// A word that holds an input or a sensor asks no further unless it is given one.
	add(BranchRole, branchWords, bindNode, Arg{Name: "input", Words: []string{"time_of_day"}})
	add(LeafRole, m.Leaves.names(), bindNode, Arg{Name: "sensor", Words: plainSensor(words)})
	return words
}

// plainSensor names the first sensor that has no arguments of its own, if there is one.
func plainSensor(words []WordOutline) []string {
	for _, word := range words {
		if word.Role == SensorRole && len(word.Arguments) == 0 {
			return []string{word.Name}
		}
	}
	return nil
}
