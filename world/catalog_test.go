package world_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func TestACatalogFindsKindsByNameClassAndTag(t *testing.T) {
	c := testworld.Catalog()
	rock, err := c.Kind("ROCK", world.Item)
	if err != nil || !rock.Is("rubble") || (world.Stack{Kind: rock, Count: 2}).String() != "2 rocks" {
		t.Errorf("got %+v and %v", rock, err)
	}
	if _, err := c.Kind("dwarf", world.Item); err == nil {
		t.Error("a creature was taken for an item")
	}
	if err := c.CheckWord(world.Item, "rubbel"); err == nil || !strings.Contains(err.Error(), "rubble") {
		t.Errorf("a misspelt tag gives %v", err)
	}
}

func TestACatalogReportsEveryMistakeInItsTiles(t *testing.T) {
	_, err := world.NewCatalog([]world.TileSpec{
		{Declared: testworld.Named("air")},
		{Declared: testworld.Named("stone"), Grows: &world.Growth{Into: "moss"}},
	}, nil)
	for _, want := range []string{"bedrock", "test.lua:1: stone: ", "moss"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
