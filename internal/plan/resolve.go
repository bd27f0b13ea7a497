package plan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/internal/text"
	"colony/world"
)

// Rules are what a plan needs to know of a game.
type Rules interface {
	// Blueprint finds something that can be built.
	Blueprint(name string) (Blueprint, error)
	// Goods returns the full name of an item or a tag that a stockpile can take.
	Goods(word string) (string, error)
	// HasMod reports whether a mod is loaded.
	HasMod(name string) bool
	// ModOf returns the mod that has added what a full name stands for, or "" for the base game.
	ModOf(name string) string
}

// Blueprint is a tile or a building that can be built.
type Blueprint struct {
	Name           string // in full
	Letter         string // of a tile, as in scenarios
	Size           world.Point
	Building       bool
	HasEnds        bool
	Source, Target bool // of wires
}

// Layout returns what the plan comes to under some rules, with its top left at 0,0.
func (p *Plan) Layout(rules Rules) (Layout, error) {
	r := resolver{
		Plan:       p,
		rules:      rules,
		layout:     Layout{Area: world.Span(world.Point{}, p.Size().Shift(-1, -1))},
		tiles:      map[rune][]world.Point{},
		blueprints: map[string]Blueprint{},
	}
	for at := range r.layout.Area.Points() {
		letter := p.letterAt(at)
		r.tiles[letter] = append(r.tiles[letter], at)
	}
	for _, step := range []func() error{r.checkMods, r.addPicture, r.addMachines, r.addWires} {
		if err := step(); err != nil {
			return Layout{}, err
		}
	}
	return r.layout, nil
}

type resolver struct {
	*Plan
	rules      Rules
	layout     Layout
	tiles      map[rune][]world.Point
	blueprints map[string]Blueprint // of the things so far, by their full names
}

// drawn lists the entries whose letters are in the picture. The others may name what the game lacks.
func (r *resolver) drawn() []entry {
	return slices.DeleteFunc(slices.Clone(r.legend), func(e entry) bool { return len(r.tiles[e.letter]) == 0 })
}

// mention is a name on a line of the plan.
type mention struct {
	line int
	name string
}

// unknownNames lists the things and goods of the plan that the game lacks.
func (r *resolver) unknownNames() (unknown []mention) {
	lacks := func(thing string) bool {
		_, err := r.rules.Blueprint(thing)
		return err != nil
	}
	for _, e := range r.drawn() {
		if e.thing != "" && lacks(e.thing) {
			unknown = append(unknown, mention{e.line, e.thing})
		}
		for _, word := range e.filter {
			if _, err := r.rules.Goods(word); err != nil {
				unknown = append(unknown, mention{e.line, word})
			}
		}
	}
	for _, machine := range r.machines {
		if lacks(machine.thing) {
			unknown = append(unknown, mention{machine.line, machine.thing})
		}
	}
	return unknown
}

// likelyMods returns the mods, of those not loaded, that an unknown name may come from. Its
// prefix says which, unless the plan lists missing mods and that is not one of them.
func (r *resolver) likelyMods(name string) []string {
	missing := slices.DeleteFunc(slices.Clone(r.mods), r.rules.HasMod)
	prefix, _, prefixed := strings.Cut(name, ":")
	if prefixed && !r.rules.HasMod(prefix) && (len(missing) == 0 || slices.Contains(missing, prefix)) {
		return []string{prefix}
	}
	return missing
}

// checkMods names all that the plan takes from mods that are not loaded.
func (r *resolver) checkMods() error {
	var mods, things []string
	firstLine := 0
	for _, unknown := range r.unknownNames() {
		if from := r.likelyMods(unknown.name); len(from) > 0 {
			mods = append(mods, from...)
			things = append(things, unknown.name)
			firstLine = cmp.Or(firstLine, unknown.line)
		}
	}
	if len(things) == 0 {
		return nil
	}
	return r.errorAt(firstLine, missingModsError(mods, things))
}

func missingModsError(mods, things []string) error {
	list := func(names []string) (joined string, count int) {
		const most = 12
		var quoted []string
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			quoted = append(quoted, fmt.Sprintf("%q", text.Clip(name)))
		}
		count = len(quoted)
		if count > most {
			quoted = append(quoted[:most], fmt.Sprintf("%d more", count-most))
		}
		return text.Join(quoted, "and"), count
	}
	modList, modCount := list(mods)
	thingList, _ := list(things)
	if modCount > 1 {
		return fmt.Errorf("the plan needs the mods %s, which are not loaded, for %s", modList, thingList)
	}
	return fmt.Errorf("the plan needs the mod %s, which is not loaded, for %s", modList, thingList)
}

func (r *resolver) blueprint(name string) (Blueprint, error) {
	b, err := r.rules.Blueprint(name)
	if err == nil {
		r.blueprints[b.Name] = b
	}
	return b, err
}

func (r *resolver) addPicture() error {
	r.layout.Open = slices.Clone(r.tiles[openLetter])
	for _, e := range r.drawn() {
		if e.thing == "" {
			r.layout.Open = append(r.layout.Open, r.tiles[e.letter]...)
		} else if err := r.addThings(e); err != nil {
			return err
		}
		if err := r.addStockpiles(e); err != nil {
			return r.errorAt(e.line, err)
		}
	}
	if r.layout.Tiles() == 0 && len(r.machines) == 0 {
		return r.errorAt(r.rows[0].line, errors.New(`the picture is all "#", so there is nothing to order`))
	}
	return nil
}

