package vm

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// prelude starts every generated program. Its helpers have no effect that could
// show the order of evaluation, which Lua leaves open.
const prelude = `local shown = {}
local function show(...)
  for i = 1, select("#", ...) do shown[#shown + 1] = tostring((select(i, ...))) end
end
local function pass(...) return ... end
local function none() end
local Point = {}
Point.__index = Point
local function point(n) return setmetatable({n = n}, Point) end
function Point:plus(n, ...) return self.n + n, ... end
Point.__add = function(a, b) return point(a.n + b.n) end
Point.__mod = function(a, n) return point(a.n % n) end
Point.__unm = function(a) return point(1 - a.n) end
Point.__eq = function(a, b) return a.n == b.n end
Point.__lt = function(a, b) return a.n < b.n end
Point.__le = function(a, b) return a.n <= b.n end
Point.__call = function(self, ...) return self.n, ... end
Point.__concat = function(a, b) return tostring(a) .. "~" .. tostring(b) end
Point.__tostring = function(a) return "<" .. a.n .. ">" end
local n0, s0, v0, l0, r0, p0 = 3, "ab", nil, {4, 1, 3}, {x = 1}, point(2)
local proxy = setmetatable({}, {__index = function(_, k) return r0[k] end, __newindex = function(_, k, v) r0[k] = v end})
local function f0(a, b) return b, a end
gn, gs, gv = 5, "Urist 7", false
`

