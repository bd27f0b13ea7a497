// Package record holds the plain values that a game's state is saved as.
//
// Each package converts its live state to and from its records, so live structs
// can change without touching the save format. Records hold no maps, and their
// slices are in an order that depends only on the state, so that equal games
// give equal bytes. Kinds are saved by name. Fixed-point numbers are saved as
// their raw 32 bits.
//
// A field's tag is its name in a save, so changing a tag takes a migration: see
// docs/save-format.md.
package record
