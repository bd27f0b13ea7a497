package vm

import (
	"reflect"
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
		s.fails(c.source, "init.lua:1: ", c.want)
	}
	s.gives(`return next(storage) .. tostring(next(storage, "list")) .. #storage.list .. storage.list[1]`, "listnil11")
}

func TestWhatAStoreAdoptsAndWhatItCopies(t *testing.T) {
	s := newSandbox(t)
	s.env.RawSetString("memory", s.NewStore())
	s.run(`defaults = {inner = {n = 1}}`)
	s.freeze()

	s.gives(`local fresh = {}; storage.t = fresh; fresh.n = 1; return storage.t.n`, "1")
	s.fails(`local fresh = {}; storage.t = fresh; fresh.f = print`, "function")
	s.gives(`storage.t = {defaults}; storage.t[1].inner.n = 2; return storage.t[1].inner.n .. defaults.inner.n`, "21")
	s.gives(`storage.t = {n = 1}; memory.t = storage.t; memory.t.n = 2; return storage.t.n`, "1")
	s.gives(`storage.jobs = {{}}; local job = table.remove(storage.jobs); memory.job = job; job.n = 3; return memory.job.n`, "3")
}

func TestStoresAreBounded(t *testing.T) {
	s := newSandbox(t)
	s.fails(`storage.s = ("x"):rep(2 ^ 20)`, "at most 1 MiB")
	s.gives(`return storage.s`, "nil")
	s.fails(`local t = storage; while true do t.next = {}; t = t.next end`, "at most 1 MiB")
	s.gives(`storage.next = nil; for i = 1, 50 do storage.t = {("x"):rep(5e5)} end; return #storage.t[1]`, "500000")
	s.fails(`local t = storage.t; storage.t = nil; storage.s = ("x"):rep(6e5); storage.t = t`, "at most 1 MiB")
}

func TestStoresForgetRemovedKeys(t *testing.T) {
	s := newSandbox(t)
	s.gives(`local t = {}; storage.t = t; for i = 1, 5000 do t["k" .. i] = i; t["k" .. i - 1] = nil end; return t.k5000`, "5000")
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
	s.gives(`storage.bag.n = 5; return storage.same.n .. defaults.bag.n .. storage.kept .. tostring(storage.me == storage)`, "501true")

	wantError(t, s.Fill(s.storage, s.run(`return {f = print}`).(*lua.LTable)), "function")
	wantError(t, s.Fill(s.env, s.storage), "not a store")
	wantError(t, s.Fill(s.storage, s.run(`storage.a = ("x"):rep(6e5); return {b = storage.a}`).(*lua.LTable)), "1 MiB")
	s.gives(`return storage.b`, "nil")
}
