package vm

import (
	"os"
	"strings"
	"testing"
)

// Any source either runs or fails with a place, and leaves storage fit to save.
func FuzzSource(f *testing.F) {
	for _, file := range []string{"language.lua", "library.lua"} {
		source, err := os.ReadFile("testdata/" + file)
		if err != nil {
			f.Fatal(err)
		}
		for paragraph := range strings.SplitSeq(string(source), "\n\n") {
			f.Add("local gives = print\n" + paragraph)
		}
	}
	f.Add(`local t = {1, {2}}; t.t = t; storage.a, storage[3] = t, t[2]
		table.remove(t, 1); table.insert(storage, 1, t); storage.a = nil`)
	f.Fuzz(func(t *testing.T, source string) {
		s := newSandbox(t)
		fn, err := s.Compile(s.env, "init.lua", []byte(source))
		if err == nil {
			_, err = s.Call(fn, 20_000)
		}
		if err != nil {
			const goPanic = "runtime error"
			panicked := strings.Contains(err.Error(), goPanic) && !strings.Contains(source, goPanic)
			if panicked || !positionPrefix.MatchString(err.Error()) {
				t.Errorf("unreadable error: %q", err)
			}
		}
		s.checkSizes()
		s.reloaded().checkSizes()
	})
}
