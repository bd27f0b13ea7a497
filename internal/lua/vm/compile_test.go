package vm

import (
	"fmt"
	"strings"
	"testing"
)

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const source = "local name = 'Åsa'\nreturn name"
	utf16 := []byte{0xff, 0xfe}
	for _, r := range source {
		utf16 = append(utf16, byte(r), 0)
	}
	for _, file := range []string{
		"\ufeff" + source,
		string(utf16),
		"#!/usr/bin/lua\n" + source,
		strings.ReplaceAll(source, "\n", "\r\n"),
	} {
		newSandbox(t).wantResult(file, "Åsa")
	}
	newSandbox(t).wantResult("", "nil")
	newSandbox(t).wantError("#!/usr/bin/lua\nerror('here')", "init.lua:2: here")
}

func TestErrorsNameFileAndLine(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{`local x = = 1`, "syntax error near '='"},
		{`if x then`, "syntax error at the end of the file"},
		{`x = 1e+`, "malformed number"},
		{`x = "open`, "unterminated string near 'open'"},
		{`break`, "no loop to break"},
		{`goto done`, "goto is not part of Lua 5.1"},
		{`error("100%")`, "100%"},
		{`error("bare", 0)`, "bare"},
		{`error({})`, "table"},
		{`error("two\nlines\27[0m")`, "two lines [0m"},
		{`assert(false)`, "assertion failed!"},
		{`local y = nil + 1`, "cannot perform add"},
		{`math.flor(1)`, "attempt to call 'flor' (a nil value)"},
		{`return ({})[1]()`, "attempt to call a nil value"},
		{`missing.x = 1`, "attempt to set 'x' of a nil value"},
		{`x = missing[{}]`, "attempt to index a non-table object(nil) with key 'table'"},
		{`x = "a" .. {}`, "attempt to concatenate a table value"},
		{`x = {} ^ 2`, "attempt to perform arithmetic on a table value"},
		{`x = #5`, "attempt to get length of a number value"},
		{`x = {[0/0] = 1}`, "table index is nan"},
		{`storage[nil] = 1`, "table index is nil"},
		{`string.rep()`, "bad argument #1 to rep"},
		{`string.find("a", "[a")`, "malformed pattern"},
		{`string.find("a", "(a")`, "unfinished capture"},
		{`string.gsub("a", "a", "%2")`, "invalid capture index"},
		{`string.format("%d", 1e300)`, "bad argument #2 to format (number has no integer representation)"},
		{`table.sort({1, "a"})`, "attempt to compare"},
	} {
		_, err := newSandbox(t).try("-- one\n-- two\n" + c.line + "\n")
		if err == nil || !strings.HasPrefix(err.Error(), "init.lua:3: "+c.want) {
			t.Errorf("%s: got %v, want %q on line 3", c.line, err, c.want)
		}
	}
}

func repeated(n int, format string) string {
	var out strings.Builder
	for i := range n {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

func TestSourceLimits(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"size", "-- " + strings.Repeat("x", MaxSource), "1 MiB"},
		{"tables", "x = " + strings.Repeat("{", 400_000) + strings.Repeat("}", 400_000), "limit of 200"},
		{"blocks", strings.Repeat("do ", 1000) + strings.Repeat("end ", 1000), "limit of 200"},
		{"sums", "x = x" + strings.Repeat("+x", 30_000), "limit of 200"},
		{"joins", "x = x" + strings.Repeat("..x", 30_000), "limit of 200"},
		{"name", "return " + strings.Repeat("x", 2000), "name is longer"},
		{"locals", strings.Repeat("local x ", 2000), "too many local"},
		{"items", "x = {" + strings.Repeat("1,", maxConstructorValues+1) + "}", "limit of 25000"},
		{"constants", repeated(40_000, "f(%d) "), "too many different"},
	} {
		t.Run(c.name, func(t *testing.T) { newSandbox(t).wantError(c.source, "init.lua:1: ", c.want) })
	}
}

func TestLargeScenariosLoad(t *testing.T) {
	s := newSandbox(t)
	rows := strings.Repeat(strings.Repeat("{", 1023)+"\n", 1000)
	s.wantResult("local n = 0; for row in ([["+rows+"]]):gmatch('[^\\n]+') do n = n + 1 end; return n", "1000")
	s.wantResult("return #{"+repeated(3000, "{kind = 'dwarf', name = 'Urist %[1]d', at = {%[1]d, 1}},\n")+"}", "3000")
	s.wantResult("return #{"+strings.Repeat("1,", maxConstructorValues)+"}", "25000")
}
