package luadoc

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"colony/internal/text"
)

// DefinitionsFile is the name that a mod keeps its definitions under.
const DefinitionsFile = "colony.d.lua"

const preamble = `---@meta
-- Colony's API, for the Lua language server. The game does not load this file.
-- "colony mod check" rewrites it when the API has changed, so do not edit it.

---A sensor or a leaf that a mod declares is a member too.
---@class colony
---@field [string] fun(arguments?: table): colony.Call
colony = {}

---The mod's own saved table. Set its fields; it cannot be replaced.
---@type table
storage = {}

---One use of a sensor or of a node.
---@class colony.Call
`

// definitions is the file while it is being written.
type definitions struct {
	API
	strings.Builder
}

// Definitions returns a file of annotations for the Lua language server.
func (api API) Definitions() string {
	d := &definitions{API: api}
	d.WriteString(preamble)
	for _, role := range []string{"input", "curve", "event"} {
		d.writeNameAlias(role)
	}
	for _, s := range api.sections {
		for _, a := range s.Aliases {
			d.begin(a.Means)
			d.line("---@alias colony.%s %s", a.Name, qualified(a.Type))
		}
		if s.Class != "" {
			d.writeRecord(s)
		}
		if s.Declares != "" {
			d.writeSort(s)
		}
		for _, f := range s.Functions {
			d.writeFunction(s.Owner, f)
		}
		if slices.Contains([]string{"sensor", "branch", "leaf"}, s.Role) {
			for _, w := range s.Words {
				d.writeWord(s.Role, w)
			}
		}
	}
	return d.String()
}

func qualified(typ string) string { return ownType.ReplaceAllString(typ, "colony.$0") }

var link = regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`)

// hover is the first paragraph of some text, without links that lead nowhere in an editor.
func hover(markdown string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(markdown), "\n\n")
	return link.ReplaceAllString(strings.ReplaceAll(first, "\n", " "), "$1")
}

func (f field) hover() string {
	return hover(joinNonEmpty(". ", f.Means, text.Capital(f.rangeAndDefault())))
}

func (f field) optionalMark() string {
	if f.Required {
		return ""
	}
	return "?"
}

func (d *definitions) line(format string, args ...any) {
	d.WriteString(strings.TrimSuffix(fmt.Sprintf(format, args...), " # ") + "\n")
}

// begin starts a paragraph of annotations.
func (d *definitions) begin(comment string) {
	d.line("")
	if comment != "" {
		d.line("---%s", hover(comment))
	}
}

// writeNameAlias lists the words of a role that are written as text.
func (d *definitions) writeNameAlias(role string) {
	d.begin("")
	d.line("---@alias colony.%sName", text.Capital(role))
	for _, w := range d.words(role) {
		d.line("---| %q # %s", w.Name, hover(w.Means))
	}
}

func (d *definitions) writeClass(name string, includes []string, fields []field) {
	d.line("---@class %s", joinNonEmpty(": ", "colony."+name, qualified(strings.Join(includes, ", "))))
	for _, f := range fields {
		d.line("---@field %s%s %s # %s", f.Name, f.optionalMark(), qualified(f.Type), f.hover())
	}
}

func (d *definitions) writeRecord(s section) {
	fields := slices.Clone(s.Fields)
	for i := range fields {
		fields[i].Required = fields[i].Required || s.Given
	}
	if s.Class == "Consideration" {
		fields = append(fields, d.inputArguments()...)
	}
	d.begin(s.Text)
	includes := s.Includes
	if s.Declares != "" {
		includes = append(slices.Clip(includes), "Declaration") // the fields that every sort has
	}
	d.writeClass(s.Class, includes, fields)
	if slices.ContainsFunc(d.sections, func(other section) bool { return other.Owner == s.Class }) {
		d.line("local %s = {}", s.Class)
	}
}

// inputArguments are those of all inputs together, since one table holds an input and its arguments.
func (d *definitions) inputArguments() (fields []field) {
	for _, w := range d.words("input") {
		for _, arg := range w.Args {
			if i := slices.IndexFunc(fields, func(f field) bool { return f.Name == arg.Name }); i >= 0 {
				fields[i].Means += ", " + code(w.Name)
				if !slices.Contains(strings.Split(fields[i].Type, "|"), arg.Type) {
					fields[i].Type += "|" + arg.Type
				}
			} else {
				fields = append(fields, field{Name: arg.Name, Type: arg.Type, Means: "For " + code(w.Name)})
			}
		}
	}
	return fields
}

func (d *definitions) writeSort(s section) {
	d.begin(s.Text)
	d.line("---@param name string")
	d.line("---@return fun(fields: colony.%s)", s.Class)
	d.line("---@overload fun(name: string, fields: colony.%s)", s.Class)
	d.line("function colony.%s(name) end", s.Declares)
}

func (d *definitions) writeFunction(owner string, f function) {
	d.begin(f.Means)
	if f.Licence != "" {
		d.line("---\n---Needs the licence to %s.", f.Licence)
	}
	for _, p := range f.Params {
		d.line("---@param %s%s %s # %s", p.Name, p.optionalMark(), qualified(p.Type), p.hover())
	}
	if f.Returns != "" {
		d.line("---@return %s", qualified(f.Returns))
	}
	// A place can be two numbers, which a list of parameters cannot say.
	if slices.ContainsFunc(f.Params, func(p field) bool { return p.Type == "Place" }) {
		d.line("---@overload %s", qualified(withCoordinates(owner, f)))
	}
	separator := ":"
	if owner == "colony" {
		separator = "."
	}
	d.line("function %s%s end", joinNonEmpty(separator, owner, f.Name), f.paramList(""))
}

func withCoordinates(owner string, f function) string {
	var params []string
	if owner != "colony" {
		params = []string{"self: " + owner}
	}
	for _, p := range f.Params {
		if p.Type == "Place" {
			params = append(params, p.Name+"_x: integer", p.Name+"_y: integer")
		} else {
			params = append(params, p.Name+p.optionalMark()+": "+p.Type)
		}
	}
	return joinNonEmpty(": ", "fun("+strings.Join(params, ", ")+")", f.Returns)
}

func (d *definitions) writeWord(role string, w word) {
	arguments := field{Name: "arguments", Type: "Arguments." + w.Name, Required: role != "leaf"}
	var includes []string
	switch {
	case role == "sensor":
		includes = []string{"Sensing"}
	case w.Includes != "":
		includes = []string{w.Includes}
	}
	d.begin("")
	d.writeClass(arguments.Type, includes, w.Args)
	if role == "branch" {
		d.line("---@field [integer] colony.Node")
	}
	d.writeFunction("colony", function{Name: w.Name, Means: w.Means, Params: []field{arguments}, Returns: "Call"})
}
