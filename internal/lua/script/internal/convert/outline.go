package convert

import (
	"fmt"
	"reflect"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/game/life"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// Outline describes a value that [Decode] reads, for checking the manual against.
type Outline struct {
	Name, Range string
	Type        string // as in Lua's annotations, or "call" or "record"
	Default     string // as Lua; empty if it is zero
	Required    bool
	Fields      []Outline // of a record, or of each record in a list
}

// OutlineOf describes a spec that holds its defaults.
func OutlineOf[T any](spec T) Outline { return outline(reflect.ValueOf(spec)) }

func outline(value reflect.Value) Outline {
	scalar := func(typ, literal string) Outline {
		if value.IsZero() {
			return Outline{Type: typ}
		}
		return Outline{Type: typ, Default: literal}
	}
	switch v := value.Interface().(type) {
	case bool:
		return scalar("boolean", fmt.Sprint(v))
	case string:
		return scalar("string", fmt.Sprintf("%q", v))
	case int, uint64:
		return scalar("integer", fmt.Sprint(v))
	case fixed.Num:
		return scalar("number", FromFixed(v).String())
	case world.Point:
		return scalar("integer[]", fmt.Sprintf("{%d, %d}", v.X, v.Y))
	case orders.Lock:
		return Outline{Type: "boolean|string"}
	case Place:
		return Outline{Type: "Point|Entity"}
	case ai.Call:
		return Outline{Type: "call"}
	case *lua.LTable:
		return Outline{Type: "table"}
	case *lua.LFunction:
		return Outline{Type: "function"}
	case []world.Amount:
		return Outline{Type: "table<string, integer>"}
	case []life.Factor:
		return Outline{Type: "table<string, number>"}
	}
	return outlineCompound(value)
}

func outlineCompound(value reflect.Value) Outline {
	switch value.Kind() {
	case reflect.Pointer:
		return outline(reflect.Zero(value.Type().Elem()))
	case reflect.Slice:
		list := outline(reflect.Zero(value.Type().Elem()))
		list.Type += "[]"
		return list
	}
	record := Outline{Type: "record"}
	for _, field := range Fields(value.Type()) {
		inner := outline(value.FieldByIndex(field.Index))
		inner.Name = field.Name
		inner.Range = string(field.Bounds)
		inner.Required = field.Required
		record.Fields = append(record.Fields, inner)
	}
	return record
}
