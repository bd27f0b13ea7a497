package life

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"colony/internal/text"
	"colony/world"
)

// Names holds the parts of names. A name is one of First joined to one of Last.
type Names struct{ First, Last []string }

// PersonNames holds the parts of the names of a kind of creature.
type PersonNames struct {
	Names
	Later []string // more beginnings, for when those of First are in use
}

// Draw returns a random name.
func (n Names) Draw(dice *world.Dice) string {
	first := n.First[dice.Below(len(n.First))]
	last := n.Last[dice.Below(len(n.Last))]
	return first + last
}

// HasNames reports whether the creatures of a kind are persons, each with a name.
func (l *Life) HasNames(kind *world.Kind) bool { return l.rules.Creatures[kind.Name].Names != nil }

// EnsureName makes up a name for a person who has none.
func (l *Life) EnsureName(id world.ID) {
	if c := l.creatures.Get(id); c.isPerson() && l.world.Name(id) == "" {
		_ = l.world.SetName(id, l.NewName(c.kind, l.world.Nature(id, "name"), nil)) // it fails only if no name could be made
	}
}

// NameAsInRelease1 gives a person who has no name the first of its draws that is free, however like another that is.
func (l *Life) NameAsInRelease1(id world.ID) {
	const tries = 20
	c := l.creatures.Get(id)
	if !c.isPerson() {
		return
	}
	dice := l.world.Nature(id, "name")
	for try := 0; try < tries && l.world.Name(id) == ""; try++ {
		_ = l.world.SetName(id, c.spec.Names.Draw(dice)) // if the name is taken, the loop tries another
	}
}

// NewName makes up a name for a kind of person, as unlike those of the living, the lost and some others as its parts allow.
// It returns "" if the parts make no valid name.
func (l *Life) NewName(kind *world.Kind, dice *world.Dice, others text.NameSet) string {
	lost := text.NameSet{}
	for _, name := range l.lostNames {
		lost.Add(name)
	}
	for name, most := range l.rules.Creatures[kind.Name].Names.candidates(dice) {
		if l.world.NameAllowed(name, most) && lost.Allows(name, most) && others.Allows(name, most) && world.CheckName(name) == nil {
			return name
		}
	}
	return ""
}

const maxLostNames = 32

func (l *Life) retireName(id world.ID) {
	if name := l.world.Name(id); name != "" && l.orders.Commands(id) {
		l.lostNames = append(l.lostNames, name)
		l.lostNames = l.lostNames[max(len(l.lostNames)-maxLostNames, 0):]
	}
}

// candidates yields a bounded number of names, the best first, each with how like another it may be.
func (n *PersonNames) candidates(dice *world.Dice) iter.Seq2[string, text.Likeness] {
	return func(yield func(string, text.Likeness) bool) {
		// This is the draw of release 1, so most of a scenario's people keep their names.
		if name := n.Draw(dice); !yield(name, text.ShareTwo) {
			return
		}
		all := Names{slices.Concat(n.First, n.Later), n.Last}
		rounds := []struct {
			names iter.Seq[string]
			most  text.Likeness
		}{
			{n.sample(dice), text.Unlike},
			{all.sample(dice), text.ShareTwo},
			{all.sample(dice), text.ShareThree},
			{all.compounds(dice), text.ShareThree},
			{all.sample(dice), text.ShareFour},
			{all.compounds(dice), text.ShareFour},
			{all.sample(dice), text.LetterApart},
			{all.numbered(dice), text.LetterApart},
		}
		for _, round := range rounds {
			for name := range round.names {
				if !yield(name, round.most) {
					return
				}
			}
		}
	}
}

// namesPerRound bounds the cost of a name.
const namesPerRound = 48

// sample yields different names from all over the pool, and every one of a small pool.
func (n Names) sample(dice *world.Dice) iter.Seq[string] {
	const stride = 104729 // a prime
	return func(yield func(string) bool) {
		size := len(n.First) * len(n.Last)
		at := dice.Below(size)
		for range min(size, namesPerRound) {
			at = (at + stride) % size
			first, last := n.First[at%len(n.First)], n.Last[at/len(n.First)]
			if !stutters(first, last) && !yield(first+last) {
				return
			}
		}
	}
}

// compounds yields names with two beginnings, such as "Balthorin".
func (n Names) compounds(dice *world.Dice) iter.Seq[string] {
	return func(yield func(string) bool) {
		for range namesPerRound {
			first := n.First[dice.Below(len(n.First))]
			second := strings.ToLower(n.First[dice.Below(len(n.First))])
			last := n.Last[dice.Below(len(n.Last))]
			if !stutters(first, second) && !stutters(second, last) && !yield(first+second+last) {
				return
			}
		}
	}
}

// numbered yields names such as "Bala-IV", with ever larger numbers.
func (n Names) numbered(dice *world.Dice) iter.Seq[string] {
	return func(yield func(string) bool) {
		for try := range namesPerRound {
			if !yield(n.Draw(dice) + "-" + numeral(2+dice.Below(1<<(try/2)))) {
				return
			}
		}
	}
}

// stutters reports whether two parts join badly, as in "Hildda" and "Runrun".
func stutters(first, second string) bool {
	return strings.EqualFold(first, second) || first != "" && second != "" && first[len(first)-1] == second[0]
}

// numeral writes a number in Roman numerals, or in digits if it is too large for those.
func numeral(n int) (roman string) {
	if n >= 4000 {
		return strconv.Itoa(n)
	}
	letters := strings.Fields("M CM D CD C XC L XL X IX V IV I")
	for i, value := range []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
		roman += strings.Repeat(letters[i], n/value)
		n %= value
	}
	return roman
}

// Rename changes the name of a creature, in the thoughts of others too. What has been written of it stays.
func (l *Life) Rename(id world.ID, name string) error {
	old := l.world.Name(id)
	if err := l.world.SetName(id, name); err != nil {
		return err
	}
	for _, c := range l.creatures.All() {
		for i := range c.thoughts {
			if about := &c.thoughts[i].about; about.ID == id {
				about.Title = name
			}
		}
	}
	if old != "" && old != name {
		l.Remember(id, fmt.Sprintf("Gave up the name %s.", old), Routine)
	}
	return nil
}
