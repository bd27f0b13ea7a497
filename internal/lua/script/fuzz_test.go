package script_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/game/worldgen"
	"colony/internal/sim"
	"colony/world"
)

var fuzzSeeds = []string{
	"\ufefflocal a, b = 1, 2\r\na, b = b, a\r\nprint(a .. b, ('x'):rep(3), require 'init')",
	`storage.seen = { 1, "two", { three = 3 } } for k, v in pairs(storage.seen) do print(k, v) end`,
	`colony.item "fuzz:button" { glyph = "o", color = "#80e0ff", light = 2, tags = { "shiny" } }`,
	`colony.creature "fuzz:rat" {
	  glyph = "r", faction = "wild", move = { speed = 6 }, memory = { trips = 0 },
	  on_spawn = function(self) self.memory.nest = self:tile() end,
	  actions = { "fuzz:pilfer", "idle" },
	}
	colony.action "fuzz:pilfer" {
	  rank = "work", doing = "pilfering", committed = true,
	  sensor = colony.nearest_item { tag = "food", as = "loot" },
	  considerations = {
	    { input = "route_ticks", to = "loot", curve = "falling", max = 300 },
	    function(self) return self.memory.trips < 1 end,
	  },
	  tree = colony.sequence {
	    colony.subtree("haul", { item = "loot", to = "memory.nest" }),
	    function(self) self.memory.trips = self.memory.trips + 1 end,
	  },
	}`,
}

// Whatever a mod's file holds, a game either starts and runs, or is refused in
// one line that a person can read.
func FuzzLoadMod(f *testing.F) {
	for _, seed := range fuzzSeeds {
		f.Add([]byte(seed))
	}
	path := filepath.Join(f.TempDir(), "fuzz.lua")
	f.Fuzz(func(t *testing.T, source []byte) {
		if err := os.WriteFile(path, source, 0o600); err != nil {
			t.Fatal(err)
		}
		game, err := sim.New(sim.Options{Seed: 1, Size: world.Pt(worldgen.MinWidth, worldgen.MinHeight), Mods: []string{path}})
		if err != nil {
			const goPanic = "runtime error" // which Lua catches, and passes on as its own
			panicked := strings.Contains(err.Error(), goPanic) && !bytes.Contains(source, []byte(goPanic))
			if panicked || strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("unreadable error: %q", err)
			}
			return
		}
		for range 5 {
			game.Step()
		}
		if err := game.Check(); err != nil {
			t.Fatal(err)
		}
	})
}
