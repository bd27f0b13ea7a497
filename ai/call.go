package ai

import (
	"colony/world"
	"colony/world/fixed"
)

// Call is one use of a word: a node of a tree, a sensor or a consideration.
type Call struct {
	Word     string
	Source   string // file:line
	Args     []Arg
	Children []Call
	// Script, if set, stands in for a word of the library.
	Script func(*Binder) Script
}

// blame adds to an error the place where the call was written.
func (c Call) blame(err error) error {
	return world.Declared{Name: c.Word, Source: c.Source}.Blame(err)
}

// Script is code that can serve as any kind of word.
type Script interface {
	Sensor
	Input
	Leaf
}

// Arg is a named argument. Its value is Words, unless that is nil, and then Number.
type Arg struct {
	Name   string
	Words  []string
	Number fixed.Num
	Truth  bool // the number was written as true or false
}
