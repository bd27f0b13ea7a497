// Package world holds what exists: the tiles and which of them have been seen,
// fluids, entities with their positions and inventories, the tick count, random
// numbers and the event queue.
//
// # Index by task
//
//   - Define kinds of tile and entity: [NewCatalog], [TileSpec], [KindSpec].
//   - Make a world and run it: [New], [World.BeginTick], [World.Flow], [World.Dispatch], [World.Reap].
//   - Read and change tiles: [World.Tile], [World.Shape], [World.SetTile].
//   - Read and change fluids: [World.Fill], [World.SetFill], [World.Displace], [Forecaster].
//   - Preview a change of tile: [World.Foresee], [World.Suppose], [World.Leak].
//   - Track what has been seen: [World.LookFrom], [World.Reveal], [World.Seen], [World.Known], [ClearLine].
//   - Add, find and remove entities: [World.Spawn], [World.At], [World.All], [World.Remove].
//   - Handle items: [World.Make], [World.Give], [World.Drop], [World.Consume].
//   - Keep your own data for entities: [Table], [World.Register]. Visit a table on several cores: [Chunk].
//   - React to changes: [World.On], [World.Emit], [World.NewFeed].
//   - Tell the player: [World.Logf], [World.LogAbout], [World.Log].
//   - Draw random numbers: [World.Dice], [NewDice].
//   - Save, load and check: [World.Snapshot], [World.SnapshotTerrain], [Restore], [World.Check].
//
// # Design
//
// An entity is only an [ID] and a [Kind]. Each package above this one keeps its
// own [Table] of what it knows about entities, and registers a [Component] to be
// told when one is created or deleted.
//
// A fluid is not a tile of the map but the [Fill] of an open tile. [World.Flow]
// moves fluid down and then sideways, and lets loose ground fall. A fluid with pressure
// also wells up, to the level of the highest surface that it is joined to. What has moved
// leaves a [World.Current].
//
// Apart from attaching and detaching components, the world calls no other package
// while it changes. It queues an [Event] and adds changed tiles to every [Feed],
// for others to act on when they are ready.
//
// # Goroutines
//
// Nothing here takes a lock. A [Catalog], with its kinds and tiles, does not
// change after [NewCatalog] and may be shared freely, also between worlds. Queries
// of a [World] or a [Table] write nothing, so any number of goroutines may run them
// while none changes it. [World.Emit], [World.Logf], [World.LogAbout],
// [World.LookFrom] and [World.NewFeed] count as changes. A [Dice] or a [Feed] changes as it is read,
// and belongs to one goroutine.
package world
