package sim

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"colony/orders"
	"colony/world"
)

// verb is a command's form, and its check. A check changes nothing, and returns
// the effect that the command would have.
type verb struct {
	Usage
	check func(*Game, Command) (effect, error)
}

type effect struct {
	draft orders.Draft  // the marks that it places
	tiles []world.Point // any other tiles that it applies to
	apply func()        // the rest of what it does; it cannot fail
}

var verbs = sync.OnceValue(listVerbs)

func listVerbs() []verb {
	player := func(name, arguments, about string, check func(*Game, Command) (effect, error)) verb {
		return verb{Usage{Verb: name, Form: strings.TrimSpace(name + " " + arguments), About: about}, check}
	}
	sandbox := func(name, arguments, about string, check func(*Game, Command) (effect, error)) verb {
		v := player(name, arguments, about, check)
		v.Sandbox = true
		return v
	}
	return []verb{
		player("dig", "AREA [force]", "Dig out earth, stone and ore.", (*Game).clear),
		player("harvest", "AREA", "Fell trees and pick plants.", (*Game).clear),
		player("remove", "AREA [force]", "Take down what was built, and get its materials back.", (*Game).clear),
		player("build", "KIND AREA [force]", "Build tiles or buildings.", (*Game).build),
		player("shaft", "AREA [force]", "Dig, and build ladders in the hole.", (*Game).shaft),
		player("vein", "X,Y", "Dig an ore, and follow it as it comes into sight.", (*Game).vein),
		player("connect", "X,Y", "Plan the cheapest way between a tile and home.", (*Game).connect),
		player("order", "KIND AREA [force]", "Give a kind of order that a mod has added.", (*Game).orderOfKind),
		player("stockpile", "AREA [ITEM]...", "Store the named items here, or everything.", (*Game).stockpile),
		player("forbid", "AREA", "Keep routes and hauling out.", (*Game).forbid),
		player("cancel", "AREA", "Clear marks, stockpiles, forbidden and guarded areas, and the attack on a foe.", (*Game).cancel),
		player("priority", "AREA P", "Rank marks and stockpiles from 1 to 9; 9 is first.", (*Game).prioritise),
		player("craft", "ITEM N [priority P]", "Make N more. 0 ends the order.", (*Game).order),
		player("keep", "ITEM N [priority P]", "Make more whenever there are fewer than N. 0 ends the order.", (*Game).order),
		player("undo", "", "Take back the last of the orders above. What has been done stays done.", (*Game).takeBack),
		player("move", "WHO X,Y", "Send one of the colony somewhere, even with no way back.", (*Game).move),
		player("attack", "WHO", "Send the dwarves who are fit to fight after a foe.", (*Game).attack),
		player("guard", "AREA", "Post the armed dwarves here.", (*Game).guard),
		player("alarm", "on|off", "Send everyone who is not on guard home.", (*Game).alarm),
		player("work", "WHO LABOUR on|off", "Switch a kind of work on or off. WHO can be all.", (*Game).assign),
		sandbox("spawn", "KIND X,Y [N]", "Make creatures, items or a building.", (*Game).spawn),
		sandbox("kill", "WHO", "Remove a creature, an item or a building.", (*Game).kill),
		sandbox("set", "TILE AREA", "Change tiles.", (*Game).set),
		sandbox("fill", "FLUID AREA N", "Put fluid in the open tiles, N eighths deep.", (*Game).fill),
		sandbox("link", "KIND AREA", "Make a portal or a lift, from the first corner to the second.", (*Game).link),
		sandbox("erase", "AREA", "Remove the creatures, items and buildings, with all that they hold.", (*Game).erase),
		sandbox("home", "X,Y", "Move home, if there is no hearth.", (*Game).moveHome),
		sandbox("push", "WHO VX,VY", "Set a velocity, in tiles a second.", (*Game).push),
	}
}

func (g *Game) check(c Command) (effect, error) {
	v, err := world.Find("command", c.Verb, verbs(), func(v verb) string { return v.Verb })
	if err != nil {
		return effect{}, err
	}
	if v.Sandbox && !g.systems.Colony.Sandbox {
		return effect{}, fmt.Errorf("%s works only in a scenario", c.Verb)
	}
	for _, corner := range [...]world.Point{c.From, c.To} {
		if err := g.systems.CheckTile(corner); err != nil {
			return effect{}, err
		}
	}
	c.Words = g.inFull(c.Words)
	return v.check(g, c)
}

// Do applies a command that Parse has read, and counts the tiles that it took. A
// command that is refused changes nothing.
func (g *Game) Do(c Command) (applied int, err error) {
	g.applying = c.String()
	e, err := g.check(c)
	if err != nil {
		g.applying = ""
		return 0, err
	}
	g.systems.Scripts.BeginTurn()
	apply := func() {
		g.systems.Orders.Place(e.draft)
		if e.apply != nil {
			e.apply()
		}
	}
	if c.Verb == "undo" {
		apply()
	} else {
		g.undoable(c, apply)
	}
	g.systems.Settle()
	g.history.note(g.Tick(), c.String())
	g.applying, g.recent = "", recentFindings{}
	return len(e.draft.Tiles()) + len(e.tiles), nil
}

// Preview says what a command would do, without doing it.
func (g *Game) Preview(c Command) (p Preview) {
	e, err := g.check(c)
	if err != nil {
		return Preview{Refusal: err.Error()}
	}
	tiles := e.draft.Tiles()
	standings, danger := g.systems.Orders.Foresee(e.draft)
	p.Danger = danger
	for i, blocked := range standings {
		p.Tiles = append(p.Tiles, PreviewTile{At: tiles[i], Blocked: string(blocked)})
	}
	for _, at := range e.tiles {
		p.Tiles = append(p.Tiles, PreviewTile{At: at})
	}
	p.Cost = costOf(e.draft.Cost(), g.inquire())
	return p
}

// inFull gives a command's words their namespaces, so that a player can type nest
// for magpie:nest, unless something else is called that too.
func (g *Game) inFull(words []string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		words[i] = g.systems.Scripts.FullName(word)
	}
	return words
}
