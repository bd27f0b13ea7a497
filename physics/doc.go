// Package physics moves bodies through the tiles of a [world.World].
//
// # Index by task
//
//   - Set up and run: [New], [BodySpec], [Material], [Engine.Step].
//   - Move a body by its own effort: [Engine.Drive], [Engine.Launch], [Engine.Glide], [Engine.LetGo].
//   - Knock or place a body: [Engine.Push], [Engine.Impulse], [Engine.SetForce], [Engine.Teleport].
//   - Let a body cling to walls: [Engine.SetHolds].
//   - Move a platform: [Engine.Send].
//   - Ride a moving platform: [Engine.Board], [Engine.Alight], [Engine.CanCarry].
//   - Read a body: [Engine.State], [Engine.Resting], [Engine.Footing], [Engine.Forecast], [Engine.Occupants].
//   - React to collisions: [ContactBegan] and the other events, [Engine.Contacts], [Engine.Touching].
//   - Look along a line: [Engine.RayCast], [Engine.BoxCast], [Engine.ConeScan].
//   - Test terrain without a body: [Figure.Fits], [Figure.Stands], [Figure.Passes].
//   - Plan a jump: [LeapUp], [LeapAcross], [Figure.Rehearse].
//   - Save, load and check: [Engine.Snapshot], [Engine.Restore], [Engine.Check].
//
// # Design
//
// Callers only request motion. A request lasts for one tick, and [Engine.Step] then
// moves every body that is awake. A body is a box that is swept through the tiles
// one grid line at a time, so nothing tunnels at any speed, and it slides along what
// it hits. In the air it follows an exact parabola, sampled once a tick. At rest it
// sleeps, and costs nothing until a tile near it changes. Fluid slows a body that
// is not driven, which floats or sinks according to its density. A current
// carries what is light, and sweeps a creature off its feet if it is strong. Wind drags
// whatever is loose: see [Engine.SetWind].
//
// A round body rolls, and turns part of each drop into speed. Nothing gains energy unless it
// is pushed, carried or lifted.
//
// Bodies do not block each other. A body reports contacts with the collision groups
// that it lists, and the game decides what a contact means. A deck is a kinematic
// body: a moving platform that carries what rests on it. A trigger is an area that
// only reports what enters and leaves it.
//
// How a body collides with terrain depends only on its [Figure], a plain value.
// Route planning simulates a [Leap] with the same figure and the same sweep, so a
// planned jump and a real one agree.
//
// # Goroutines
//
// Nothing here takes a lock. [Figure] and [Leap] are values whose methods only read
// the terrain that they are given. An [Engine]'s queries, including casts and
// [Engine.Forecast], write nothing, so any number of goroutines may run them while
// none changes the engine or its world. A request such as [Engine.Drive] is a change.
// The queries of a body that clings also do whatever its [Engine.SetHolds] function does.
//
// With many bodies awake, [Engine.Step] works out their moves on several cores.
package physics
