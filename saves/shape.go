package saves

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A shape says how values of one Go type are stored.
//
// The msgpack library reads and writes single values, but its own reflection is
// not used: it wraps integers that do not fit, skips unexported fields, and
// stores nil and empty slices differently, which would give one game two hashes.
type shape struct {
	form   form
	elem   *shape  // of a list or a pointer
	fields []field // of a struct
}

type field struct {
	name  string
	index int
	shape *shape
}

type form int

const (
	formBool form = iota
	formInt
	formUint
	formFloat
	formString
	formBytes
	formList
	formPointer
	formStruct
	formTuple // a struct stored as a list, without its names
)

// optionsField is the library's name for a field whose tag applies to the whole struct.
const optionsField = "_msgpack"

// formNames finish the sentence "expected ...".
var formNames = [...]string{
	formBool:   "true or false",
	formInt:    "an integer",
	formUint:   "an integer",
	formFloat:  "a float",
	formString: "a string",
	formBytes:  "bytes",
	formList:   "a list",
	formStruct: "a record",
	formTuple:  "a list",
}

var knownShapes sync.Map // reflect.Type to *shape

func shapeOf(t reflect.Type) (*shape, error) {
	if known, ok := knownShapes.Load(t); ok {
		return known.(*shape), nil
	}
	s, err := shapeBuilder{}.build(t)
	if err != nil {
		return nil, err
	}
	knownShapes.Store(t, s)
	return s, nil
}

// shapeBuilder holds the shapes begun so far, so that a type can contain itself.
type shapeBuilder map[reflect.Type]*shape

func (b shapeBuilder) build(t reflect.Type) (s *shape, err error) {
	if begun, ok := b[t]; ok {
		return begun, nil
	}
	s = new(shape)
	b[t] = s
	s.form, err = formOf(t)
	if err != nil {
		return nil, err
	}
	switch s.form {
	case formList, formPointer:
		s.elem, err = b.build(t.Elem())
	case formStruct, formTuple:
		s.fields, err = b.buildFields(t)
	}
	return s, err
}

func (b shapeBuilder) buildFields(t reflect.Type) ([]field, error) {
	var fields []field
	for f := range t.Fields() {
		tagged, _, _ := strings.Cut(f.Tag.Get("msgpack"), ",")
		name := cmp.Or(tagged, f.Name)
		switch {
		case name == "-" || f.Name == optionsField:
			continue
		case !f.IsExported():
			return nil, fmt.Errorf("%s.%s is unexported and would be lost", t, f.Name)
		case slices.ContainsFunc(fields, func(other field) bool { return other.name == name }):
			return nil, fmt.Errorf("%s has two fields named %q", t, name)
		}
		s, err := b.build(f.Type)
		if err != nil {
			return nil, fmt.Errorf("%s.%s: %w", t, f.Name, err)
		}
		fields = append(fields, field{name: name, index: f.Index[0], shape: s})
	}
	return fields, nil
}

func formOf(t reflect.Type) (form, error) {
	switch t.Kind() {
	case reflect.Bool:
		return formBool, nil
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return formInt, nil
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return formUint, nil
	case reflect.Float64:
		return formFloat, nil
	case reflect.String:
		return formString, nil
	case reflect.Slice, reflect.Array:
		if t.Elem().Kind() == reflect.Uint8 {
			return formBytes, nil
		}
		return formList, nil
	case reflect.Struct:
		if isTuple(t) {
			return formTuple, nil
		}
		return formStruct, nil
	case reflect.Pointer:
		// One nil could not say which of two pointers it stood for.
		if t.Elem().Kind() != reflect.Pointer {
			return formPointer, nil
		}
	case reflect.Map:
		return 0, fmt.Errorf("%s has no order; save a sorted slice", t)
	}
	return 0, fmt.Errorf("%s cannot be saved", t)
}

func isTuple(t reflect.Type) bool {
	for f := range t.Fields() {
		if f.Name == optionsField {
			return strings.Contains(f.Tag.Get("msgpack"), ",as_array")
		}
	}
	return false
}

// isZero is like [reflect.Value.IsZero], but an empty slice counts as zero and
// a float's negative zero does not.
func (s *shape) isZero(v reflect.Value) bool {
	switch {
	case v.Kind() == reflect.Slice:
		return v.Len() == 0
	case s.form == formFloat:
		return math.Float64bits(v.Float()) == 0
	case s.form == formList:
		for i := range v.Len() {
			if !s.elem.isZero(v.Index(i)) {
				return false
			}
		}
		return true
	case v.Kind() == reflect.Struct:
		return !slices.ContainsFunc(s.fields, func(f field) bool { return f.isSetIn(v) })
	}
	return v.IsZero()
}

func (f field) isSetIn(parent reflect.Value) bool {
	return !f.shape.isZero(parent.Field(f.index))
}
