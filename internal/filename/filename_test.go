package filename_test

import (
	"testing"

	"colony/internal/filename"
)

func TestNamesThatWindowsCannotHave(t *testing.T) {
	for _, name := range []string{
		"aux", "CON", "Prn", "nul.lua", "nul.tar.gz", "aux .lua", "com0", "LPT9.save", "com²", "conin$", "CONOUT$.txt",
		"fort.", "fort ", "a:b", "what?", `a\b`, "a/b", "a\tb", "a|b", `"a"`, "<a>", "a*",
	} {
		if filename.Check(name) == nil {
			t.Errorf("%q is allowed", name)
		}
	}
	for _, name := range []string{"auxiliary", "com", "com10", "con_man.lua", "my.aux", "Před útokem.save", "a b"} {
		if err := filename.Check(name); err != nil {
			t.Error(err)
		}
	}
}
