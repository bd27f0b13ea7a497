package convert

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/game/life"
	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// Decoder reads tables, at the cost of the running Lua call.
type Decoder struct {
	VM *vm.VM
	// ToCall reads a field of type [ai.Call]. Only specs that have one need it.
	ToCall func(lua.LValue) (ai.Call, error)
}

// Decode fills a spec from a Lua value. Fields that the value leaves out keep what
// they had, so set the defaults first.
//
// A field's name in Lua is its Go name in snake case, unless the tag as:"name" gives
// another. The tag lua:"-" hides it, lua:"required" demands it, and range:"1,9" bounds
// it. If the first field has shorthand:"true", text alone stands for a table with only
// that field. The table may also have the extra fields, which the caller reads itself.
func Decode[T any](d *Decoder, value lua.LValue, into *T, extra ...string) error {
	spec := reflect.ValueOf(into).Elem()
	if len(extra) == 0 {
		return d.decode(value, spec, "")
	}
	d.VM.Charge(1)
	return d.decodeStruct(value, spec, extra)
}

// decode has a case for each type that is not read field by field. So has [outline].
func (d *Decoder) decode(value lua.LValue, into reflect.Value, bounds Bounds) (err error) {
	d.VM.Charge(1)
	switch target := into.Addr().Interface().(type) {
	case *bool:
		b, err := Expect[lua.LBool](value, "true or false")
		*target = bool(b)
		return err
	case *string:
		s, err := Expect[lua.LString](value, "text")
		*target = string(s)
		return err
	case *int:
		n, err := ToInteger(value, bounds)
		*target = int(n)
		return err
	case *uint64:
		n, err := ToInteger(value, AnyUnsigned)
		*target = uint64(n)
		return err
	case *fixed.Num:
		*target, err = ToFixed(value, bounds)
	case *world.Point:
		*target, err = ToPoint(value)
		if err == nil && len(d.VM.Keys(value.(*lua.LTable))) > 2 {
			err = errNotPair
		}
	case *orders.Lock:
		*target, err = toLock(value)
	case *Place:
		*target, err = toPlace(value)
	case *ai.Call:
		*target, err = d.ToCall(value)
	case **lua.LTable:
		*target, err = Expect[*lua.LTable](value, "a table")
	case **lua.LFunction:
		*target, err = Expect[*lua.LFunction](value, "a function")
	case *[]world.Amount:
		return d.EachNamed(value, func(name string, value lua.LValue) error {
			count, err := ToInteger(value, "1,100000")
			*target = append(*target, world.Amount{Kind: name, Count: int(count)})
			return err
		})
	case *[]life.Factor:
		return d.EachNamed(value, func(name string, value lua.LValue) error {
			n, err := ToFixed(value, "-1000,1000")
			*target = append(*target, life.Factor{Name: name, Value: n})
			return err
		})
	default:
		return d.decodeCompound(value, into)
	}
	return err
}

func toLock(value lua.LValue) (orders.Lock, error) {
	if hint, isText := value.(lua.LString); isText {
		return orders.Lock{Locked: true, Hint: Phrase(string(hint))}, nil
	}
	locked, err := Expect[lua.LBool](value, "true, false, or a sentence that says what unlocks it")
	return orders.Lock{Locked: bool(locked)}, err
}

func (d *Decoder) decodeCompound(value lua.LValue, into reflect.Value) error {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return d.decode(value, into.Elem(), "")
	case reflect.Slice:
		into.SetZero()
		return d.EachListed(value, func(value lua.LValue) error {
			into.Set(reflect.Append(into, reflect.Zero(into.Type().Elem())))
			return d.decode(value, into.Index(into.Len()-1), "")
		})
	default:
		return d.decodeStruct(value, into, nil)
	}
}

func (d *Decoder) decodeStruct(value lua.LValue, into reflect.Value, extra []string) error {
	fields := Fields(into.Type())
	if value.Type() == lua.LTString && len(fields) > 0 && fields[0].Shorthand {
		return d.decode(value, into.FieldByIndex(fields[0].Index), "")
	}
	table, err := Expect[*lua.LTable](value, "a table")
	if err != nil {
		return err
	}
	for _, key := range d.VM.Keys(table) {
		name, named := key.(lua.LString)
		if !named {
			return fmt.Errorf("every value here needs a name, such as %s = ...", fields[0].Name)
		}
		if slices.Contains(extra, string(name)) {
			continue
		}
		i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == string(name) })
		if i < 0 {
			return text.UnknownMember("field", string(name), append(fieldNames(fields), extra...))
		}
		if err := d.decode(table.RawGet(key), into.FieldByIndex(fields[i].Index), fields[i].Bounds); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, field := range fields {
		if field.Required && table.RawGetString(field.Name) == lua.LNil {
			return fmt.Errorf("the field %q is missing", field.Name)
		}
	}
	return nil
}

// EachListed visits the entries of a list, and stops at the first error.
func (d *Decoder) EachListed(value lua.LValue, visit func(lua.LValue) error) error {
	table, err := Expect[*lua.LTable](value, "a list")
	if err != nil {
		return err
	}
	for i, key := range d.VM.Keys(table) {
		if key.Type() != lua.LTNumber {
			return fmt.Errorf("expected a list, but this has the key %s; does it need another pair of braces?",
				Describe(key))
		}
		if key != lua.LNumber(i+1) {
			return fmt.Errorf("entry %d is nil; is a name misspelt, or not in quotes?", i+1)
		}
		if err := visit(table.RawGet(key)); err != nil {
			return fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return nil
}

// EachNamed visits the entries of a table in the order of their names, and stops at
// the first error.
func (d *Decoder) EachNamed(value lua.LValue, visit func(string, lua.LValue) error) error {
	table, err := Expect[*lua.LTable](value, "a table")
	if err != nil {
		return err
	}
	for _, key := range d.VM.Keys(table) {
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
