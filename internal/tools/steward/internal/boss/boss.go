// Package boss is how the steward fights the guardians and the Cinder King.
package boss

import "colony/internal/tools/steward/internal/player"

// Fight gives the orders of such a fight, and reports whether it has taken command of the fighters.
func Fight(*player.Turn) (commanding bool) { return false }

// Challenge works toward the death of the guardian that the colony knows of, and reports whether one lives.
func Challenge(*player.Turn) (lives bool) { return false }

// Prepare builds the defences of the Deep Forge's hall, and reports whether they stand.
func Prepare(*player.Turn) (ready bool) { return true }
