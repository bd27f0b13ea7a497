package script

import (
	"slices"

	"colony/internal/text"
	"colony/world"
)

// thingWord reads a word that picks out entities: the name or a tag of a kind, a
// class, a component or a trait. Left out, it is "".
func (a *arguments) thingWord() string {
	word := a.wordOr("")
	a.check(a.checkThingWord(word))
	return word
}

func (r *Runtime) checkThingWord(word string) error {
	if _, known := slices.BinarySearch(r.thingWords, word); word != "" && !known {
		return text.Unknown("kind or tag", word, r.thingWords)
	}
	return nil
}

// is reports whether an entity answers to a word that thingWord has read.
func (r *Runtime) is(id world.ID, word string) bool {
	return word == "" || string(r.world.Kind(id).Class) == word || r.host.Life.Is(id, word)
}

// answersTo reports whether a word is a kind's name, its class or one of its tags.
func answersTo(kind *world.Kind, word string) bool {
	return kind.Is(word) || string(kind.Class) == word
}

// isOnlyTrait reports whether a word names a trait, and no kind answers to it.
func (r *Runtime) isOnlyTrait(word string) bool {
	return indexOf(r.Rules.Life.Traits, word) >= 0 &&
		!slices.ContainsFunc(r.world.Catalog().Kinds(), func(kind *world.Kind) bool { return answersTo(kind, word) })
}

func classWords() []string {
	return []string{string(world.Creature), string(world.Item), string(world.Building), string(world.Missile)}
}

func (r *Runtime) listThingWords() []string {
	words := classWords()
	for _, kind := range r.Rules.Kinds {
		words = append(append(words, kind.Name), kind.Tags...)
	}
	for _, trait := range r.Rules.Life.Traits {
		words = append(words, trait.Name)
	}
	for _, component := range r.components {
		words = append(words, component.Name) // even one that no kind has
	}
	slices.Sort(words)
	return slices.Compact(words)
}
