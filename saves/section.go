package saves

import (
	"fmt"
	"slices"
)

// Section is one packed record and the name it is found by.
type Section struct {
	Name string `msgpack:"name"`
	Data []byte `msgpack:"data"`
}

// Pack makes a section of rec. Equal records give equal bytes, and an empty
// slice is equal to a nil one.
//
// A record is made of booleans, numbers, strings, slices, arrays, pointers and
// structs. A struct field is stored under its `msgpack:"name"` tag, or else its
// Go name, and left out when it is zero or tagged "-". A struct with the field
//
//	_msgpack struct{} `msgpack:",as_array"`
//
// is stored as a plain list instead. A type that could not come back as it went,
// such as a map, an interface or a struct with an unexported field, is an error.
func Pack[T any](name string, rec T) (Section, error) {
	data, err := encode(rec)
	if err != nil {
		return Section{}, fmt.Errorf("section %q: %w", name, err)
	}
	return Section{Name: name, Data: data}, nil
}

// Unpack returns the record in the section of that name. Absent fields are
// zero and empty slices are nil. It is an error if the section is missing, or
// holds anything that T has no room for, such as an unknown field or too large
// an integer. The record shares no memory with the section.
func Unpack[T any](sections []Section, name string) (T, error) {
	var none T
	i := slices.IndexFunc(sections, func(s Section) bool { return s.Name == name })
	if i < 0 {
		return none, fmt.Errorf("section %q is missing", name)
	}
	rec, err := decode[T](sections[i].Data)
	if err != nil {
		return none, fmt.Errorf("section %q: %w", name, err)
	}
	return rec, nil
}
