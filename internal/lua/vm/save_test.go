package vm

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/record"
)

func (s *sandbox) export() record.LuaHeap { return s.Export([]*lua.LTable{s.storage}) }

// reloaded returns a fresh state with the same storage.
func (s *sandbox) reloaded() *sandbox {
	s.t.Helper()
	twin := newSandbox(s.t)
	if err := twin.Import(s.export(), []*lua.LTable{twin.storage}); err != nil {
		s.t.Fatal(err)
	}
	return twin
}

func TestImportRestoresEveryKindOfValue(t *testing.T) {
	s := newSandbox(t)
	s.run(`
		local shared, zero = {}, 0
		storage.t = {0.1, nil, 0/0, -zero, "\0\255", [true] = false, [-zero] = 1/0, a = shared, b = shared, top = storage}`)
	s.reloaded().wantResult(`
		local t = storage.t
		assert(t[1] == 0.1 and t[3] ~= t[3] and 1 / t[4] < 0 and t[5] == "\0\255")
		assert(t[true] == false and t[0] == math.huge and t.a == t.b and t.top == storage)
		return #t`, "5")
	s.reloaded().wantError(`storage.t.a.f = print`, "function")
}

func TestExportIgnoresHistory(t *testing.T) {
	direct, roundabout := newSandbox(t), newSandbox(t)
	direct.run(`storage.a, storage.b = {1}, {0/0}`)
	roundabout.run(`storage.z = 1; storage.b = {-(0/0)}; storage.a = {1, 2, 3}; storage.a[3], storage.a[2], storage.z = nil`)
	if !reflect.DeepEqual(direct.export(), roundabout.export()) {
		t.Errorf("equal stores gave\n%v\n%v", direct.export(), roundabout.export())
	}
}

func TestATwinReloadedAfterEveryCallNeverDiffers(t *testing.T) {
	moves := []string{
		`t[K] = K`, `t[K] = nil`, `t[K] = {}`, `t[K] = storage`, `t[#t + 1] = #t`, `t[#t] = nil`, `storage[K] = t`,
		`table.insert(t, 1, K)`, `table.remove(t, 1)`, `t.first = next(t)`, `t[K] = ("x"):rep(3e5)`,
		`t[K] = storage[K]`, `t[K] = {t, storage[K]}`, `storage[K] = nil`, `table.remove(t)`, `table.insert(t, 1, {t})`,
		`local old = t[K]; if type(old) == "table" then t[K], t[K] = nil; storage[K] = nil; next(old); old[K] = t; t[K] = old end`,
		`table.sort(t, function(a, b) return type(a) < type(b) end)`,
		`local keys = ""; for k in pairs(t) do keys = keys .. tostring(k) end; t.keys = keys`,
	}
	keys := []string{"1", "2", "3", "7", "300", "1e9", "0.5", "'a'", "'b'", "true"}
	random := rand.New(rand.NewPCG(1, 2))
	straight, twin := newSandbox(t), newSandbox(t)
	for range 1500 {
		source := `local t = storage[K]; if type(t) ~= "table" then t = storage end; ` + moves[random.IntN(len(moves))]
		for strings.Contains(source, "K") {
			source = strings.Replace(source, "K", keys[random.IntN(len(keys))], 1)
		}
		outcome := func(s *sandbox) string {
			_, err := s.try(source)
			return fmt.Sprint(err, s.Spent(), s.stored)
		}
		want := outcome(straight)
		got := outcome(twin)
		if got != want || !reflect.DeepEqual(straight.export(), twin.export()) {
			t.Fatalf("after %s\nthe twin differs: %s against %s", source, got, want)
		}
		straight.checkSizes()
		twin = twin.reloaded()
	}
}

func TestImportRefusesDamage(t *testing.T) {
	type entries = []record.LuaEntry
	for _, c := range []struct {
		want   string
		damage func(root entries, store *record.LuaStore)
	}{
		{"key is malformed", func(e entries, _ *record.LuaStore) { e[0].Key.Kind = 99 }},
		{"key is malformed", func(e entries, _ *record.LuaStore) { e[0].Key.Bits = savedNaN }},
		{"key is malformed", func(e entries, _ *record.LuaStore) { e[0].Key = e[1].Value }},
		{"out of order", func(e entries, _ *record.LuaStore) { e[1].Key = e[0].Key }},
		{"value is malformed", func(e entries, _ *record.LuaStore) { e[0].Value.Bits = 2 }},
		{"reference", func(e entries, _ *record.LuaStore) { e[1].Value.Bits = 1 << 40 }},
		{"reference", func(_ entries, s *record.LuaStore) { s.Tables = s.Tables[:1] }},
		{"held by nothing", func(_ entries, s *record.LuaStore) { s.Tables = append(s.Tables, record.LuaTable{}) }},
		{"1 MiB", func(e entries, _ *record.LuaStore) { e[1].Key.Text = strings.Repeat("x", maxStoreSize) }},
	} {
		s := newSandbox(t)
		s.run(`storage[1], storage.t = true, {}`)
		heap := s.export()
		c.damage(heap.Stores[0].Tables[0].Entries, &heap.Stores[0])
		wantError(t, s.Import(heap, []*lua.LTable{s.storage}), c.want)
		s.wantResult(`return storage[1]`, "true")
	}
	s := newSandbox(t)
	wantError(t, s.Import(s.export(), nil), "has 1 stores, but the game has 0")
	wantError(t, s.Import(s.export(), []*lua.LTable{s.env}), "not a store")
}