// addThings divides the tiles of a letter into things of its size.
func (r *resolver) addThings(e entry) error {
	b, err := r.blueprint(e.thing)
	switch {
	case err != nil:
		return r.errorAt(e.line, err)
	case b.HasEnds:
		return r.errorAt(e.line, fmt.Errorf(`%s has two ends, so it goes under "machines:", as in "%[1]s a to b"`, e.thing))
	case b.Building && e.stockpile:
		return r.errorAt(e.line, errors.New("a stockpile cannot share a tile with a building"))
	}
	taken := map[world.Point]bool{}
	for _, topLeft := range r.tiles[e.letter] {
		if taken[topLeft] {
			continue
		}
		thing := Thing{Name: b.Name, Size: b.Size, At: topLeft.Shift(0, b.Size.Y-1)}
		for at := range thing.Footprint().Points() {
			if taken[at] || r.letterAt(at) != e.letter {
				const problem = "%s is %d wide and %d high, so the one that begins in column %d needs %q in all of its tiles"
				return r.errorAt(r.rows[topLeft.Y].line, fmt.Errorf(problem, e.thing, b.Size.X, b.Size.Y, topLeft.X+1, e.letter))
			}
			taken[at] = true
		}
		r.layout.Things = append(r.layout.Things, thing)
	}
	return nil
}

func (r *resolver) addStockpiles(e entry) error {
	if !e.stockpile {
		return nil
	}
	var filter []string
	for _, word := range e.filter {
		name, err := r.rules.Goods(word)
		if err != nil {
			return err
		}
		filter = append(filter, name)
	}
	slices.Sort(filter)
	filter = slices.Compact(filter)
	for _, at := range r.tiles[e.letter] {
		r.layout.Stockpiles = append(r.layout.Stockpiles, Stockpile{at, filter})
	}
	return nil
}

func (r *resolver) tilesOf(p place) ([]world.Point, error) {
	switch {
	case p.letter == 0 && !r.layout.Area.Contains(p.at):
		return nil, fmt.Errorf("%v is outside the picture, which runs from 0,0 to %v", p, r.layout.Area.Max)
	case p.letter == 0:
		return []world.Point{p.at}, nil
	case len(r.tiles[p.letter]) == 0:
		return nil, fmt.Errorf("the letter %q is not in the picture", p.letter)
	}
	return r.tiles[p.letter], nil
}

func (r *resolver) addMachines() error {
	for _, machine := range r.machines {
		if err := r.addMachine(machine); err != nil {
			return r.errorAt(machine.line, err)
		}
	}
	return nil
}

func (r *resolver) addMachine(machine link) error {
	b, err := r.blueprint(machine.thing)
	if err != nil {
		return err
	}
	if !b.HasEnds {
		return fmt.Errorf("%s has only one end, so it goes in the picture", machine.thing)
	}
	var ends []world.Point
	for _, end := range []place{machine.from, machine.to} {
		tiles, err := r.tilesOf(end)
		if err != nil {
			return err
		}
		if len(tiles) > 1 {
			return fmt.Errorf("an end is one tile, and the letter %q is in %d", end.letter, len(tiles))
		}
		ends = append(ends, tiles[0])
	}
	if ends[0] == ends[1] {
		return errors.New("its two ends are the same tile")
	}
	r.layout.Things = append(r.layout.Things, Thing{Name: b.Name, Size: b.Size, At: ends[0], HasEnds: true, To: ends[1]})
	return nil
}

func (r *resolver) addWires() error {
	byTile := r.layout.thingsByTile(func(t Thing) bool { return r.blueprints[t.Name].Building })
	for _, wire := range r.wires {
		sources, sourceErr := r.terminals(wire.from, byTile, "gives", func(b Blueprint) bool { return b.Source })
		if sourceErr != nil {
			return r.errorAt(wire.line, sourceErr)
		}
		targets, targetErr := r.terminals(wire.to, byTile, "takes", func(b Blueprint) bool { return b.Target })
		if targetErr != nil {
			return r.errorAt(wire.line, targetErr)
		}
		if len(r.layout.Wires)+len(sources)*len(targets) > maxWires {
			return r.errorAt(wire.line, fmt.Errorf("a plan can have at most %d wires", maxWires))
		}
		for _, from := range sources {
			for _, to := range targets {
				r.layout.Wires = append(r.layout.Wires, Wire{from, to, wire.inverted})
			}
		}
	}
	return nil
}

// terminals lists the things at a place, each of which must suit one end of a wire.
func (r *resolver) terminals(p place, byTile map[world.Point]int, verb string, suits func(Blueprint) bool) (things []int, err error) {
	tiles, err := r.tilesOf(p)
	for _, at := range tiles {
		i, found := byTile[at]
		if !found {
			return nil, fmt.Errorf("there is no building at %v", p)
		}
		if name := r.layout.Things[i].Name; !suits(r.blueprints[name]) {
			return nil, fmt.Errorf("the %s at %v %s no signal", name, p, verb)
		}
		things = append(things, i)
	}
	slices.Sort(things)
	return slices.Compact(things), err
}
