// Package price settles what a choice of the player's costs and gives, in goods.
//
// It is shared by the options of questions and the buttons on panels. Goods are
// taken from the colony's stock wherever they lie, and nobody has to haul them.
// The package has no state.
package price

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/stacks"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// Terms are what a choice takes and gives.
type Terms struct {
	Cost  []world.Amount // items, by name or tag, that are used up
	Needs []world.Amount // items, creatures or buildings that must be there, and are not used up
	Gives []world.Amount // items, by name
}

// Plus returns the terms of both choices, the second being taken some number of times.
func (t Terms) Plus(other Terms, times int) Terms {
	if times == 0 {
		return t
	}
	return Terms{
		Cost:  sum(t.Cost, other.Cost, times),
		Needs: slices.Concat(t.Needs, other.Needs),
		Gives: sum(t.Gives, other.Gives, times),
	}
}

func sum(amounts, more []world.Amount, times int) []world.Amount {
	const most = 1 << 30 // over any stock, and within 32 bits
	total := slices.Clone(amounts)
	for _, amount := range more {
		i := slices.IndexFunc(total, func(a world.Amount) bool { return a.Kind == amount.Kind })
		if i < 0 {
			i = len(total)
			total = append(total, world.Amount{Kind: amount.Kind})
		}
		total[i].Count = int(min(most, int64(total[i].Count)+int64(amount.Count)*int64(times)))
	}
	return total
}

// Demands reports whether the colony could be unable to meet the terms.
func (t Terms) Demands() bool { return len(t.Cost)+len(t.Needs) > 0 }

// Till takes and gives the goods of one game.
type Till struct {
	World   *world.World
	Orders  *orders.Orders
	HasRoom func() bool // whether the world can take more entities; if not, nothing is given
}

// MaxStacks is the most that one choice can give, since all of them fall on one tile.
const MaxStacks = 500

// Validate returns an error if the terms name something that does not exist, or give too much.
func (t Till) Validate(terms Terms) error {
	catalog := t.World.Catalog()
	for _, amount := range terms.Cost {
		if err := catalog.CheckWord(world.Item, amount.Kind); err != nil {
			return fmt.Errorf("cost: %w", err)
		}
	}
	for _, amount := range terms.Needs {
		if len(t.kinds(amount.Kind)) == 0 {
			_, err := catalog.Kind(amount.Kind)
			return fmt.Errorf("needs: %w", err)
		}
	}
	if _, err := catalog.Stacks(terms.Gives); err != nil {
		return fmt.Errorf("gives: %w", err)
	}
	if t.Stacks(terms) > MaxStacks {
		return fmt.Errorf("gives: the limit is %d stacks in all", MaxStacks)
	}
	return nil
}

// Stacks counts those that the terms give, but stops once it is past the limit.
func (t Till) Stacks(terms Terms) (count int) {
	gifts, _ := t.World.Catalog().Stacks(terms.Gives)
	for _, gift := range gifts {
		if count <= MaxStacks {
			count += stacks.Count(gift.Kind, gift.Count)
		}
	}
	return count
}

// kinds lists those that have a name or a tag.
func (t Till) kinds(word string) []*world.Kind {
	return slices.DeleteFunc(slices.Clone(t.World.Catalog().Kinds()), func(kind *world.Kind) bool { return !kind.Is(word) })
}

// Have counts the items in stock, and the creatures and buildings in the world, that have a name or a tag.
func (t Till) Have(word string) int {
	count := t.Orders.InStock(word)
	for _, kind := range t.kinds(word) {
		if kind.Class != world.Item {
			count += t.World.Census(kind)
		}
	}
	return count
}

// Shortfall is a sentence that says what the colony lacks, or "" if it can meet the terms.
func (t Till) Shortfall(terms Terms) string {
	for _, need := range terms.Needs {
		if have := t.Have(need.Kind); have < need.Count {
			return fmt.Sprintf("It needs %s, and you have %d.", t.name(need), have)
		}
	}
	for _, cost := range terms.Cost {
		whole := world.Amount{Kind: cost.Kind}
		for _, part := range terms.Cost {
			if t.covers(cost.Kind, part.Kind) {
				whole.Count += part.Count
			}
		}
		if have := t.Orders.InStock(cost.Kind); have < whole.Count {
			return fmt.Sprintf("It costs %s, and you have %d.", t.name(whole), have)
		}
	}
	return ""
}

// covers reports whether all that answers to one word answers to a wider one, as berries do to food.
func (t Till) covers(wider, word string) bool {
	return !slices.ContainsFunc(t.kinds(word), func(kind *world.Kind) bool { return !kind.Is(wider) })
}

// Settle takes the cost, and leaves what is given at a tile. The terms must be valid, and have no shortfall.
func (t Till) Settle(terms Terms, at world.Point) {
	// A wide word goes last, or it could take what a narrow one must have.
	costs := slices.SortedStableFunc(slices.Values(terms.Cost), func(a, b world.Amount) int {
		return cmp.Compare(len(t.kinds(a.Kind)), len(t.kinds(b.Kind)))
	})
	for _, cost := range costs {
		t.Orders.TakeFromStock(cost.Kind, cost.Count)
	}
	if !t.HasRoom() {
		return
	}
	if !t.World.Contains(at) || t.World.Shape(at).Has(world.Solid) {
		at = t.Orders.Homes()[0]
	}
	gifts, _ := t.World.Catalog().Stacks(terms.Gives)
	for _, gift := range gifts {
		stacks.Make(t.World, gift, at, "given")
	}
}

// Describe lists some amounts for a sentence: "2 gold bars and 5 food".
func (t Till) Describe(amounts []world.Amount) string {
	var names []string
	for _, amount := range amounts {
		names = append(names, t.name(amount))
	}
	return text.Join(names, "and")
}

func (t Till) name(amount world.Amount) string {
	if kind, err := t.World.Catalog().Kind(amount.Kind); err == nil {
		return world.Stack{Kind: kind, Count: amount.Count}.String()
	}
	noun := strings.ReplaceAll(text.ShortName(amount.Kind), "_", " ")
	if amount.Count != 1 {
		noun = pluralOfTag(noun, t.kinds(amount.Kind))
	}
	return fmt.Sprintf("%d %s", amount.Count, noun)
}

// pluralOfTag follows a kind that is named after the tag: "iron bars" gives "bars", and "iron ore" gives "ore".
// Failing that, goods are taken to be a mass, as food is, and creatures and buildings are counted.
func pluralOfTag(noun string, kinds []*world.Kind) string {
	for _, kind := range kinds {
		adjective, named := strings.CutSuffix(kind.Label, " "+noun)
		plural, regular := strings.CutPrefix(kind.Plural, adjective+" ")
		if named && regular {
			return plural
		}
	}
	if slices.ContainsFunc(kinds, func(kind *world.Kind) bool { return kind.Class != world.Item }) {
		return noun + "s"
	}
	return noun
}