// grammar gives the forms of each <symbol>. The first never recurses. Variables
// keep their type, so no program fails: n is a number, s a string, v any scalar,
// l a list of numbers, r a record, p a Point and f a function without effects.
//
// <n> names a variable in scope, <+n> makes up one that is in scope after the
// next <;>, and <{> and <}> enclose a scope. <(> and <)> enclose a function's,
// which starts with <(...> if <rest> may stand for its varargs.
var grammar = map[string][]string{
	"digit":   {"1", "2", "3", "4", "5", "7"},
	"field":   {"x", "y", "z"},
	"order":   {"<", "<=", ">", ">=", "==", "~="},
	"pattern": {`"%a+"`, `"%d"`, `"(%w)(%w)"`, `"^.?"`, `"[a-c]*$"`, `"()b"`, `"%s*"`, `"[^,]+"`, `"(.-)a"`, `"%b()"`, `"%f[%w]%w"`},
	"text":    {`""`, `"a"`, `'cab'`, `"12"`, `"a,b c"`, `[[(B)a]]`, `"\65\t"`},
	"number": {
		"<digit>", "<n>", "<n>", "gn", "0.5", "0x10", "1e2", "(-<digit>)", "(<number> + <number>)", "<number> - <number>",
		"(<number> * <number> % 97)", "(<number>) % <digit>", "(<number>) % -<digit>", "(<number>) / 4", "(<number>) % 5 ^ 2", "#<list>", "#(<string>)",
		"(<test> and <number> or <number>)", "(<l>[<number>] or <number>)", "math.floor(<number>)", "math.max(<number>, <number>)",
		"math.abs(<number>)", "select('#', <values>)", "(tonumber(<string>) or 0) % 50", "(<point>).n", "(<p>:plus(<number>))",
		`("<digit>" + <number>)`, `(<number> - "0x10" * -"2" / "4")`,
	},
	"string": {
		"<text>", "<s>", "<s>", "gs", "(<string> .. <number> .. <string>):sub(-9)", "(<string>):upper()", "(<string>):reverse()",
		"(<string>):sub(<digit>, -<digit>)", "(<text>):rep(<digit>)", "type((<value>))", "tostring((<value>)):sub(1, 9)",
		"table.concat(<list>, <text>):sub(1, 9)", "(<test> and <string> or <string>)", "((<string>):match(<pattern>) and <s> or <text>)",
		`(<string>):gsub(<pattern>, "%0."):sub(1, 9)`, `("%3d|%-4s|%.2f"):format((<number>) % 99, <text>, <number>)`,
	},
	"test": {
		"<v>", "true", "false", "nil", "<number> <order> <number>", "<string> <order> <string>", "<point> <order> <point>",
		"(<value>) == (<value>)", "not (<test>)", "(<test> and <test>)", "(<test> or <test>)", "<r>.<field>",
	},
	"value": {
		"<v>", "gv", "nil", "<number>", "<string>", "<test>", "<value> and <value>", "<value> or <value>", "(<value> or <value>) and <value>",
		"<r>.<field>", "<r>.inner and <r>.x", "proxy.<field>", "(<record>)[ <string> ]", "(<call>)", "<call>", "(<rest>)",
		"<string> .. <number> .. <string>", "<string> .. <p> .. <number>",
	},
	"values": {"<value>", "<value>, <value>", "<value>, <values>", "<call>", "<rest>", "<value>, <rest>", "unpack(<list>)"},
	"call": {
		"none()", "pass(<values>)", "<f>(<values>)", "<f>()", "<p>(<values>)", "<p>:plus(<number>, <values>)", "select(2, 0, <values>)",
		"(<string>):find(<pattern>)", "(<string>):match(<pattern>)", "(<string>):byte(1, 2)", "(<string>):gsub(<pattern>, <record>)",
	},
	"list":   {"<l>", "<l>", "({})", "({<number>, <number>; <number>})", "({<number>, name = <value>, none()})", "({<number>, (<string>):byte(1, 3)})"},
	"record": {"{}", "{a = <string>, ab = <number>}", "{[ <string> ] = <number>, x = <text>}", "setmetatable({}, {__index = {b = <digit>}})"},
	"point":  {"<p>", "point(<number>)", "(<point> + <point>)", "(-<point>)", "(<point> % <digit>)"},
	"place":  {"<v>", "<v>", "<v>", "gv", "<r>.<field>", `<r>["<field>"]`, "proxy.<field>"},
	"block":  {"<{><statement>\n<}>", "<{><statement>\n<statement>\n<}>", "<{><statement>\n<statement>\n<statement>\n<}>"},
	"loop":   {"<block>", "<{><statement>\nif <test> then break end\n<statement>\n<}>", "if false then show(1) end\n<block>"},
	"statement": {
		"show(<values>)", "show(<n>, <s>, <v>)", "<place> = <value>", "<v> = <value>", "<n> = <number>", "<s> = <string>", "gn, gs = <number>, <string>",
		"<place>, <place> = <values>", "<place>, <n>, <place> = <value>, <number>, <values>", "<n>, <n> = <n>, <n>", "<v>, <v>, <v> = <v>, <v>, <v>",
		"<p> = <point>", "n0, r0[n0] = <number>, <value>",
		"local <+n> = <number><;>", "local <+s>, <+n> = <string>, <number><;>", "local <+v><;>", "local <+v>, <+v>, <+v> = <values><;>",
		"local v0 = <value>", "local <+l> = <list><;>", "local <+r> = {x = <value>, inner = <value>, <values>}<;>", "local <+p> = <point><;>",
		"table.insert(<l>, <number>)", "table.insert(<l>, 1, <number>)", "show((table.remove(<l>)))", "show((table.remove(<l>, 1)))",
		"table.sort(<l>)", "table.sort(<l>, function(a, b) return a > b end)", "l0[#l0 + 1] = <number>", "if #l0 > 1 then l0[1], l0[#l0] = l0[#l0], l0[1] end",
		"do\n<block>end", "if <test> then\n<block>end", "if <test> then\n<block>elseif <test> then\n<block>else\n<block>end",
		"<{>for <+n> = 1, <digit> % 4 do<;>\n<loop>end<}>", "<{>for <+n> = <digit>, 2, -2 do<;>\n<loop>end<}>",
		"<{>for <+n>, <+n> in ipairs{<number>, <number>} do<;>\n<loop>end<}>", "<{>for <+s>, <+v> in next, {key = <value>} do<;>\n<loop>end<}>",
		"<{>for <+v> in (<text>):gmatch(<pattern>) do<;>\n<loop>end<}>",
		"do local keys = 0; for _ in pairs(<r>) do keys = keys + 1 end; show(keys) end",
		"do local turns = 0; while <test> and turns < 3 or turns < 1 do turns = turns + 1\n<loop>end end",
		"do local turns = 0; repeat turns = turns + 1; local done = turns > 2\n<block>until done or <test> end",
		"local function <+f>(<(><+v>, <+v>)<;> if <test> then return <values> end; return <value> end<)><;>",
		"local <+f> = function(<(...><+v>, ...)<;> return <values> end<)><;>",
		"do local function act(<(...><+v>, ...)<;>\n<block>end<)>; act(<values>); act() end",
		"do (function(<(><+n>, <+v>)<;> <v> = <value>\n<block>show(<v>) end<)>)(<number>, <values>) end",
		"do local kept = {}; <{>for <+n> = 1, 3 do<;> local count = <number>\n" +
			"kept[#kept + 1] = function(<(>) count = count + <n>; return count end<)>\n<loop>end<}>\nfor _, f in ipairs(kept) do show(f(), f()) end end",
	},
}

