package vm

import (
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// A sandbox is one mod with a store called storage.
type sandbox struct {
	*VM
	t       testing.TB
	env     *lua.LTable
	storage *lua.LTable
	printed []string
}

func newSandbox(t testing.TB) *sandbox {
	s := &sandbox{t: t}
	s.VM = New(Options{Print: func(line string) { s.printed = append(s.printed, line) }})
	s.env = s.NewEnv()
	s.storage = s.NewStore()
	s.env.RawSetString("storage", s.storage)
	return s
}

func (s *sandbox) define(name string, fn lua.LGFunction) {
	s.env.RawSetString(name, s.State().NewFunction(fn))
}

func (s *sandbox) try(source string) (lua.LValue, error) {
	fn, err := s.Compile(s.env, "init.lua", []byte(source))
	if err != nil {
		return lua.LNil, err
	}
	return s.Call(fn, LoadBudget)
}

func (s *sandbox) run(source string) lua.LValue {
	s.t.Helper()
	result, err := s.try(source)
	if err != nil {
		s.t.Fatalf("%.200s\nfailed: %v", source, err)
	}
	return result
}

func (s *sandbox) wantResult(source, want string) {
	s.t.Helper()
	if got := plainText(s.run(source)); got != want {
		s.t.Errorf("%.200s\ngave %q, want %q", source, got, want)
	}
}

func (s *sandbox) wantError(source string, words ...string) {
	s.t.Helper()
	_, err := s.try(source)
	wantError(s.t, err, words...)
}

func (s *sandbox) freeze(roots ...lua.LValue) {
	s.t.Helper()
	if err := s.Freeze(roots...); err != nil {
		s.t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got error %v, want one with %q", err, word)
		}
	}
}
