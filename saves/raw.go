package saves

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/vmihailenco/msgpack/v5"
)

// A rawRecord is a packed record split into its fields, whose values stay packed. It lets
// a migration edit a record without declaring the parts that it leaves as they are.
type rawRecord []rawField

type rawField struct {
	name  string
	value []byte
}

// maxRawFields is more than any record has, and bounds the memory that splitting one takes.
const maxRawFields = 256

func splitRecord(data []byte) (rawRecord, error) {
	if err := checkBounds(data); err != nil {
		return nil, err
	}
	rest, values, _ := readHead(data)
	if !formStruct.startsWith(data[0]) || values > 2*maxRawFields {
		return nil, errors.New("expected a record")
	}
	record := make(rawRecord, values/2)
	for i := range record {
		var key []byte
		key, rest = cutValue(rest)
		name, err := decode[string](key)
		if err != nil {
			return nil, errors.New("expected the name of a field")
		}
		record[i].name = name
		record[i].value, rest = cutValue(rest)
	}
	return record, nil
}

// cutValue splits the first value off bytes that have passed [checkBounds].
func cutValue(data []byte) (value, rest []byte) {
	rest = data
	for awaited := 1; awaited > 0; awaited-- {
		var children int
		rest, children, _ = readHead(rest)
		awaited += children
	}
	return data[:len(data)-len(rest)], rest
}

func (r rawRecord) pack() []byte {
	var data bytes.Buffer
	out := msgpack.NewEncoder(&data)
	_ = out.EncodeMapLen(len(r)) // writing to a buffer cannot fail
	for _, f := range r {
		_ = out.EncodeString(f.name)
		data.Write(f.value)
	}
	return data.Bytes()
}

func (r rawRecord) index(name string) int {
	return slices.IndexFunc(r, func(f rawField) bool { return f.name == name })
}

// getField unpacks one field, which is zero if it is absent.
func getField[T any](r rawRecord, name string) (value T, err error) {
	i := r.index(name)
	if i < 0 {
		return value, nil
	}
	value, err = decode[T](r[i].value)
	if err != nil {
		return value, inside("."+name, err)
	}
	return value, nil
}

// setField replaces a field, or adds it at the end.
func setField[T any](r *rawRecord, name string, value T) error {
	data, err := encode(value)
	if i := r.index(name); i >= 0 {
		(*r)[i].value = data
	} else {
		*r = append(*r, rawField{name, data})
	}
	return err
}

// renames says, by its old name, what happens to each field of a record that changes.
type renames map[string]rename

type rename struct {
	to      string                             // the new name, if it has one
	within  renames                            // for a field that is a record, or a list of records
	convert func(value []byte) ([]byte, error) // for a field that has a new shape
}

func (rs renames) applyToRecord(data []byte) ([]byte, error) {
	record, err := splitRecord(data)
	if err != nil {
		return nil, err
	}
	for i, f := range record {
		change := rs[f.name]
		if change.to != "" {
			record[i].name = change.to
		}
		switch {
		case change.convert != nil:
			record[i].value, err = change.convert(f.value)
		case change.within != nil:
			record[i].value, err = change.within.applyToField(f.value)
		}
		if err != nil {
			return nil, inside("."+f.name, err)
		}
	}
	return record.pack(), nil
}

func (rs renames) applyToField(value []byte) ([]byte, error) {
	if !formList.startsWith(value[0]) {
		return rs.applyToRecord(value)
	}
	rest, length, _ := readHead(value)
	list := slices.Clone(value[:len(value)-len(rest)])
	for i := range length {
		var entry []byte
		entry, rest = cutValue(rest)
		entry, err := rs.applyToRecord(entry)
		if err != nil {
			return nil, inside(fmt.Sprintf("[%d]", i), err)
		}
		list = append(list, entry...)
	}
	return list, nil
}
