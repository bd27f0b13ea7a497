package script

import (
	"cmp"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// oneOf is colony.one_of { {weight, node}, ... }: a choice by lot.
func (r *Runtime) oneOf(l *lua.LState) (lua.LValue, error) {
	var (
		children []ai.Call
		weights  []func(*ai.Binder) ai.Input
	)
	err := r.eachListed(l.Get(1), func(entry lua.LValue) error {
		pair, ok := entry.(*lua.LTable)
		if !ok || len(r.vm.Keys(pair)) != 2 {
			return errors.New("expected a weight and a node, as in { 3, colony.wait{} }")
		}
		weight, errWeight := r.toWeight(pair.RawGetInt(1))
		child, errChild := r.toCall(pair.RawGetInt(2))
		weights, children = append(weights, weight), append(children, child)
		return cmp.Or(errWeight, errChild)
	})
	if err == nil && len(children) == 0 {
		err = errors.New("there is nothing to choose from")
	}
	if err != nil {
		return nil, fmt.Errorf("colony.one_of: %w", err)
	}
	// One line may make many of these, and each must draw for itself.
	r.lotteries++
	purpose := fmt.Sprint("one of ", r.lotteries)
	return r.node(switchOn(r.vm.Where(), func(b *ai.Binder) ai.InputFunc {
		inputs := make([]ai.Input, len(weights))
		for i, weight := range weights {
			inputs[i] = weight(b)
		}
		return func(c *ai.Context) fixed.Num {
			return fixed.Int(1 + drawByWeight(r.world.Dice(c.Self, purpose), len(inputs), func(i int) fixed.Num { return inputs[i].Read(c) }))
		}
	}, children)), nil
}

func (r *Runtime) toWeight(value lua.LValue) (func(*ai.Binder) ai.Input, error) {
	if fn, ok := value.(*lua.LFunction); ok {
		weigh := r.behaviour(fn)
		return func(b *ai.Binder) ai.Input { return weigh.bind(b) }, nil
	}
	n, err := toFixed(value, "0,32767")
	return func(*ai.Binder) ai.Input { return ai.InputFunc(func(*ai.Context) fixed.Num { return n }) }, err
}

// drawByWeight returns an index, or -1 if nothing has any weight.
func drawByWeight(dice *world.Dice, count int, weight func(int) fixed.Num) int {
	const fineness = 1 << 30
	chosen, total := -1, int64(0)
	for i := range count {
		// Each takes over with its share of the weight so far, which is a fair draw.
		if w := int64(weight(i)); w > 0 {
			total += w
			if int64(dice.Below(fineness)) < w*fineness/total {
				chosen = i
			}
		}
	}
	return chosen
}
