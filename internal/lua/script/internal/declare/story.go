package declare

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/story"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/world"
)

// eventSpec is the fields of colony.event.
type eventSpec struct {
	story.EventSpec
	Arrives          *string // nil if it is left out, and not if it is empty
	When, Run, OnEnd *lua.LFunction
}

func defaultEvent(d world.Declared) eventSpec {
	return eventSpec{EventSpec: story.EventSpec{Declared: d, From: "edge", Most: 30}}
}

func (b *builder) newEvent(spec eventSpec) (story.EventSpec, error) {
	e := spec.EventSpec
	switch {
	case spec.Arrives == nil && spec.Run == nil:
		return e, errors.New(`the field "arrives" is missing`)
	case spec.OnEnd != nil && len(e.Leaders)+len(e.Foes) == 0:
		return e, errors.New("on_end is called when the event's foes are gone, and it has none")
	}
	if spec.Arrives != nil {
		e.Arrives = *spec.Arrives
	}
	e.Condition = b.condition(spec.When)
	e.Arrived = b.onArrival(spec.Run)
	e.Ended = b.onArrival(spec.OnEnd)
	return e, nil
}

// condition returns nil for no function.
func (b *builder) condition(fn *lua.LFunction) func() bool {
	if fn == nil {
		return nil
	}
	return b.env.Callbacks.Register(fn).Holds
}

// effect returns nil for no function.
func (b *builder) effect(fn *lua.LFunction) func() {
	if fn == nil {
		return nil
	}
	f := b.env.Callbacks.Register(fn)
	return func() { f.Run(callback.Call{Access: callback.WriteWorld}) }
}

// onArrival returns nil for no function.
func (b *builder) onArrival(fn *lua.LFunction) func(story.Arrival) {
	if fn == nil {
		return nil
	}
	f := b.env.Callbacks.Register(fn)
	handles := func(ids []world.ID) lua.LValue {
		list := vm.NewList()
		for _, id := range ids {
			list.Append(b.env.Handles.Of(id))
		}
		return list
	}
	return func(arrival story.Arrival) {
		table := b.env.VM.State().NewTable()
		table.RawSetString("event", lua.LString(arrival.Event))
		table.RawSetString("tile", convert.FromPoint(arrival.At))
		table.RawSetString("foes", handles(arrival.Foes))
		table.RawSetString("migrants", handles(arrival.Migrants))
		table.RawSetString("visitors", handles(arrival.Visitors))
		f.Run(callback.Call{Access: callback.WriteWorld}, table)
	}
}

// goalSpec is the fields of colony.goal.
type goalSpec struct {
	story.GoalSpec
	Needs            *[]world.Amount // nil if it is left out, and not if it is empty
	When, Fails, Run *lua.LFunction
}

func defaultGoal(d world.Declared) goalSpec { return goalSpec{GoalSpec: story.GoalSpec{Declared: d}} }

func (b *builder) newGoal(spec goalSpec) (story.GoalSpec, error) {
	goal := spec.GoalSpec
	switch {
	case spec.Needs == nil && goal.Deeds == nil && spec.When == nil:
		return goal, errors.New(`the field "needs" is missing; a goal is met by "needs", "deeds" or "when"`)
	case goal.Loses != "" && spec.Fails == nil && goal.Lapses+goal.Lasts == 0:
		return goal, errors.New(`"loses" needs "lapses", "lasts" or "fails", to say when`)
	}
	if spec.Needs != nil {
		goal.Needs = *spec.Needs
	}
	goal.Condition = b.condition(spec.When)
	goal.Failed = b.condition(spec.Fails)
	goal.Met = b.effect(spec.Run)
	return goal, nil
}

// ScenarioGoals reads the list of goals in a scenario. Each may have an id.
func (r *Registry) ScenarioGoals(list lua.LValue, file string) (goals []story.GoalSpec, err error) {
	const idField = "id"
	err = r.decoder.EachListed(list, func(fields lua.LValue) error {
		spec := defaultGoal(world.Declared{Name: fmt.Sprintf("goal_%d", len(goals)+1), Source: file})
		if err := convert.Decode(r.decoder, fields, &spec, idField); err != nil {
			return err
		}
		if id := fields.(*lua.LTable).RawGetString(idField); id != lua.LNil {
			spec.Name = id.String()
		}
		switch {
		case !validID.MatchString(spec.Name):
			return fmt.Errorf("id: expected small letters, digits and underscores, not %q", text.Clip(spec.Name))
		case indexOf(goals, spec.Name) >= 0:
			return fmt.Errorf("id: another goal is called %q", spec.Name)
		case len(spec.Starts)+len(spec.Sagas) > 0:
			return errors.New("a scenario has no start or saga")
		}
		goal, err := r.builder.newGoal(spec)
		goals = append(goals, goal)
		return err
	})
	return goals, err
}

// boonSpec is the fields of colony.boon.
type boonSpec struct {
	story.BoonSpec
	When, Run *lua.LFunction
}

func defaultBoon(d world.Declared) boonSpec {
	return boonSpec{BoonSpec: story.BoonSpec{Declared: d, Label: text.Capital(d.Spoken())}}
}

func (b *builder) newBoon(spec boonSpec) (story.BoonSpec, error) {
	boon := spec.BoonSpec
	boon.Matters = b.condition(spec.When)
	boon.Gained = b.effect(spec.Run)
	return boon, nil
}
