package ai

import (
	"errors"
	"fmt"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

const (
	maxNodes    = 2000
	maxParallel = 30 // children of a parallel node, which each take a bit of its count
)

// branchWords are the nodes that are not leaves of the library.
var branchWords = []string{
	"sequence", "selector", "parallel", "repeating", "timeout", "invert", "condition", "switch", "decide", "subtree",
}

// IsBranch reports whether a word is part of the trees themselves, and not of a library.
func IsBranch(word string) bool { return slices.Contains(branchWords, word) }

// CheckWord returns an error unless word is a node, a sensor or one of alsoValid.
func (m *Minds) CheckWord(word string, alsoValid []string) error {
	_, isSensor := m.Sensors.byName[word]
	_, isLeaf := m.Leaves.byName[word]
	if isSensor || isLeaf || slices.Contains(branchWords, word) || slices.Contains(alsoValid, word) {
		return nil
	}
	_, err := m.Leaves.find("word", word, slices.Concat(branchWords, m.Sensors.names(), alsoValid)...)
	return err
}

// compileNode adds a call and its children to the scope's tree.
func (c *compiler) compileNode(call Call, s *scope) error {
	t := s.tree
	if len(t.nodes) >= maxNodes {
		return call.blame(fmt.Errorf("a tree can have at most %d nodes", maxNodes))
	}
	b := &Binder{call: call, scope: s}
	n, children, inner := c.bindNode(b)
	if err := b.finish(); err != nil {
		return err
	}
	if (n.kind == leafNode) != (len(children) == 0) {
		return call.blame(errors.New("a leaf takes no children, and any other node needs at least one"))
	}
	if n.kind.decorator() && len(children) > 1 {
		children = []Call{{Word: "sequence", Source: call.Source, Children: children}}
	}
	index := len(t.nodes)
	t.nodes = append(t.nodes, n)
	if inner != s { // a subtree
		c.enclosing = append(c.enclosing, n.word)
		defer func() { c.enclosing = c.enclosing[:len(c.enclosing)-1] }()
	}
	for _, child := range children {
		if err := c.compileNode(child, inner); err != nil {
			return err
		}
	}
	t.nodes[index].end = len(t.nodes)
	return nil
}

// bindNode returns a call's node, its children, and the scope that they see.
func (c *compiler) bindNode(b *Binder) (node, []Call, *scope) {
	n := node{word: b.call.Word}
	children := b.call.Children
	switch b.call.Word {
	case "sequence":
		n.kind = sequenceNode
	case "selector":
		n.kind = selectorNode
	case "parallel":
		n.kind = parallelNode
		n.limit = int32(b.Int("enough", len(children), 1))
		if len(children) > maxParallel || int(n.limit) > len(children) {
			b.Fail(fmt.Errorf("it can have %d children at most, and enough can be no more than it has", maxParallel))
		}
	case "repeating":
		n.kind = repeatNode
		n.limit = int32(b.Int("times", 0, 0))
	case "timeout":
		n.kind = timeoutNode
		n.limit = int32(b.Int("ticks", 100, 1))
	case "invert":
		n.kind = invertNode
	case "condition":
		k := c.bindConsideration(b, b.Word("input", ""))
		n.leaf = LeafFunc(func(c *Context) Status { return Outcome(k.score(c) > 0) })
	case "switch":
		n.kind = switchNode
		n.pick = c.bindInput(b, b.Word("input", ""))
	case "decide":
		k := c.bindConsideration(b, b.Word("input", ""))
		n.kind = switchNode
		// It picks child 1 if the consideration scores at all, and child 2 if not.
		n.pick = InputFunc(func(c *Context) fixed.Num { return fixed.One + Truth(k.score(c) == 0) })
		if len(children) > 2 {
			b.Fail(errors.New("it takes one child for yes, and at most one more for no"))
		}
	case "subtree":
		return c.bindSubtree(b)
	default:
		n.leaf = c.bindLeaf(b)
	}
	return n, children, b.scope
}

func (c *compiler) bindLeaf(b *Binder) Leaf {
	if b.call.Script != nil {
		script := b.call.Script(b)
		if b.call.Word == "sense" {
			return sensorLeaf(script, b.Out("as"))
		}
		return script
	}
	bind, err := c.library.Leaves.find("tree node", b.call.Word, branchWords...)
	if err != nil {
		b.failUnknown(err)
		return nil
	}
	return bind(b)
}

// bindSubtree gives a subtree a scope of its own, joined to the outer one only
// by its ports, so that two uses of it never share a slot by accident.
func (c *compiler) bindSubtree(b *Binder) (node, []Call, *scope) {
	spec, err := world.Find("tree", b.Word("tree", ""), c.trees, func(t TreeSpec) string { return t.Name })
	if err == nil && slices.Contains(c.enclosing, spec.Name) {
		err = fmt.Errorf("the tree %q contains itself", spec.Name)
	}
	if err != nil {
		b.failUnknown(err)
	}
	if len(b.call.Children) > 0 {
		b.Fail(errors.New("a subtree takes ports, not children"))
	}
	inner := newScope(c.library, b.scope.tree)
	inner.written = b.scope.written
	for _, name := range spec.Ports {
		inner.ports[name], _ = b.bind(name)
	}
	return node{kind: sequenceNode, word: spec.Name}, []Call{spec.Root}, inner
}

// checkTree compiles a tree on its own, so that its mistakes are found even if
// no action uses it.
func (c *compiler) checkTree(spec TreeSpec) error {
	s := newScope(c.library, new(tree))
	for _, name := range spec.Ports {
		s.markWritten(s.port(name))
	}
	return c.compileNode(spec.Root, s)
}
