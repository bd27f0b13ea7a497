package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai/nav"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/vm"
	"colony/physics"
	"colony/world"
)

// commonLetters are those of the tiles that every scenario can count on. Any other
// may pass to another tile when a mod changes, so a legend pins it.
const commonLetters = ".X#%$WH=-+~^"

// Write returns a scenario as Lua. It leaves out what has its default value.
func Write(s Scenario, rules Rules) ([]byte, error) {
	var source strings.Builder
	field := func(name, value string) { fmt.Fprintf(&source, "  %s = %s,\n", name, value) }
	list := func(name string, entries []string) {
		if len(entries) > 0 {
			field(name, "{\n    "+strings.Join(entries, ",\n    ")+",\n  }")
		}
	}
	if len(rules.Mods) > 0 {
		fmt.Fprintf(&source, "-- Made with these mods: %s.\n", strings.Join(each(rules.Mods, quoted), ", "))
	}
	source.WriteString("return {\n")
	field("seed", fmt.Sprint(s.Seed))
	if s.Gravity != physics.DefaultGravity {
		field("gravity", s.Gravity.String())
	}
	if s.Needs {
		field("needs", "true")
	}
	if slices.Contains(s.Ground.Backs, airOf(rules.Catalog)) {
		field("sky", "true")
	}
	if s.Home != nil {
		field("home", pointSource(*s.Home))
	}
	list("legend", legendSource(s.Ground, rules.Catalog))
	field("map", mapSource(s.Ground, rules.Catalog))
	list("creatures", each(s.Creatures, func(c worldgen.Creature) string {
		return creatureSource(c, rules.Profiles[c.Kind])
	}))
	list("items", each(s.Items, itemSource))
	list("buildings", each(s.Buildings, func(b worldgen.Building) string {
		return buildingSource(b, s.Memories[b.At])
	}))
	list("commands", each(s.Commands, quoted))
	source.WriteString("}\n")
	if source.Len() > vm.MaxSource {
		return nil, errors.New("it would be over the limit of 1 MiB for a Lua file")
	}
	return []byte(source.String()), nil
}

func each[T any](values []T, write func(T) string) (written []string) {
	for _, value := range values {
		written = append(written, write(value))
	}
	return written
}

func legendSource(ground world.Ground, catalog *world.Catalog) (entries []string) {
	for _, tile := range catalog.Tiles() {
		if !strings.Contains(commonLetters, tile.Letter) && slices.Contains(ground.Tiles, tile.ID) {
			entries = append(entries, keySource(tile.Letter)+" = "+quoted(tile.Name))
		}
	}
	return entries
}

func mapSource(ground world.Ground, catalog *world.Catalog) string {
	var rows strings.Builder
	for row := range slices.Chunk(ground.Tiles, ground.Width) {
		letters := each(row, func(id world.TileID) string { return catalog.Tiles()[id].Letter })
		rows.WriteString("    " + strings.Join(letters, "") + "\n")
	}
	// A long string's brackets need enough = signs not to occur in the map.
	level := ""
	for strings.Contains(rows.String(), "]"+level+"]") || strings.Contains(rows.String(), "["+level+"[") {
		level += "="
	}
	return "[" + level + "[\n" + rows.String() + "  ]" + level + "]"
}

func creatureSource(c worldgen.Creature, kindProfile nav.Profile) string {
	fields := []string{"kind = " + quoted(c.Kind)}
	if c.Name != "" {
		fields = append(fields, "name = "+quoted(c.Name))
	}
	fields = append(fields, "at = "+pointSource(c.At))
	table := func(name string, entries []string) {
		if len(entries) > 0 {
			fields = append(fields, name+" = "+tableSource(entries...))
		}
	}
	table("traits", each(c.Traits, quoted))
	table("gear", each(c.Gear, quoted))
	if cmp.Or(c.Health, 100) != 100 {
		fields = append(fields, fmt.Sprint("health = ", c.Health))
	}
	var needs []string
	for _, need := range c.Needs {
		needs = append(needs, keySource(need.Name)+" = "+need.Value.String())
	}
	table("needs", needs)
	if c.Move != nil {
		table("move", moveSource(*c.Move, kindProfile))
	}
	return tableSource(fields...)
}

// moveSource gives the fields in which a creature's profile differs from its kind's.
func moveSource(own, ofKind nav.Profile) (entries []string) {
	for _, field := range convert.Fields(reflect.TypeFor[nav.Profile]()) {
		value := reflect.ValueOf(own).FieldByIndex(field.Index).Interface()
		if !reflect.DeepEqual(value, reflect.ValueOf(ofKind).FieldByIndex(field.Index).Interface()) {
			entries = append(entries, fmt.Sprintf("%s = %v", field.Name, value))
		}
	}
	return entries
}

func itemSource(item worldgen.Item) string {
	fields := []string{"kind = " + quoted(item.Kind), "at = " + pointSource(item.At)}
	if item.Count > 1 {
		fields = append(fields, fmt.Sprint("count = ", item.Count))
	}
	return tableSource(fields...)
}

func buildingSource(b worldgen.Building, memory *lua.LTable) string {
	fields := []string{"kind = " + quoted(b.Kind), "at = " + pointSource(b.At)}
	if b.To != nil {
		fields = append(fields, "to = "+pointSource(*b.To))
	}
	if b.On {
		fields = append(fields, "on = true")
	}
	if b.Tuning.All || b.Tuning.Delay > 0 {
		fields = append(fields, fmt.Sprintf("tuning = { all = %t, delay = %d }", b.Tuning.All, b.Tuning.Delay))
	}
	if entries := memorySource(memory); len(entries) > 0 {
		fields = append(fields, "memory = "+tableSource(entries...))
	}
	return tableSource(fields...)
}

// memorySource gives the booleans, numbers and texts that a memory has under names.
func memorySource(memory *lua.LTable) (entries []string) {
	if memory == nil {
		return nil
	}
	memory.ForEach(func(key, value lua.LValue) {
		name, named := key.(lua.LString)
		if literal := literalSource(value); named && literal != "" {
			entries = append(entries, keySource(string(name))+" = "+literal)
		}
	})
	slices.Sort(entries)
	return entries
}

// literalSource returns "" for a value that has no literal.
func literalSource(value lua.LValue) string {
	switch value := value.(type) {
	case lua.LBool:
		return value.String()
	case lua.LString:
		return quoted(string(value))
	case lua.LNumber:
		if number := float64(value); !math.IsNaN(number) && !math.IsInf(number, 0) {
			return strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	return ""
}

func tableSource(entries ...string) string { return "{ " + strings.Join(entries, ", ") + " }" }

func pointSource(p world.Point) string { return fmt.Sprintf("{%d, %d}", p.X, p.Y) }

var luaKeywords = strings.Fields(`and break do else elseif end false for function goto if in
	local nil not or repeat return then true until while`)

func keySource(key string) string {
	if convert.IsIdentifier(key) && !slices.Contains(luaKeywords, key) {
		return key
	}
	return "[" + quoted(key) + "]"
}

// quoted is not strconv.Quote, whose \x and \u escapes Lua 5.1 does not have.
func quoted(s string) string {
	literal := []byte{'"'}
	for _, b := range []byte(s) {
		switch {
		case b == '"' || b == '\\':
			literal = append(literal, '\\', b)
		case b < ' ' || b == 0x7f:
			literal = fmt.Appendf(literal, `\%03d`, b)
		default:
			literal = append(literal, b)
		}
	}
	return string(literal) + `"`
}
