// Package boss is how the steward fights the guardians and the Cinder King.
package boss

import "colony/internal/tools/steward/internal/player"

// Fight gives the orders of such a fight, and reports whether it has taken command of the fighters.
func Fight(*player.Turn) (commanding bool) { return false }
