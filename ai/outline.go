package ai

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
	c := &compiler{library: &m.Library}
	add := func(role Role, names []string, bind func(*Binder), given ...Arg) {
		for _, name := range names {
			b := &Binder{call: Call{Word: name, Args: given}, scope: newScope(c.library, new(tree))}
			bind(b)
			words = append(words, WordOutline{role, name, b.askedNames()})
		}
	}
	bindNode := func(b *Binder) { c.bindNode(b) }
	add(SensorRole, m.Sensors.names(), func(b *Binder) { m.Sensors.byName[b.call.Word](b) })
	add(InputRole, m.Inputs.names(), func(b *Binder) { c.bindInput(b, b.call.Word) })
	add(CurveRole, m.Curves.names(), func(*Binder) {})
	// A word that wraps an input or a sensor asks for its other arguments only if that one is valid.
	add(BranchRole, branchWords, bindNode, Arg{Name: "input", Words: []string{"time_of_day"}})
	add(LeafRole, m.Leaves.names(), bindNode, Arg{Name: "sensor", Words: sensorWithoutArguments(words)})
	return words
}

// sensorWithoutArguments names the first sensor that has no arguments of its own, if there is one.
func sensorWithoutArguments(words []WordOutline) []string {
	for _, word := range words {
		if word.Role == SensorRole && len(word.Arguments) == 0 {
			return []string{word.Name}
		}
	}
	return nil
}
