package tree

import (
	"cmp"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/world/fixed"
)

// weight makes the input that gives one child's weight.
type weight func(*ai.Binder) ai.Input

// OneOf is colony.one_of { {weight, node}, ... }: a random choice by weight.
func (b *Builder) OneOf(state *lua.LState) (lua.LValue, error) {
	var (
		children []ai.Call
		weights  []weight
	)
	err := b.env.Decoder.EachListed(state.Get(1), func(entry lua.LValue) error {
		pair, ok := entry.(*lua.LTable)
		if !ok || len(b.env.VM.Keys(pair)) != 2 {
			return errors.New("expected a weight and a node, as in { 3, colony.wait{} }")
		}
		weight, errWeight := b.toWeight(pair.RawGetInt(1))
		child, errChild := b.toCall(pair.RawGetInt(2))
		weights = append(weights, weight)
		children = append(children, child)
		return cmp.Or(errWeight, errChild)
	})
	if err == nil && len(children) == 0 {
		err = errors.New("there is nothing to choose from")
	}
	if err != nil {
		return nil, fmt.Errorf("colony.one_of: %w", err)
	}
	// One line may make many of these nodes, and each must draw its own numbers.
	source := b.env.VM.Where()
	file := callback.FileOf(source)
	b.choices[file]++
	purpose := fmt.Sprintf("one of %d in %s", b.choices[file], file)
	return b.newNode(newSwitch(source, b.env.drawInput(purpose, weights), children)), nil
}

// drawInput makes an input that draws the number of a child, from 1.
func (env *Env) drawInput(purpose string, weights []weight) func(*ai.Binder) ai.InputFunc {
	return func(binder *ai.Binder) ai.InputFunc {
		inputs := make([]ai.Input, len(weights))
		for i, weight := range weights {
			inputs[i] = weight(binder)
		}
		return func(c *ai.Context) fixed.Num {
			weightOf := func(i int) fixed.Num { return inputs[i].Read(c) }
			return fixed.Int(1 + callback.DrawByWeight(env.world.Dice(c.Self, purpose), len(inputs), weightOf))
		}
	}
}

func (b *Builder) toWeight(value lua.LValue) (weight, error) {
	if fn, ok := value.(*lua.LFunction); ok {
		f := b.env.Callbacks.Register(fn)
		return func(binder *ai.Binder) ai.Input { return b.env.bindInline(f, binder) }, nil
	}
	n, err := convert.ToFixed(value, convert.AnyWeight)
	constant := ai.InputFunc(func(*ai.Context) fixed.Num { return n })
	return func(*ai.Binder) ai.Input { return constant }, err
}
