package sim

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/lua/script"
	"colony/world"
	"colony/world/fixed"
)

// Inspection is the inside of a creature or a building. No list in it is nil.
type Inspection struct {
	Tick    int               `json:"tick"`
	Action  string            `json:"action"` // that it is running; empty if none
	Options []InspectedOption `json:"options"`
	Tree    []ai.TreeLine     `json:"tree"`
	Slots   []Datum           `json:"slots"` // of the running tree
	Memory  []Datum           `json:"memory"`
	Storage []Datum           `json:"storage"` // of every mod
}

// InspectedOption is an action as it was last weighed, and what its sensors hold now.
type InspectedOption struct {
	Option
	Weighed        int     `json:"weighed"` // the tick; -1 if no scores were kept
	Considerations []Score `json:"considerations"`
	Sensors        []Datum `json:"sensors"`
}

// Score is what one consideration came to.
type Score struct {
	Name   string     `json:"name"`
	Source string     `json:"source"` // file:line
	Score  *fixed.Num `json:"score"`  // nil if it was not asked
}

// Datum is a named value, written for a person to read.
type Datum struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// KeepScores has a sandbox keep the scores of its first minds, so that an
// inspection can show decisions that came before it.
func (g *Game) KeepScores() {
	const minds = 100
	if g.systems.Colony.Sandbox {
		g.systems.Minds.WatchFirst(minds)
	}
}

// Inspect looks inside a living entity, which keeps its scores from then on.
// Those are no part of the game's state.
func (g *Game) Inspect(id world.ID) (Inspection, bool) {
	if !g.systems.World.Alive(id) {
		return Inspection{}, false
	}
	g.systems.Minds.Watch(id)
	mind, current := g.systems.Minds.Inspect(id), g.systems.Minds.Doing(id)
	inside := Inspection{
		Tick: g.Tick(), Options: []InspectedOption{}, Tree: append([]ai.TreeLine{}, g.systems.Minds.Tree(id)...),
		Slots: g.slots(mind.Slots), Memory: data(g.systems.Scripts.Memory(id)), Storage: data(g.systems.Scripts.Storage()),
	}
	// The order is not by weight, so that rows keep their places while the game runs.
	slices.SortStableFunc(mind.Options, func(a, b ai.Weighed) int { return cmp.Compare(b.Action.Rank, a.Action.Rank) })
	for _, o := range mind.Options {
		option := InspectedOption{Option: optionOf(o.Option, current), Weighed: o.Tick, Considerations: []Score{}, Sensors: g.slots(o.Sensors)}
		for _, k := range o.Considerations {
			option.Considerations = append(option.Considerations, Score{k.Name, k.Source, k.Value})
		}
		inside.Options = append(inside.Options, option)
	}
	if current != nil {
		inside.Action = current.Name
	}
	return inside, true
}

func optionOf(o ai.Option, current *ai.Action) Option {
	return Option{Action: o.Action.Name, Rank: o.Action.Rank.String(), Weight: o.Weight, Reason: o.Reason, Chosen: o.Action == current}
}

func data(kept []script.Datum) []Datum {
	all := []Datum{}
	for _, d := range kept {
		all = append(all, Datum{d.Path, d.Value})
	}
	return all
}

func (g *Game) slots(slots []ai.Slot) []Datum {
	all := []Datum{}
	for _, slot := range slots {
		all = append(all, Datum{slot.Name, g.describeValue(slot.Value)})
	}
	return all
}

func (g *Game) describeValue(v ai.Value) (words string) {
	tile, isTile := v.Tile()
	number, isNumber := v.Number()
	switch id := v.Entity(); {
	case isTile:
		words = "tile " + tile.String()
	case isNumber:
		words = number.String()
	case v.Empty():
		return "nothing"
	case g.systems.World.Alive(id):
		words = fmt.Sprintf("%s (id %d) at %v", g.systems.World.Title(id), id, g.systems.World.Place(id))
	default:
		words = fmt.Sprintf("id %d, which is gone", id)
	}
	if ticks := v.Cost().Ticks(); ticks > 0 {
		words += fmt.Sprintf(", %d ticks away", ticks)
	}
	return words
}
