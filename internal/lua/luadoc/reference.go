package luadoc

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/internal/text"
)

// Reference returns the manual, in Markdown.
func (api API) Reference() string {
	const notice = "<!-- Made from internal/lua/luadoc/api by `go test ./internal/lua/luadoc -update`. Edit it there. -->"
	blocks := []string{notice}
	for _, s := range api.sections {
		if s.Unlisted {
			continue
		}
		blocks = append(blocks,
			strings.Repeat("#", cmp.Or(s.Depth, 3))+" "+s.Heading,
			strings.TrimSpace(s.Text),
			api.inclusions(s),
			aliasTable(s),
			api.fieldTable(s),
			api.functionTable(s),
			api.wordTable(s),
			libraryTable(s),
			strings.TrimSpace(s.Notes),
		)
		for _, e := range s.Examples {
			blocks = append(blocks, fmt.Sprintf("```lua\n-- %s.lua\n%s```", e.Mod, e.Lua))
		}
	}
	return joinNonEmpty("\n\n", blocks...) + "\n"
}

func anchor(heading string) string {
	return "#" + strings.ReplaceAll(strings.ToLower(heading), " ", "-")
}

// typeCell links a type to the first class that it names.
func (api API) typeCell(typ string) string {
	if typ == "" {
		return ""
	}
	if s, found := api.class(ownType.FindString(typ)); found && !s.Unlisted && !strings.HasPrefix(typ, "fun(") {
		return fmt.Sprintf("[%s](%s)", code(typ), anchor(s.Heading))
	}
	return code(typ)
}

func (api API) inclusions(s section) string {
	if len(s.Includes) == 0 {
		return ""
	}
	var links []string
	for _, name := range s.Includes {
		links = append(links, api.typeCell(name))
	}
	return "It has the fields of " + text.Join(links, "and") + "."
}

// argumentCell puts each argument on a line of its own.
func (api API) argumentCell(args []field, markRequired bool) string {
	var lines []string
	for _, arg := range args {
		terms := arg.rangeAndDefault()
		if arg.Required && markRequired {
			terms = joinNonEmpty(", ", terms, "required")
		}
		signature := code(arg.Name) + ": " + joinNonEmpty(", ", api.typeCell(arg.Type), terms)
		lines = append(lines, joinNonEmpty(". ", signature, arg.Means))
	}
	return strings.Join(lines, "<br>")
}

func aliasTable(s section) string {
	var rows [][]string
	for _, a := range s.Aliases {
		rows = append(rows, []string{code(a.Name), code(a.Type), a.Means})
	}
	return table([]string{"Type", "Is", "Meaning"}, rows)
}

func (api API) fieldTable(s section) string {
	var rows [][]string
	for _, f := range s.Fields {
		rows = append(rows, []string{code(f.Name), api.typeCell(f.Type), f.rangeText(), f.defaultText(), f.Means})
	}
	return table([]string{"Field", "Type", "Range", "Default", "Meaning"}, rows)
}

func (api API) functionTable(s section) string {
	var rows [][]string
	for _, f := range s.Functions {
		steps := ""
		if f.Steps > 0 {
			steps = strconv.Itoa(f.Steps)
		}
		rows = append(rows, []string{
			code(s.callName(f) + f.paramList("?")),
			api.argumentCell(f.Params, false),
			api.typeCell(f.Returns),
			f.Licence,
			steps,
			f.Means,
		})
	}
	return table([]string{"Call", "Arguments", "Returns", "Needs", "Steps", "Meaning"}, rows)
}

func (api API) wordTable(s section) string {
	var rows [][]string
	for _, w := range s.Words {
		arguments := api.argumentCell(w.Args, true)
		if w.Includes != "" {
			arguments = joinNonEmpty("<br>", arguments, "Those of "+api.typeCell(w.Includes))
		}
		rows = append(rows, []string{code(w.Name), w.Means, arguments, codeList(w.Carries)})
	}
	return table([]string{text.Capital(s.Role), "Meaning", "Arguments", "Fields"}, rows)
}

func libraryTable(s section) string {
	var rows [][]string
	for _, l := range s.Standard {
		rows = append(rows, []string{cmp.Or(l.Name, "Globals"), codeList(l.Has)})
	}
	return table([]string{"Library", "Has"}, rows)
}

func codeList(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return code(strings.Join(names, "`, `"))
}

// table leaves out the columns that no row fills.
func table(header []string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	rule := slices.Repeat([]string{"---"}, len(header))
	var lines []string
	for _, row := range slices.Concat([][]string{header, rule}, rows) {
		line := "|"
		for i, cell := range row {
			if slices.ContainsFunc(rows, func(other []string) bool { return other[i] != "" }) {
				line += " " + strings.ReplaceAll(cell, "|", `\|`) + " |"
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
