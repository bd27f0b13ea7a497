package script_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/data"
	"colony/internal/lua/script"
	"colony/internal/lua/script/internal/event"
	"colony/internal/tools/testgame"
)

func TestAnIDInTheBaseNamespaceGivesWayToAModsWord(t *testing.T) {
	mod := testgame.Write(t, "m.lua", `colony.creature "m:hound" {} colony.item "m:cap" { tags = { "trader" } }`)
	r, err := script.Load(script.Options{Mods: []string{mod}})
	if err != nil {
		t.Fatal(err)
	}
	for word, want := range map[string]string{
		"hound":         "m:hound",
		"trader":        "trader", // the mod's tag, and not the base game's creature
		"steel":         "steel",  // and not the goal base:steel
		"crawler":       "base:crawler",
		"loaf":          "bread", // by its label
		"mushroom_farm": "farm",
	} {
		if got := r.FullName(word); got != want {
			t.Errorf("%s means %s, not %s", word, got, want)
		}
	}
}

// An id that is written as a bare key would keep its name when the base game yields it.
func TestTheBaseGameWritesNoNewIDAsABareKey(t *testing.T) {
	var ids []string
	for _, id := range baseGame(t).NewIDs() {
		if id.Sort != "word" && id.ID != "body" { // which is also a field
			ids = append(ids, id.ID)
		}
	}
	locals := regexp.MustCompile(`local [\w, ]+ =`)
	bareKey := regexp.MustCompile(`[{,]\s*(` + strings.Join(ids, "|") + `) = `)
	err := fs.WalkDir(data.Base(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := fs.ReadFile(data.Base(), path)
		for _, key := range bareKey.FindAllSubmatch(locals.ReplaceAll(source, nil), -1) {
			t.Errorf(`%s has the key %s; write ["%[2]s"]`, path, key[1])
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAKindCanHearEachEventOfAnEntity(t *testing.T) {
	mod := `colony.component "m:ears" { `
	for _, e := range event.Outlines() {
		if !slices.Contains([]string{"start", "timer", "answer", "goal", "tile_change"}, e.Name) {
			mod += "on_" + e.Name + " = function() end, "
		}
	}
	g := modded(t, "XXX X.X XXX", `creatures = { { kind = "dwarf", at = {1, 1} } }`, mod+`}
		colony.extend("creature", "dwarf", { on_skill = function(_, event) say(event.labour, event.level) end })
		colony.handler "m:teach" { on = "start", run = function() colony.all("dwarf")[1]:train("dig", 5) end }`)
	g.Run(3)
	wantSaid(t, g, "dig 1")
}
