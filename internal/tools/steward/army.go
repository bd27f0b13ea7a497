package steward

import "colony/internal/tools/steward/internal/player"

// The two kinds of building that the Deep Forge can be.
const (
	coldForge = "deep_forge"
	litForge  = "lit_forge"
)

// siegeArmySize is how many dwarves are armed in steel for the siege.
const siegeArmySize = 10

func armedCount(v *player.View) int {
	return v.Wearing("club", "maul", "spear", "crossbow", "steel spear", "mithril spear")
}

// equippedInIron reports whether three quarters of the colony have weapons and armour of
// iron or better, and so can go deep.
func equippedInIron(v *player.View) bool {
	enough := (3*v.Population + 3) / 4
	return v.Wearing("spear", "steel spear", "mithril spear") >= enough &&
		v.Wearing("suit of armour", "suit of steel armour") >= enough
}

// equippedForSiege reports whether nearly all of the siege army is in steel.
func equippedForSiege(v *player.View) bool {
	const enough = siegeArmySize - 2
	return v.Wearing("steel spear", "mithril spear") >= enough && v.Wearing("suit of steel armour") >= enough
}
