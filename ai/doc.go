// Package ai lets creatures and buildings decide what to do, and do it.
//
// # Index by task
//
//   - Start: [NewMinds], add words to its [Library], then [Minds.Define].
//   - Run a tick: [Minds.Sense], [Minds.Decide], [Minds.Act], then [Walkers.Step].
//   - Write an action: [ActionSpec], [TreeSpec], [Call].
//   - Add a word: implement [Sensor], [Input] or [Leaf], with arguments from a [Binder].
//   - Steer one mind: [Minds.Grant], [Minds.Revoke], [Minds.Nudge], [Minds.Interrupt].
//   - See why it does what it does: [Minds.Options], [Minds.Tree], [Minds.Inspect].
//   - Move a creature: [Walkers.Go] or [Walkers.Take], or from a leaf, [Walkers.Travel].
//   - Add a portal or a lift: [Links.Join].
//
// # Goroutines
//
// [Minds], [Walkers] and [Links] belong to the goroutine that runs their world. Even
// their queries may write: [Minds.Seeking] uses the one [Context] that all minds share,
// and whatever calls [Walkers.View] updates the graph. A [Value] is safe to share, and so
// are the exported fields of an [Action], which never change.
//
// With many minds, Sense, Decide and [Walkers.Step] share their work among the cores. A word is
// run on another goroutine only if it has promised [Binder.Pure] or [Binder.OnlyIf].
//
// # Design
//
// In [Minds.Sense], sensors do the expensive looking, and write what they find to a
// blackboard. In [Minds.Decide], dual-utility reasoning picks an action: the highest rank
// that has any weight, then a draw by weight within it. In [Minds.Act], the action's
// behaviour tree runs. Trees are immutable and shared, and the state of a running one is
// a flat array that is saved as it is.
//
// Actions and trees are data. They are written in words, a word being the name of a
// sensor, an input, a curve or a node of a tree. The packages above this one supply most
// of the words. Every name and argument is checked when the actions are defined.
//
// [Walkers] follows routes. It runs apart from the trees, so that a jump or a climb is
// finished even when the mind that began it has chosen something else.
package ai
