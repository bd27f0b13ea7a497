package declare

import (
	"errors"
	"fmt"
	"slices"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/event"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

func checkRecipe(recipe orders.RecipeSpec) (orders.RecipeSpec, error) {
	if recipe.Workshop == "" {
		return recipe, errors.New(`the field "workshop" is missing`)
	}
	recipe.Label = text.Clean(recipe.Label)
	recipe.About = text.Clean(recipe.About)
	return recipe, nil
}

// orderSpec defines a kind of order.
type orderSpec struct {
	orders.KindSpec
	Doing              string
	Applies, Why, Done *lua.LFunction
}

// scriptedOrder is the part of a kind of order that is not for the orders package.
// Each function may be nil.
type scriptedOrder struct {
	world.Declared
	doing              string
	applies, why, done *callback.Function
}

func defaultOrder(d world.Declared) orderSpec {
	return orderSpec{KindSpec: orders.KindSpec{
		Declared: d,
		Look:     world.Look{Label: d.Spoken()},
		Task:     orders.Task{Work: 30},
	}}
}

func (b *builder) addOrder(spec orderSpec) error {
	if keys := []rune(spec.Key); len(keys) > 1 || len(keys) == 1 && !unicode.IsGraphic(keys[0]) {
		return fmt.Errorf("key must be one character, not %q", text.Clip(spec.Key))
	}
	if err := cleanLook(&spec.Look); err != nil {
		return err
	}
	order := scriptedOrder{
		Declared: spec.Declared,
		doing:    text.Clean(spec.Doing),
		applies:  b.env.Callbacks.Register(spec.Applies),
		why:      b.env.Callbacks.Register(spec.Why),
		done:     b.env.Callbacks.Register(spec.Done),
	}
	if order.applies != nil || order.why != nil {
		spec.Judge = order.preview
	}
	if order.why != nil {
		spec.Waits = order.waitReason
	}
	put(&b.rules.Work.Kinds, spec.KindSpec)
	put(&b.orders, order)
	return nil
}

const switchedOff = "The script that says when it can be done has been switched off."

// preview says whether the order applies to a tile, and why it would wait there. It
// changes nothing, even if a script fails.
func (o scriptedOrder) preview(p world.Point) (applies bool, reason string, err error) {
	if o.applies != nil {
		result, err := o.applies.RunReadOnly(callback.ReadOnly, convert.FromPoint(p))
		if err != nil || !lua.LVAsBool(result) {
			return false, "", err
		}
	}
	if o.why == nil {
		return true, "", nil
	}
	if o.why.Failure() != "" {
		return true, switchedOff, nil
	}
	result, err := o.why.RunReadOnly(callback.ReadOnly, convert.FromPoint(p))
	if err != nil {
		return false, "", err
	}
	reason, err = convert.ToSentence(result)
	if err != nil {
		err = o.why.ResultError(err)
	}
	return true, reason, err
}

// waitReason says why an order that has been placed waits, or "". A script that
// fails here is switched off.
func (o scriptedOrder) waitReason(p world.Point) string {
	result, ok := o.why.Run(callback.Call{Access: callback.WriteMemory}, convert.FromPoint(p))
	reason, err := convert.ToSentence(result)
	if err != nil {
		o.why.RejectResult(0, err)
	}
	if !ok || err != nil {
		return switchedOff
	}
	return reason
}

// finishOrders gives each kind of order its handler, and an action unless one of its
// name has been declared.
func (b *builder) finishOrders() {
	handlers := &b.scripts.Handlers
	for _, order := range b.orders {
		if order.done != nil {
			handlers.Declared = append(handlers.Declared, event.OnWorkDone(order.Name, order.done))
		}
		if indexOf(b.rules.Minds.Actions, order.Name) < 0 {
			addOrderAction(b.rules, order)
		}
	}
}

// addOrderAction copies the harvest action for a kind of order, and gives the copy to
// every kind that harvests.
func addOrderAction(rules *Rules, order scriptedOrder) {
	const harvest = string(orders.Harvest)
	minds := &rules.Minds
	action := minds.Actions[indexOf(minds.Actions, harvest)] // the base game declares it
	action.Declared = order.Declared
	action.Doing = order.doing
	action.Shown = ""
	action.Sensors = slices.Clone(action.Sensors)
	for i, sensor := range action.Sensors {
		if j := slices.IndexFunc(sensor.Args, func(arg ai.Arg) bool { return arg.Name == "labour" }); j >= 0 {
			action.Sensors[i].Args = slices.Clone(sensor.Args)
			action.Sensors[i].Args[j].Words = []string{order.Name}
		}
	}
	minds.Actions = append(minds.Actions, action)
	for _, kind := range rules.Kinds {
		if actions := minds.Born[kind.Name]; slices.Contains(actions, harvest) {
			minds.Born[kind.Name] = append(slices.Clip(actions), order.Name)
		}
	}
}
