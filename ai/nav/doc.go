// Package nav finds routes through a side-view world, for creatures that each move in
// their own way.
//
// # Index by task
//
//   - Start: [New] makes a [Graph], and [Graph.For] gives the [View] of one [Profile].
//   - Find a route: [View.Route]. Check one of its steps later: [View.Current].
//   - Ask whether there is a route: [View.Reaches], [View.Joined].
//   - Find the nearest of something: [View.Explore], or in reverse, [View.Toward].
//   - Ask where a creature can be: [View.Open], [View.Rests], [View.Holds], [View.Landing].
//   - Ask about a change before making it: [View.Suppose], [Outlook.Severed].
//   - Add a portal or a lift: [Graph.AddLink].
//   - Add a way of moving: [Graph.Register] a [Generator], which reads a [Survey].
//   - Test that all caches are right: [Graph.Check].
//
// # Goroutines
//
// A Graph and all its views belong to one goroutine at a time, because most queries
// write to its caches or its scratch memory. To query from several, give each a
// [Graph.Reader]: those share the steps, and own all that a query writes. The graphs of
// separate worlds are independent, and plain values such as a Profile or a Step are safe to share.
//
// # Design
//
// Routes are made of path segments. A [Generator] for each type of segment surveys some
// tiles, and says which moves start there and what they demand. Every tile records what
// its survey read, and only the tiles that read a changed one are surveyed again. Results are
// remembered by the pattern of the ground. Jumps are rehearsed by the physics package, so a segment is a move that works.
//
// Where a creature can rest depends on its build (height, climbing, flight, doors, holds,
// what it knows), so each build has a layer of steps. All creatures of that build share the
// layer, and each [Class] of profile filters it by what the class can do.
//
// This package turns terrain into steps. The packages in internal know only a graph:
// digraph stores it, dijkstra searches it, landmark finds the same routes more quickly
// when they are long, and reach keeps its strongly connected regions.
//
// # Determinism
//
// Everything here is derived from the world, and none of it is saved. Every result but
// one depends only on the world, the links, the generators and the profile, and never on
// what was asked before: ties break on position. The exception is [View.Region], whose
// numbers and boundaries do depend on earlier queries. See [Region].
package nav
