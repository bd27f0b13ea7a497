package steward

// Attend is the old name of GiveOrders.
//
//go:fix inline
func Attend(game Game) { GiveOrders(game) }
