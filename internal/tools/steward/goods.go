package steward

import (
	"slices"

	"colony/internal/sim"
)

// host is how many are armed in steel for the siege.
const host = 10

// wish is a number of some item to keep in stock.
type wish struct {
	item            string
	count, priority int
}

// owned counts the items of a kind that are in stock or worn.
func (t *turn) owned(item string) int {
	for _, c := range t.recipes {
		if c.Kind.Name == item {
			return t.have(item) + t.wearing(c.Kind.Label)
		}
	}
	return t.have(item)
}

// wishes lists the goods that the colony should keep. It arms everyone with what
// it has the metal for, and moves on to the next metal as that is found.
func (t *turn) wishes() []wish {
	everyone, diggers := t.Population, min(t.Population, 4)
	wishes := []wish{
		{"meal", 2*everyone + 2, 7}, {"ale", everyone + 3, 6},
		{"club", max(everyone-t.owned("spear")-t.owned("steel_spear"), 0), 7},
		{"copper_pick", max(diggers-t.owned("pick")-t.owned("steel_pick"), 0), 6},
		{"mail", max(everyone-t.owned("armour")-t.owned("steel_armour"), 0), 5},
	}
	if t.have("iron_ore", "iron_bar")+t.owned("pick")+t.owned("steel_pick") > 0 {
		wishes = append(wishes, wish{"pick", max(diggers-t.owned("steel_pick"), 0), 6}, wish{"spear", max(everyone-t.owned("steel_spear"), 0), 6}, wish{"armour", max(everyone-t.owned("steel_armour"), 0), 5})
	}
	if t.readyForTheDeep() {
		wishes = append(wishes, wish{"steel_spear", min(everyone, host), 5}, wish{"steel_pick", diggers, 5})
	}
	if 2*t.owned("steel_spear") >= everyone {
		wishes = append(wishes, wish{"steel_armour", min(everyone, host), 5})
	}
	return wishes
}

func (t *turn) orderGoods() {
	t.recipes = t.Craftables()
	standing := t.StandingOrders()
	for _, w := range t.wishes() {
		i := slices.IndexFunc(standing, func(o sim.StandingOrder) bool { return o.Verb == "keep" && o.Item == w.item })
		if i < 0 && w.count > 0 || i >= 0 && standing[i].Count != w.count {
			t.order("keep %s %d priority %d", w.item, w.count, w.priority)
		}
	}
	t.relight(standing)
}

// wearing counts the colonists who have gear with one of some labels.
func (t *turn) wearing(labels ...string) (count int) {
	for _, c := range t.colonists {
		if slices.ContainsFunc(c.Gear, func(gear string) bool { return slices.Contains(labels, gear) }) {
			count++
		}
	}
	return count
}

func (t *turn) armed() int { return t.wearing("club", "maul", "spear", "steel spear", "mithril spear") }

// readyForTheDeep reports whether most of the colony has iron weapons and armour.
func (t *turn) readyForTheDeep() bool {
	most := (3*t.Population + 3) / 4
	return t.wearing("spear", "steel spear", "mithril spear") >= most && t.wearing("suit of armour", "suit of steel armour") >= most
}

// readyForTheSiege reports whether enough of the colony is in steel.
func (t *turn) readyForTheSiege() bool {
	const enough = host - 2
	return t.wearing("steel spear", "mithril spear") >= enough && t.wearing("suit of steel armour") >= enough
}

// relight orders what the Deep Forge makes, once it is found and the colony is ready.
func (t *turn) relight(standing []sim.StandingOrder) {
	forges := t.seen(coldForge)
	if len(forges) == 0 {
		return
	}
	forge := forges[0].Tiles.Max
	// A hearth by the Forge spares those who work there the long climb home.
	if camp := forge.Shift(3, 0); len(t.seen("hearth")) < 2 && t.cell(camp).Order == "" {
		t.order("build hearth %v", camp)
	}
	if !t.readyForTheSiege() {
		return
	}
	// The guards will need their meals at hand.
	if larder := forge.Shift(-5, 0); !t.cell(larder).Stockpile {
		t.order("stockpile %v %v dish drink", larder, larder.Shift(-1, 0))
	}
	for _, c := range t.recipes {
		if c.Workshop.Name == coldForge && !slices.ContainsFunc(standing, func(o sim.StandingOrder) bool { return o.Item == c.Kind.Name }) {
			t.order("craft %s 1 priority 7", c.Kind.Name)
		}
	}
}
