package command

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"colony/internal/sim/command/arg"
	"colony/internal/text"
	"colony/world"
)

type renameArgs struct{ who, name string }

func (a *renameArgs) Form() arg.Form {
	return arg.Form{arg.Who(&a.who, colonistNames), arg.Word("NAME", &a.name, nil)}
}

func rename(g Game, a renameArgs) (Effect, error) {
	id, err := g.View.Find(a.who)
	if err != nil {
		return Effect{}, err
	}
	if g.World.Kind(id).Class != world.Creature || g.World.Faction(id) != world.Colony {
		return Effect{}, fmt.Errorf("only a creature of the colony can be renamed, and %s is not one", g.World.Title(id))
	}
	if err := CheckName(a.name); err != nil {
		return Effect{}, err
	}
	if bearer := g.World.Named(a.name); bearer != 0 && bearer != id {
		return Effect{}, fmt.Errorf("the name %s is taken", g.World.Name(bearer))
	}
	return Effect{apply: func() { _ = g.Life.Rename(id, a.name) }}, nil // the name has been checked
}

// CheckName returns an error unless the player may give a name. It must fit a list, and be one word of any command.
func CheckName(name string) error {
	const (
		maxLength = 20
		joiners   = "-_'’·\u200c\u200d" // some scripts are spelt with the last two
	)
	first, _ := utf8.DecodeRuneInString(name)
	stray := strings.IndexFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(joiners, r)
	})
	switch {
	case strings.ContainsFunc(name, unicode.IsSpace):
		return errors.New("a name is one word; join its parts with a hyphen")
	case stray >= 0:
		r, _ := utf8.DecodeRuneInString(name[stray:])
		return fmt.Errorf("a name has only letters, digits, hyphens and apostrophes, and not %q", r)
	case !unicode.IsLetter(first):
		return errors.New("a name begins with a letter")
	case utf8.RuneCountInString(name) > maxLength:
		return fmt.Errorf("the name %q is longer than %d letters", text.Clip(name), maxLength)
	case strings.EqualFold(name, Everyone) || strings.EqualFold(name, nobody):
		return fmt.Errorf("%q cannot be a name, since commands use that word", name)
	}
	return nil
}
