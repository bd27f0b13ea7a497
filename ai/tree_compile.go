package ai

import (
	"errors"
	"fmt"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

const (
	mostNodes    = 2000
	mostParallel = 30
)

// branchWords are the nodes that are not leaves of the library.
var branchWords = []string{"sequence", "selector", "parallel", "repeating", "timeout", "invert", "condition", "switch", "decide", "subtree"}

// IsBranch reports whether a word is part of the trees themselves, and not of a library.
func IsBranch(word string) bool { return slices.Contains(branchWords, word) }

// CheckWord returns an error unless word is a node or a sensor.
func (m *Minds) CheckWord(word string, alsoValid []string) error {
	if valid := slices.Concat(branchWords, m.Sensors.names(), alsoValid); !slices.Contains(valid, word) {
		_, err := m.Leaves.find("word", word, valid...)
		return err
	}
	return nil
}

// node adds a call and its children to the scope's tree.
func (c *compiler) node(call Call, s *scope) error {
	t, b := s.tree, &Binder{call: call, scope: s}
	if len(t.nodes) >= mostNodes {
		return call.blame(fmt.Errorf("a tree can have at most %d nodes", mostNodes))
	}
	n, children, inner := c.bindNode(b)
	if err := b.finish(); err != nil {
		return err
	}
	if (n.kind == leafNode) != (len(children) == 0) {
		return call.blame(errors.New("a leaf takes no children, and any other node needs at least one"))
	}
	if n.kind >= repeatNode && len(children) > 1 {
		children = []Call{{Word: "sequence", Source: call.Source, Children: children}}
	}
	index := len(t.nodes)
	t.nodes = append(t.nodes, n)
	if inner != s {
		c.open = append(c.open, n.word)
		defer func() { c.open = c.open[:len(c.open)-1] }()
	}
	for _, child := range children {
		if err := c.node(child, inner); err != nil {
			return err
		}
	}
	t.nodes[index].end = len(t.nodes)
	return nil
}

// bindNode returns a call's node, its children, and the scope that they see.
func (c *compiler) bindNode(b *Binder) (node, []Call, *scope) {
	n, children := node{word: b.call.Word}, b.call.Children
	switch b.call.Word {
	case "sequence":
		n.kind = sequenceNode
	case "selector":
		n.kind = selectorNode
	case "parallel":
		n.kind, n.limit = parallelNode, int32(b.Int("enough", len(children), 1))
		if len(children) > mostParallel || int(n.limit) > len(children) {
			b.Fail(fmt.Errorf("it can have %d children at most, and enough can be no more than it has", mostParallel))
		}
	case "repeating":
		n.kind, n.limit = repeatNode, int32(b.Int("times", 0, 0))
	case "timeout":
		n.kind, n.limit = timeoutNode, int32(b.Int("ticks", 100, 1))
	case "invert":
		n.kind = invertNode
	case "condition":
		k, _ := c.bindConsideration(b, b.Word("input", ""))
		n.leaf = LeafFunc(func(c *Context) Status { return Outcome(k.score(c) > 0) })
	case "switch":
		n.kind, n.pick = switchNode, c.bindInput(b, b.Word("input", ""))
	case "decide":
		k, _ := c.bindConsideration(b, b.Word("input", ""))
		n.kind, n.pick = switchNode, InputFunc(func(c *Context) fixed.Num { return fixed.One + Truth(k.score(c) == 0) })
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
	if b.call.Script != nil && b.call.Word == "sense" {
		return finder(b.call.Script(b), b.Out("as"))
	} else if b.call.Script != nil {
		return b.call.Script(b)
	}
	bind, err := c.minds.Leaves.find("tree node", b.call.Word, branchWords...)
	if err != nil {
		b.call.Args = nil
		b.Fail(err)
		return nil
	}
	return bind(b)
}

// bindSubtree gives a subtree a scope of its own, joined to the outer one only
// by its ports, so that two uses of it never share a slot by accident.
func (c *compiler) bindSubtree(b *Binder) (node, []Call, *scope) {
	spec, err := world.Find("tree", b.Word("tree", ""), c.trees, func(t TreeSpec) string { return t.Name })
	if err == nil && slices.Contains(c.open, spec.Name) {
		err = fmt.Errorf("the tree %q contains itself", spec.Name)
	}
	if err != nil {
		b.call.Args = nil
		b.Fail(err)
	}
	if len(b.call.Children) > 0 {
		b.Fail(errors.New("a subtree takes ports, not children"))
	}
	inner := c.scope(b.scope.tree)
	inner.written = b.scope.written
	for _, name := range spec.Ports {
		inner.ports[name], _ = b.bind(name)
	}
	return node{kind: sequenceNode, word: spec.Name}, []Call{spec.Root}, inner
}

// checkTree compiles a tree on its own, so that its mistakes are found even if
// no action uses it.
func (c *compiler) checkTree(spec TreeSpec) error {
	s := c.scope(new(tree))
	for _, name := range spec.Ports {
		s.written[s.port(name).slot] = true
	}
	return c.node(spec.Root, s)
}
