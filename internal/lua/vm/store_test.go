package vm

import (
	"reflect"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestStoresHoldOnlyPlainData(t *testing.T) {
	s := newSandbox(t)
	s.run(`storage.list = {1}`)
	for _, c := range []struct{ source, want string }{
		{`storage.f = print`, "cannot keep a function in 'f'"},
		{`storage.t = {deep = {f = print}}`, "cannot keep a function in 'f'"},
		{`storage[{}] = 1`, "cannot use a table as a key"},
		{`storage.t = setmetatable({}, {})`, "metatable"},
		{`setmetatable(storage.list, {})`, "metatable"},
		{`rawset(storage.list, 2, print)`, "function"},
		{`table.insert(storage.list, 1, print)`, "function"},
	} {
		s.wantError(c.source, "init.lua:1: ", c.want)
	}
	s.wantResult(`return next(storage) .. tostring(next(storage, "list")) .. #storage.list .. storage.list[1]`, "listnil11")
}

func TestWhatAStoreAdoptsAndWhatItCopies(t *testing.T) {
	s := newSandbox(t)
	s.env.RawSetString("memory", s.NewStore())
	s.run(`defaults = {inner = {n = 1}}`)
	s.freeze()

	s.wantResult(`local fresh = {}; storage.t = fresh; fresh.n = 1; return storage.t.n`, "1")
	s.wantError(`local fresh = {}; storage.t = fresh; fresh.f = print`, "function")
	s.wantResult(`storage.t = {defaults}; storage.t[1].inner.n = 2; return storage.t[1].inner.n .. defaults.inner.n`, "21")
	s.wantResult(`storage.t = {n = 1}; memory.t = storage.t; memory.t.n = 2; return storage.t.n`, "1")
	s.wantResult(`storage.jobs = {{}}; local job = table.remove(storage.jobs); memory.job = job; job.n = 3; return memory.job.n`, "3")
}

func TestStoresAreBounded(t *testing.T) {
	s := newSandbox(t)
	s.wantError(`storage.s = ("x"):rep(2 ^ 20)`, "at most 1 MiB")
	s.wantResult(`return storage.s`, "nil")
	s.wantError(`local t = storage; while true do t.next = {}; t = t.next end`, "at most 1 MiB")
	s.wantResult(`storage.next = nil; for i = 1, 50 do storage.t = {("x"):rep(5e5)} end; return #storage.t[1]`, "500000")
	s.wantError(`local t = storage.t; storage.t = nil; storage.s = ("x"):rep(6e5); storage.t = t`, "at most 1 MiB")
}

func TestStoresForgetRemovedKeys(t *testing.T) {
	s := newSandbox(t)
	s.wantResult(`local t = {}; storage.t = t; for i = 1, 5000 do t["k" .. i] = i; t["k" .. i - 1] = nil end; return t.k5000`, "5000")
	remembered := reflect.ValueOf(s.storage.RawGetString("t")).Elem().FieldByName("keys").Len()
	if remembered > 500 {
		t.Errorf("a table of one key remembers %d", remembered)
	}
}

func TestFillCopiesDeeply(t *testing.T) {
	s := newSandbox(t)
	defaults := s.run(`storage.kept = 1; defaults = {bag = {n = 0}}; defaults.same, defaults.me = defaults.bag, defaults; return defaults`)
	if err := s.Fill(s.storage, defaults.(*lua.LTable)); err != nil {
		t.Fatal(err)
	}
	s.wantResult(`storage.bag.n = 5; return storage.same.n .. defaults.bag.n .. storage.kept .. tostring(storage.me == storage)`, "501true")

	wantError(t, s.Fill(s.storage, s.run(`return {f = print}`).(*lua.LTable)), "function")
	wantError(t, s.Fill(s.env, s.storage), "not a store")
	wantError(t, s.Fill(s.storage, s.run(`storage.a = ("x"):rep(6e5); return {b = storage.a}`).(*lua.LTable)), "1 MiB")
	s.wantResult(`return storage.b`, "nil")
}

func TestStoresForgetRemovedSlots(t *testing.T) {
	s := newSandbox(t)
	s.run(`storage[60000] = 1; storage[60000] = nil; local t = {[60000] = 1}; t[60000] = nil; storage.t = t`)
	for _, table := range walk(s.storage, nil).tables {
		if slots := reflect.ValueOf(table).Elem().FieldByName("array").Cap(); slots > 100 {
			t.Errorf("an empty list keeps %d slots", slots)
		}
	}
}

// checkSizes compares the running size of the only store with a fresh count.
func (s *sandbox) checkSizes() {
	s.t.Helper()
	if want := walk(s.storage, nil).size; storeOf(s.storage).size != want || s.stored != want-tableSize {
		s.t.Fatalf("the size is %d and the total %d, but a count finds %d", storeOf(s.storage).size, s.stored, want)
	}
}

func TestSizesStayExact(t *testing.T) {
	for _, source := range []string{
		`local a = {}; a.b = {a = a}; storage.a = a; storage.a = nil`,
		`local a = {}; a.b = {a = a}; storage.a, storage.b = a, a.b; storage.a = nil; assert(storage.b.a == a)`,
		`storage.a = {{"kept"}, storage}; storage.a = storage.a[1]`,
		`local a = {"text"}; storage.a = a; storage.a = nil; a[1] = nil; a.f = print`,
		`storage.l = {{1}, "two", {3}}; table.remove(storage.l, 1); storage.l[2].n = 1; table.insert(storage.l, 1, {})`,
		`storage[65535], storage[65536] = {}, "x"; table.insert(storage, 1, "y"); table.remove(storage, 1)`,
		`storage[9] = 1; table.sort(storage, function(a, b) return a and not b end)`,
	} {
		s := newSandbox(t)
		s.run(source)
		s.checkSizes()
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	s := newSandbox(t)
	s.run(`storage.s, storage.t = ("x"):rep(6e5), {inner = {}}`)
	before := s.export()
	s.wantError(`storage.t = {storage.s, storage.t.inner}`, "at most 1 MiB")
	if !reflect.DeepEqual(s.export(), before) {
		t.Error("the store changed")
	}
	s.checkSizes()
	s.wantError(`storage.t.inner.f = print`, "function")
}

func TestAllStoresTogetherAreBounded(t *testing.T) {
	s := newSandbox(t)
	filling := lua.LString(strings.Repeat("x", maxStoreSize-tableSize-entrySize))
	stores := make([]*lua.LTable, maxTotalSize/maxStoreSize)
	for i := range stores {
		stores[i] = s.NewStore()
		if err := s.Put(stores[i], lua.LTrue, filling); err != nil {
			t.Fatal(err)
		}
	}
	const write = `storage.s = ("x"):rep(5000)`
	s.wantError(write, "init.lua:1: ", "together hold at most 64 MiB")
	wantError(t, s.Fill(s.storage, stores[0]), "64 MiB")
	wantError(t, s.Import(s.Export(stores[:1]), []*lua.LTable{s.storage}), "64 MiB")
	s.wantResult(`return next(storage)`, "nil")
	if err := s.Import(s.Export(stores), stores); err != nil {
		t.Errorf("replacing full stores: %v", err)
	}

	s.Release(stores[0])
	s.run(write)
	for _, store := range stores {
		s.Release(store) // the first for a second time
	}
	s.checkSizes()
}

// Allocations stand in for time here: walking a store allocates for each entry.
func TestSmallWritesToAFullStoreDoLittleWork(t *testing.T) {
	s := newSandbox(t)
	s.env.RawSetString("memory", s.NewStore())
	s.run(`storage.big, storage.small, storage.pad = {}, {}, ""; for i = 1, 5000 do storage.big[-i] = i end`)
	s.env.RawSetString("room", lua.LNumber(maxStoreSize-storeOf(s.storage).size))
	s.run(`storage.pad = ("x"):rep(room - 100)`)
	for _, write := range []string{
		`storage.x = {}; storage.x = nil`, `storage.big.x = 1; storage.big.x = nil`, `memory.x = storage.small`,
		`local pad = storage.pad; storage.pad = nil; storage.pad = pad`,
	} {
		allocations := testing.AllocsPerRun(1, func() { s.run(`for i = 1, 100 do ` + write + ` end`) })
		if allocations > 10_000 {
			t.Errorf("100 times %s made %.0f allocations", write, allocations)
		}
	}
	if steps := s.steps(`storage.x = storage.big; storage.x = nil`); steps < 5000 {
		t.Errorf("searching a large table for cycles cost only %d steps", steps)
	}
}
