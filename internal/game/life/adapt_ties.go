package life

import (
	"slices"

	"colony/internal/adapt"
	"colony/internal/record"
)

// adaptTies keeps each tie that is still declared, between two who are still persons.
func adaptTies(creatures []record.Creature, change *adapt.Change, rules Rules) {
	persons := map[uint64]*record.Creature{}
	for i := range creatures {
		c := &creatures[i]
		if kind := change.KindOf(c.ID); kind != nil && rules.Creatures[kind.After.Name].Names != nil {
			persons[c.ID] = c
		}
		adapt.Filter(&c.Ties, func(t *record.Tie) bool { return change.Resolve(adapt.Ties, &t.Name, declares(rules.Ties)) })
	}
	for i := range creatures {
		c := &creatures[i]
		adapt.Filter(&c.Ties, func(t *record.Tie) bool {
			spec, _ := rules.findTie(t.Name) // it has been resolved
			other := persons[t.With]
			return persons[c.ID] != nil && other != nil && slices.Contains(other.Ties, record.Tie{With: c.ID, Name: spec.Counterpart})
		})
	}
	if friend, err := rules.findTie(friendTie); err == nil {
		for i := range creatures {
			tieOldFriends(&creatures[i], persons, friend)
		}
	}
}

// tieOldFriends turns the friendships of format 1, which were bonds and could be one-sided, into ties.
func tieOldFriends(c *record.Creature, persons map[uint64]*record.Creature, friend *TieSpec) {
	adapt.Filter(&c.Bonds, func(b *record.Bond) bool {
		if b.Talks < talksForFriendship {
			return true
		}
		other := persons[b.With]
		if other == nil || other == c || persons[c.ID] == nil {
			return false
		}
		// The other side may have been first. Moving the tie to the end keeps the friends in their order.
		if i := slices.IndexFunc(c.Ties, func(t record.Tie) bool { return t.With == b.With }); i >= 0 {
			made := c.Ties[i]
			c.Ties = append(slices.Delete(c.Ties, i, i+1), made)
		} else if len(c.Ties) < maxTies && len(other.Ties) < maxTies {
			c.Ties = append(c.Ties, record.Tie{With: b.With, Name: friend.Name})
			other.Ties = append(other.Ties, record.Tie{With: c.ID, Name: friend.Counterpart})
		}
		return false
	})
}
