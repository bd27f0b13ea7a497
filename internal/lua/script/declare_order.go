package script

import (
	"fmt"
	"slices"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// orderSpec defines a kind of order.
type orderSpec struct {
	orders.KindSpec
	Doing              string
	Applies, Why, Done *lua.LFunction
}

// ownOrder is the part of a kind of order that is not for the orders package.
type ownOrder struct {
	world.Declared
	doing              string
	applies, why, done *behaviour
}

func (r *Runtime) declareOrder(d world.Declared, value lua.LValue) error {
	spec := orderSpec{KindSpec: orders.KindSpec{Declared: d, Look: world.Look{Label: d.Spoken()}, Task: orders.Task{Work: 30}}}
	if err := decode(r, value, &spec); err != nil {
		return err
	}
	if keys := []rune(spec.Key); len(keys) > 1 || len(keys) == 1 && !unicode.IsGraphic(keys[0]) {
		return fmt.Errorf("key must be one character, not %q", text.Clip(spec.Key))
	}
	own := ownOrder{d, text.Clean(spec.Doing), r.behaviour(spec.Applies), r.behaviour(spec.Why), r.behaviour(spec.Done)}
	if own.applies != nil || own.why != nil {
		spec.Judge = own.judge
	}
	if own.why != nil {
		spec.Waits = own.waits
	}
	err := checkLook(&spec.Look)
	put(&r.Rules.Work.Kinds, spec.KindSpec)
	put(&r.orders, own)
	return err
}

const switchedOff = "The script that says when it can be done has been switched off."

func (o ownOrder) judge(p world.Point) (applies bool, waits string, err error) {
	if o.applies != nil {
		result, err := o.applies.peek(mayPeek, o.applies.runtime.fromPoint(p))
		if err != nil || !lua.LVAsBool(result) {
			return false, "", err
		}
	}
	if o.why == nil {
		return true, "", nil
	} else if o.why.failure != "" {
		return true, switchedOff, nil
	}
	result, err := o.why.peek(mayPeek, o.why.runtime.fromPoint(p))
	if err != nil {
		return false, "", err
	}
	waits, err = toReason(result)
	if err != nil {
		err = o.why.blameResult(err)
	}
	return true, waits, err
}

func (o ownOrder) waits(p world.Point) string {
	result, ok := o.why.run(invocation{licence: mayLook}, o.why.runtime.fromPoint(p))
	reason, err := toReason(result)
	if err != nil {
		o.why.misreturned(0, err)
	}
	if !ok || err != nil {
		return switchedOff
	}
	return reason
}

func toReason(value lua.LValue) (string, error) {
	if !lua.LVAsBool(value) {
		return "", nil
	}
	reason, err := expect[lua.LString](value, "a sentence, or nil")
	return asPhrase(string(reason)), err
}

func (r *Runtime) orderHandlers() (handlers []handler) {
	for _, o := range r.orders {
		if o.done != nil {
			handlers = append(handlers, handler{on: "work", word: o.Name, run: o.done})
		}
	}
	return handlers
}

// staffOrders gives each kind of order an action, unless one of its name has been
// declared. That is harvesting under another name, and whoever harvests does it.
func (r *Runtime) staffOrders() {
	minds := &r.Rules.Minds
	for _, o := range r.orders {
		if indexOf(minds.Actions, o.Name) >= 0 {
			continue
		}
		action := minds.Actions[indexOf(minds.Actions, string(orders.Harvest))] // the base game declares it
		action.Declared, action.Doing, action.Shown = o.Declared, o.doing, ""
		action.Sensors = slices.Clone(action.Sensors)
		for i, sensor := range action.Sensors {
			if j := slices.IndexFunc(sensor.Args, func(arg ai.Arg) bool { return arg.Name == "labour" }); j >= 0 {
				action.Sensors[i].Args = slices.Clone(sensor.Args)
				action.Sensors[i].Args[j].Words = []string{o.Name}
			}
		}
		minds.Actions = append(minds.Actions, action)
		for _, kind := range r.Rules.Kinds {
			if born := minds.Born[kind.Name]; slices.Contains(born, string(orders.Harvest)) {
				minds.Born[kind.Name] = append(slices.Clip(born), o.Name)
			}
		}
	}
}
