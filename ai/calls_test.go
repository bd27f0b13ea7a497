package ai_test

import (
	"colony/ai"
	"colony/internal/tools/testworld"
	"colony/world/fixed"
)

// The helpers here write actions about as briefly as a mod does.

func call(word string, args ...ai.Arg) ai.Call {
	return ai.Call{Word: word, Source: "test.lua:2", Args: args}
}

func branch(word string, children ...ai.Call) ai.Call { return over(call(word), children...) }

func over(parent ai.Call, children ...ai.Call) ai.Call {
	parent.Children = children
	return parent
}

func word(name, value string) ai.Arg { return ai.Arg{Name: name, Words: []string{value}} }

func number(name string, value int) ai.Arg { return ai.Arg{Name: name, Number: fixed.Int(value)} }

func action(name, rank string, tree ai.Call) ai.ActionSpec {
	return ai.ActionSpec{Declared: testworld.Named(name), Rank: rank, Weight: fixed.One, Tree: tree}
}
