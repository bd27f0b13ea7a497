package script

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/game/life"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// decode fills a spec from a Lua value. Fields that the value leaves out keep
// what they had. A field's name in Lua is its Go name in snake case, unless
// the tag as:"name" gives another. The tag lua:"-" hides it, lua:"required"
// demands it, and range:"1,9" bounds it.
func decode[T any](r *Runtime, value lua.LValue, into *T) error {
	return r.decode(value, reflect.ValueOf(into).Elem(), "")
}

func (r *Runtime) decode(value lua.LValue, into reflect.Value, bounds string) (err error) {
	r.vm.Charge(1)
	switch target := into.Addr().Interface().(type) {
	case *bool:
		b, err := expect[lua.LBool](value, "true or false")
		*target = bool(b)
		return err
	case *string:
		s, err := expect[lua.LString](value, "text")
		*target = string(s)
		return err
	case *int:
		n, err := whole(value, bounds)
		*target = int(n)
		return err
	case *uint64:
		n, err := whole(value, "0,9007199254740992")
		*target = uint64(n)
		return err
	case *fixed.Num:
		*target, err = toFixed(value, bounds)
	case *world.Point:
		*target, err = toPoint(value)
		if err == nil && len(r.vm.Keys(value.(*lua.LTable))) > 2 {
			err = errNotPair
		}
	case *ai.Call:
		*target, err = r.toCall(value)
	case **lua.LTable:
		*target, err = expect[*lua.LTable](value, "a table")
	case **lua.LFunction:
		*target, err = expect[*lua.LFunction](value, "a function")
	case *[]world.Amount:
		return r.eachNamed(value, func(name string, value lua.LValue) error {
			count, err := whole(value, "1,100000")
			*target = append(*target, world.Amount{Kind: name, Count: int(count)})
			return err
		})
	case *[]life.Factor:
		return r.eachNamed(value, func(name string, value lua.LValue) error {
			n, err := toFixed(value, "-1000,1000")
			*target = append(*target, life.Factor{Name: name, Value: n})
			return err
		})
	default:
		return r.decodeCompound(value, into)
	}
	return err
}

func (r *Runtime) decodeCompound(value lua.LValue, into reflect.Value) error {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return r.decode(value, into.Elem(), "")
	case reflect.Slice:
		into.SetZero()
		return r.eachListed(value, func(value lua.LValue) error {
			into.Set(reflect.Append(into, reflect.Zero(into.Type().Elem())))
			return r.decode(value, into.Index(into.Len()-1), "")
		})
	default:
		return r.decodeStruct(value, into)
	}
}

// layout is the fields of a spec that Lua can set, and their names there.
type layout struct {
	fields []reflect.StructField
	names  []string
}

var layouts memo[reflect.Type, layout]

func layoutOf(spec reflect.Type) layout {
	found, _ := layouts.get(spec, func() (l layout, _ error) {
		for _, f := range reflect.VisibleFields(spec) {
			if !f.Anonymous && f.IsExported() && f.Tag.Get("lua") != "-" {
				l.fields, l.names = append(l.fields, f), append(l.names, cmp.Or(f.Tag.Get("as"), snakeCase(f.Name)))
			}
		}
		return l, nil
	})
	return found
}

func (r *Runtime) decodeStruct(value lua.LValue, into reflect.Value) error {
	table, err := expect[*lua.LTable](value, "a table")
	if err != nil {
		return err
	}
	spec := layoutOf(into.Type())
	for _, key := range r.vm.Keys(table) {
		name, named := key.(lua.LString)
		if !named {
			return fmt.Errorf("every value here needs a name, such as %s = ...", spec.names[0])
		}
		i := slices.Index(spec.names, string(name))
		if i < 0 {
			return unknownFieldError{text.Unknown("field", string(name), spec.names), into, spec}
		}
		if err := r.decode(table.RawGet(key), into.FieldByIndex(spec.fields[i].Index), spec.fields[i].Tag.Get("range")); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	for i, field := range spec.fields {
		if field.Tag.Get("lua") == "required" && table.RawGetString(spec.names[i]) == lua.LNil {
			return fmt.Errorf("the field %q is missing", spec.names[i])
		}
	}
	return nil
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

// eachListed visits the entries of a list.
func (r *Runtime) eachListed(value lua.LValue, visit func(lua.LValue) error) error {
	table, err := expect[*lua.LTable](value, "a list")
	if err != nil {
		return err
	}
	for i, key := range r.vm.Keys(table) {
		if _, numbered := key.(lua.LNumber); numbered && key != lua.LNumber(i+1) {
			return fmt.Errorf("entry %d is nil; is a name misspelt, or not in quotes?", i+1)
		} else if !numbered {
			return fmt.Errorf("expected a list, but this has the key %s; does it need another pair of braces?", describe(key))
		}
		if err := visit(table.RawGet(key)); err != nil {
			return fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return nil
}

// eachNamed visits the entries of a table whose keys are names, in their order.
func (r *Runtime) eachNamed(value lua.LValue, visit func(string, lua.LValue) error) error {
	table, err := expect[*lua.LTable](value, "a table")
	if err != nil {
		return err
	}
	for _, key := range r.vm.Keys(table) {
		name, named := key.(lua.LString)
		if !named {
			return errors.New("expected names with values, such as {wood = 2}")
		}
		if err := visit(string(name), table.RawGet(key)); err != nil {
			return fmt.Errorf("%s: %w", text.Clip(string(name)), err)
		}
	}
	return nil
}
