package convert

import (
	"cmp"
	"reflect"
	"sync"
	"unicode"
)

// Field is a field of a spec that Lua can set.
type Field struct {
	Name      string // in Lua
	Index     []int  // for [reflect.Value.FieldByIndex]
	Bounds    Bounds
	Required  bool
	Shorthand bool // text alone stands for a table with only this field
}

// fieldCache maps a reflect.Type to its []Field, for every game in the process.
var fieldCache sync.Map

// Fields lists the fields of a struct that Lua can set. Do not change the result.
func Fields(spec reflect.Type) []Field {
	if cached, found := fieldCache.Load(spec); found {
		return cached.([]Field)
	}
	var fields []Field
	for _, f := range reflect.VisibleFields(spec) {
		if f.Anonymous || !f.IsExported() || f.Tag.Get("lua") == "-" {
			continue
		}
		fields = append(fields, Field{
			Name:      cmp.Or(f.Tag.Get("as"), snakeCase(f.Name)),
			Index:     f.Index,
			Bounds:    Bounds(f.Tag.Get("range")),
			Required:  f.Tag.Get("lua") == "required",
			Shorthand: f.Tag.Get("shorthand") != "",
		})
	}
	fieldCache.Store(spec, fields)
	return fields
}

func fieldNames(fields []Field) (names []string) {
	for _, field := range fields {
		names = append(names, field.Name)
	}
	return names
}

func snakeCase(name string) string {
	var snake []rune
	for i, letter := range name {
		if i > 0 && unicode.IsUpper(letter) && unicode.IsLower(rune(name[i-1])) {
			snake = append(snake, '_')
		}
		snake = append(snake, unicode.ToLower(letter))
	}
	return string(snake)
}
