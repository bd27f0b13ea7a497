package view

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/lua/script"
	"colony/internal/sim/system"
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
	Lines   []string          `json:"lines"`   // what mods say of it, and of the named things that it holds

	Introduction []string `json:"introduction"` // of a person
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
// inspection can show decisions that came before it. Scores are no part of the game's state.
func (r Reader) KeepScores() {
	const minds = 100
	if r.systems.Colony.Sandbox {
		r.systems.Minds.WatchFirst(minds)
	}
}

// Inspect looks inside a living entity, which keeps its scores from then on.
func (r Reader) Inspect(id world.ID) (Inspection, bool) {
	s := r.systems
	if !s.World.Alive(id) {
		return Inspection{}, false
	}
	s.Minds.Watch(id)
	mind := s.Minds.Inspect(id)
	chosen := s.Minds.Doing(id)
	inspection := Inspection{
		Tick:    r.Tick(),
		Options: []InspectedOption{},
		Tree:    nonNil(s.Minds.Tree(id)),
		Slots:   slotData(s.World, mind.Slots),
		Memory:  scriptData(s.Scripts.Memory(id)),
		Storage: scriptData(s.Scripts.Storage()),
		Lines:   nonNil(slices.Concat(s.Scripts.Panels().Lines(id), slices.Concat(treasureLines(s, id)...))),
	}
	creature, _ := r.Creature(id)
	inspection.Introduction = nonNil(creature.Introduction)
	if chosen != nil {
		inspection.Action = chosen.Name
	}
	// The order is not by weight, so that rows keep their places while the game runs.
	slices.SortStableFunc(mind.Options, func(a, b ai.Weighed) int { return cmp.Compare(b.Action.Rank, a.Action.Rank) })
	for _, o := range mind.Options {
		option := InspectedOption{
			Option:         optionOf(o.Option, chosen),
			Weighed:        o.Tick,
			Considerations: []Score{},
			Sensors:        slotData(s.World, o.Sensors),
		}
		for _, c := range o.Considerations {
			option.Considerations = append(option.Considerations, Score{Name: c.Name, Source: c.Source, Score: c.Value})
		}
		inspection.Options = append(inspection.Options, option)
	}
	return inspection, true
}

// treasureLines has what mods say of each named thing that an entity holds, if they say anything.
func treasureLines(s *system.Set, id world.ID) (lines [][]string) {
	for _, item := range s.World.Held(id) {
		if s.World.Name(item) == "" {
			continue
		}
		if said := s.Scripts.Panels().Lines(item); len(said) > 0 {
			lines = append(lines, said)
		}
	}
	return lines
}

func scriptData(values []script.Datum) []Datum {
	data := []Datum{}
	for _, v := range values {
		data = append(data, Datum{Name: v.Path, Value: v.Value})
	}
	return data
}

func slotData(w *world.World, slots []ai.Slot) []Datum {
	data := []Datum{}
	for _, slot := range slots {
		data = append(data, Datum{Name: slot.Name, Value: describeValue(w, slot.Value)})
	}
	return data
}

func describeValue(w *world.World, v ai.Value) (words string) {
	tile, isTile := v.Tile()
	number, isNumber := v.Number()
	switch id := v.Entity(); {
	case isTile:
		words = "tile " + tile.String()
	case isNumber:
		words = number.String()
	case v.Empty():
		return "nothing"
	case w.Alive(id):
		words = fmt.Sprintf("%s (id %d) at %v", w.Title(id), id, w.Place(id))
	default:
		words = fmt.Sprintf("id %d, which is gone", id)
	}
	if ticks := v.Cost().Ticks(); ticks > 0 {
		words += fmt.Sprintf(", %d ticks away", ticks)
	}
	return words
}
