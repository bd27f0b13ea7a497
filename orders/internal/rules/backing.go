package rules

import "slices"

// Backing limits what can be built in front of a back wall.
type Backing struct {
	Holds   []string // names and tags of what can be
	Refusal string   // a clause that says why nothing else can
}

// Refuses reports whether a backing, which may be nil, bars a blueprint. A nil one is never barred.
func (b *Backing) Refuses(blueprint *Blueprint) bool {
	return b != nil && blueprint != nil && !slices.ContainsFunc(b.Holds, blueprint.Is)
}