// A scope is the variables that a generator may name.
type scope struct {
	variables []string // each starts with the letter of its type
	hasRest   bool     // whether ... may be used
	pending   []string // made up, but not yet in scope
}

// A generator writes one program.
type generator struct {
	random *rand.Rand
	scope
	outer []scope
	named int
}

// program returns ordinary Lua 5.1 that returns a line of all that it showed.
func program(seed int) string {
	g := generator{random: rand.New(rand.NewPCG(uint64(seed), 51))}
	g.variables = []string{"n0", "s0", "v0", "l0", "r0", "p0", "f0"}
	const (
		statements = 14
		depth      = 5
	)
	return prelude + g.expand(strings.Repeat("<statement>\n", statements), depth) +
		"show(" + strings.Join(g.scalars(), ", ") + ", gn, gs, gv, r0.x, r0.y, r0.z, unpack(l0))\n" +
		"return table.concat(shown, ' ')\n"
}

func (g *generator) scalars() []string {
	notScalar := func(name string) bool { return !strings.Contains("nsvp", name[:1]) }
	return slices.DeleteFunc(slices.Clone(g.variables), notScalar)
}

var symbol = regexp.MustCompile(`<(\+?[a-z]+|[{}();.]+)>`)

func (g *generator) expand(form string, depth int) string {
	return symbol.ReplaceAllStringFunc(form, func(match string) string {
		name := strings.Trim(match, "<>")
		if forms, found := grammar[name]; found {
			if depth <= 0 && symbol.MatchString(strings.Join(forms, "")) {
				forms = forms[:1]
			}
			return g.expand(g.pick(forms), depth-1-g.random.IntN(2)*g.random.IntN(2))
		}
		return g.expandScoped(name)
	})
}

// expandScoped handles the symbols that depend on the scope, or change it.
func (g *generator) expandScoped(name string) string {
	switch name {
	case "{", "(", "(...":
		g.outer = append(g.outer, g.scope)
		g.pending = nil
		g.variables = slices.Clone(g.variables)
		if name != "{" {
			g.hasRest = name == "(..."
		}
	case "}", ")":
		g.scope = g.outer[len(g.outer)-1]
		g.outer = g.outer[:len(g.outer)-1]
	case ";":
		g.variables = append(g.variables, g.pending...)
		g.pending = nil
	case "rest":
		if g.hasRest {
			return "..."
		}
		return "pass()"
	default:
		if kind, isNew := strings.CutPrefix(name, "+"); isNew {
			g.named++
			g.pending = append(g.pending, kind+strconv.Itoa(g.named))
			return g.pending[len(g.pending)-1]
		}
		ofAnotherType := func(variable string) bool { return variable[:1] != name }
		return g.pick(slices.DeleteFunc(slices.Clone(g.variables), ofAnotherType))
	}
	return ""
}

func (g *generator) pick(choices []string) string { return choices[g.random.IntN(len(choices))] }
