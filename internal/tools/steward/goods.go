package steward

import (
	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"colony/world"
	"slices"
)

// stockTarget is a number of some item to keep in stock.
type stockTarget struct {
	item            string
	count, priority int
}

// stockTargets lists the goods that the colony should keep. It equips everyone with what
// it has the metal for, and moves on to the next metal as that is found.
func stockTargets(colony *player.View, craftables []view.Craftable) []stockTarget {
	owned := func(items ...string) int { return countOwned(colony, craftables, items...) }
	// lacking counts how many of some dwarves cannot be given any of the better items.
	lacking := func(dwarves int, better ...string) int { return max(dwarves-owned(better...), 0) }

	everyone := colony.Population
	diggers := min(everyone, 4)
	army := min(everyone, siegeArmySize)
	targets := []stockTarget{
		{item: "meal", count: 2*everyone + 2, priority: 7},
		{item: "ale", count: everyone + 3, priority: 6},
		{item: "club", count: lacking(everyone, "spear", "steel_spear"), priority: 7},
		{item: "copper_pick", count: lacking(diggers, "pick", "steel_pick"), priority: 6},
		{item: "mail", count: lacking(everyone, "armour", "steel_armour"), priority: 5},
	}
	if hasIron := colony.InStock("iron_ore", "iron_bar")+owned("pick", "steel_pick") > 0; hasIron {
		targets = append(targets,
			stockTarget{item: "pick", count: lacking(diggers, "steel_pick"), priority: 6},
			stockTarget{item: "spear", count: lacking(everyone, "steel_spear"), priority: 6},
			stockTarget{item: "armour", count: lacking(everyone, "steel_armour"), priority: 5},
		)
	}
	if equippedInIron(colony) {
		targets = append(targets,
			stockTarget{item: "steel_spear", count: army, priority: 5},
			stockTarget{item: "steel_pick", count: diggers, priority: 5},
		)
	}
	if 2*owned("steel_spear") >= everyone {
		targets = append(targets, stockTarget{item: "steel_armour", count: army, priority: 5})
	}
	return targets
}

// countOwned counts the items of some kinds that are in stock or worn.
func countOwned(colony *player.View, craftables []view.Craftable, items ...string) (count int) {
	for _, item := range items {
		count += colony.InStock(item)
		if i := slices.IndexFunc(craftables, func(c view.Craftable) bool { return c.Item == item }); i >= 0 {
			count += colony.Wearing(craftables[i].Kind.Label)
		}
	}
	return count
}

// orderGoods brings the standing orders into line with the stock targets.
func (t *turn) orderGoods() {
	craftables := t.Game.View().Craftables()
	t.keep(stockTargets(t.Colony, craftables))
	t.settleAtForge()
	if equippedForSiege(t.Colony) {
		t.relightForge()
	}
}

func (t *turn) keep(targets []stockTarget) {
	standing := t.Game.View().StandingOrders()
	for _, target := range targets {
		if target.count != keptCount(standing, target.item) {
			t.Order("keep %s %d priority %d", target.item, target.count, target.priority)
		}
	}
}

// keptCount returns the count of the keep order for an item, or 0 if there is none.
func keptCount(standing []view.StandingOrder, item string) int {
	for _, o := range standing {
		if o.Verb == "keep" && o.Item == item {
			return o.Count
		}
	}
	return 0
}

// settleAtForge orders a hearth by the Deep Forge, which spares those who work there the long climb home.
func (t *turn) settleAtForge() {
	forge, found := t.Colony.Locate(coldForge)
	isNear := func(hearth view.Figure) bool { return hearth.Tiles.Max.Distance(forge) <= world.SightRange }
	if p := forge.Shift(3, 0); found && !slices.ContainsFunc(t.Colony.Figures("hearth"), isNear) && !player.HasOrder(t.Colony.Cell(p)) {
		t.Order("build hearth %v", p)
	}
}

// relightForge orders what the Deep Forge makes, if it has been found.
func (t *turn) relightForge() {
	forge, found := t.Colony.Locate(coldForge)
	if !found {
		return
	}
	// The guards will need food and drink nearby.
	if p := forge.Shift(-5, 0); !t.Colony.Cell(p).Stockpile {
		t.Order("stockpile %v %v dish drink", p, p.Shift(-1, 0))
	}
	standing := t.Game.View().StandingOrders()
	for _, c := range t.Game.View().Craftables() {
		ordered := slices.ContainsFunc(standing, func(o view.StandingOrder) bool { return o.Item == c.Item })
		if c.Workshop.Name == coldForge && !ordered {
			t.Order("craft %s 1 priority 7", c.Item)
		}
	}
}
