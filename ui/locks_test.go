package ui

import (
	"testing"

	"colony/internal/sim/view"
)

const guildMod = `
colony.extend("building", "kitchen", { locked = "Hire a cook." })
colony.extend("building", "brewery", { locked = true })
colony.extend("recipe", "pie", { locked = "Hire a baker." })
colony.extend("recipe", "feast", { locked = true })
colony.order "polish" { locked = "Find wax." }
colony.order "tap" { locked = true }
colony.recipe "owls:panning" { workshop = "mason", tools = { plank = 1 }, makes = { gem = 1, block = 1 } }
colony.recipe "owls:lore" { workshop = "mason", label = "old lore", about = "Teaches much." }`

func TestMenusShowWhatIsLockedOnlyIfItHasAHint(t *testing.T) {
	p, _ := withMod(t, guildMod)
	p.press("b / b r e w")
	p.seesNo("Brewery")

	p, _ = withMod(t, guildMod)
	p.press("b / k i t c Enter Enter")
	p.sees("Kitchen", "Locked. Hire a cook.")

	p, _ = withMod(t, guildMod)
	p.press("o Enter Down")
	p.sees("Pie", "Locked. Hire a baker.")
	p.seesNo("Feast")

	p, _ = withMod(t, guildMod)
	p.press("a")
	p.sees("Polish (locked)")
	p.seesNo("Tap")
}

func TestTheRecipeThatIsPickedIsTheOneThatIsOrdered(t *testing.T) {
	p, _ := withMod(t, guildMod)
	p.press("o Enter / p a n n Enter")
	p.sees("Block, by panning", "Also makes", "1 gem", "With, and not used up")
	p.press("c Enter")
	p.sees("Craft 1 block, by panning")
	p.press("Enter / l o r e Enter")
	p.sees("Old lore", "Teaches much.")
	p.press("Enter")
	p.sees("Work on old lore")
	got := read(p, view.Reader.StandingOrders)
	if len(got) != 2 || got[0].Recipe != "owls:panning" || got[1].Item != "owls:lore" {
		t.Errorf("the orders are %+v", got)
	}
}

func TestKeysChangeACraftOrderByOne(t *testing.T) {
	p, _ := withMod(t, guildMod)
	p.order("craft block 5 by panning")
	p.press("o j + + - >")
	got := read(p, view.Reader.StandingOrders)
	if len(got) != 1 || got[0].Count != 6 || got[0].Priority != 6 || got[0].Recipe != "owls:panning" {
		t.Errorf("the orders are %+v", got)
	}
}
