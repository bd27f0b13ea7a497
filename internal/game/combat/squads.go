package combat

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
)

// maxSquadName is in letters.
const maxSquadName = 16

// Squad is a named group of colonists, with orders of its own. It lasts as long as it has members.
type Squad struct {
	Name    string
	Members []world.ID
	Post    *world.Rect // nil if it has none
	Target  world.ID    // of any member, or zero
}

// CheckSquadName returns an error unless a word can name a squad.
func CheckSquadName(name string) error {
	first, _ := utf8.DecodeRuneInString(name)
	foreign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	if !unicode.IsLetter(first) || strings.ContainsFunc(name, foreign) || utf8.RuneCountInString(name) > maxSquadName {
		return fmt.Errorf("a squad's name is one word of up to %d letters and digits, and begins with a letter", maxSquadName)
	}
	return nil
}

// Squads lists the squads by name.
func (c *Combat) Squads() (squads []Squad) {
	for id := range c.orders.Colonists() {
		f := c.fighters.get(id)
		if f == nil || f.squad == "" {
			continue
		}
		i, found := slices.BinarySearchFunc(squads, f.squad, func(s Squad, name string) int { return strings.Compare(s.Name, name) })
		if !found {
			squads = slices.Insert(squads, i, Squad{Name: f.squad})
		}
		s := &squads[i]
		s.Members = append(s.Members, id)
		if post, posted := c.guardPosts.bySquad[s.Name]; posted {
			s.Post = &post
		}
		if c.world.Alive(f.target) {
			s.Target = f.target
		}
	}
	return squads
}

// FindSquad returns the squad with a name, in any letter case.
func (c *Combat) FindSquad(name string) (Squad, error) {
	var names []string
	for _, s := range c.Squads() {
		if strings.EqualFold(s.Name, name) {
			return s, nil
		}
		names = append(names, s.Name)
	}
	if names == nil {
		return Squad{}, fmt.Errorf("there is no squad named %s, nor any other; squad makes one", text.Clean(name))
	}
	return Squad{}, text.Unknown("squad", name, names)
}

// SquadOf returns the name of a creature's squad, or "".
func (c *Combat) SquadOf(id world.ID) string {
	if f := c.fighters.get(id); f != nil {
		return f.squad
	}
	return ""
}

// CheckMember returns an error unless a creature can be in a squad.
func (c *Combat) CheckMember(id world.ID) error {
	if !c.orders.Commands(id) || c.fighters.get(id) == nil {
		return fmt.Errorf("%s cannot be in a squad", c.world.Title(id))
	}
	return nil
}

// SetSquad makes some colonists a squad, in place of its old members and of their old
// squads. With none, it is disbanded. Whoever joins or leaves gives up its target, and
// whoever joins takes the squad's.
func (c *Combat) SetSquad(name string, members []world.ID) {
	old, _ := c.FindSquad(name) // a new squad has no members and no target
	if old.Name != "" {
		name = old.Name
	}
	for _, id := range old.Members {
		if f := c.fighters.get(id); !slices.Contains(members, id) {
			f.squad = ""
			f.target = 0
		}
	}
	for _, id := range members {
		if f := c.fighters.get(id); f.squad != name {
			f.squad = name
			f.target = old.Target
		}
	}
	c.updateAllOrders()
}

// Dismiss ends the guard and attack orders of a squad or, with "", of everyone.
func (c *Combat) Dismiss(squad string) {
	for _, id := range c.members(squad) {
		c.fighters.get(id).target = 0
	}
	c.guardPosts.removeIf(func(post GuardPost) bool { return squad == "" || post.Squad == squad })
	c.updateAllOrders()
}

// members lists the colonists who fight in a squad or, with "", all who fight.
func (c *Combat) members(squad string) (members []world.ID) {
	for id := range c.orders.Colonists() {
		if f := c.fighters.get(id); f != nil && (squad == "" || f.squad == squad) {
			members = append(members, id)
		}
	}
	return members
}

// removeEmptyPosts removes the posts of squads that have no members left.
func (c *Combat) removeEmptyPosts() {
	if len(c.guardPosts.bySquad) == 0 {
		return
	}
	manned := map[string]bool{"": true}
	for id := range c.orders.Colonists() {
		manned[c.SquadOf(id)] = true
	}
	c.guardPosts.removeIf(func(post GuardPost) bool { return !manned[post.Squad] })
}

// SetLeader says which colonist the player is leading, or zero. Its squad follows it,
// and has no post meanwhile.
func (c *Combat) SetLeader(leader func() world.ID) { c.leader = leader }

// withLeader reports whether a colonist is led, or is in the squad of the one that is.
func (c *Combat) withLeader(id world.ID, f *fighter) bool {
	leader := c.leader()
	return leader != 0 && (leader == id || f.squad != "" && f.squad == c.SquadOf(leader))
}

func (c *Combat) registerSquadWords(library *ai.Library) {
	library.Sensors.Add("leader", func(args *ai.Binder) ai.Sensor {
		args.Pure()
		return c.fighters.sensor(func(id world.ID, f *fighter) ai.Value {
			if c.withLeader(id, f) && c.leader() != id && c.isFit(id) {
				return ai.Entity(c.leader())
			}
			return ai.Value{}
		})
	})
}
