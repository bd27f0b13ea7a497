package saves

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"

	"colony/internal/text"
)

func decode[T any](data []byte) (rec T, err error) {
	s, err := shapeOf(reflect.TypeFor[T]())
	if err != nil {
		return rec, err
	}
	if err := checkBounds(data); err != nil {
		return rec, err
	}
	d := decoder{in: msgpack.NewDecoder(bytes.NewReader(data)), memoryLeft: maxUnpacked}
	err = d.value(s, reflect.ValueOf(&rec).Elem())
	return rec, err
}

// A decoder fills zero values from bytes that have passed [checkBounds].
type decoder struct {
	in *msgpack.Decoder
	// One stored byte can stand for a large struct, so true lengths alone do
	// not bound memory.
	memoryLeft uint64
	fieldName  []byte // reused from field to field
}

func (d *decoder) value(s *shape, v reflect.Value) error {
	code, err := d.in.PeekCode()
	if err != nil {
		return err
	}
	if !s.form.startsWith(code) {
		return fmt.Errorf("expected %s", formNames[s.form])
	}
	switch s.form {
	case formBool:
		b, err := d.in.DecodeBool()
		v.SetBool(b)
		return err
	case formInt, formUint:
		return d.integer(code, v)
	case formFloat:
		f, err := d.in.DecodeFloat64()
		v.SetFloat(f)
		return err
	case formString:
		str, err := d.in.DecodeString()
		v.SetString(str)
		return err
	case formBytes:
		return d.bytes(v)
	case formList:
		return d.list(s.elem, v)
	case formPointer:
		return d.pointer(code, s.elem, v)
	case formTuple:
		return d.tuple(s.fields, v)
	default:
		return d.fields(s.fields, v)
	}
}

// startsWith reports whether a value of this form can have code as its first byte.
func (f form) startsWith(code byte) bool {
	switch f {
	case formBool:
		return code == msgpcode.False || code == msgpcode.True
	case formInt, formUint:
		return msgpcode.IsFixedNum(code) || msgpcode.Uint8 <= code && code <= msgpcode.Int64
	case formFloat:
		return code == msgpcode.Double
	case formString:
		return msgpcode.IsString(code)
	case formBytes:
		return msgpcode.IsBin(code)
	case formList, formTuple:
		return msgpcode.IsFixedArray(code) || code == msgpcode.Array16 || code == msgpcode.Array32
	case formStruct:
		return msgpcode.IsFixedMap(code) || code == msgpcode.Map16 || code == msgpcode.Map32
	}
	return true // a pointer is nil, or else starts as its target does
}

func (d *decoder) integer(code byte, v reflect.Value) error {
	n, err := d.in.DecodeInt64()
	if err != nil {
		return err
	}
	huge := n < 0 && code == msgpcode.Uint64 // it only looks negative
	switch {
	case v.CanInt() && !huge && !v.OverflowInt(n):
		v.SetInt(n)
	case v.CanUint() && (huge || n >= 0) && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	case huge:
		return fmt.Errorf("%d does not fit in %s", uint64(n), v.Kind())
	default:
		return fmt.Errorf("%d does not fit in %s", n, v.Kind())
	}
	return nil
}

func (d *decoder) bytes(v reflect.Value) error {
	n, err := d.in.DecodeBytesLen()
	if err != nil {
		return err
	}
	if err := d.setLength(v, n); err != nil {
		return err
	}
	return d.in.ReadFull(v.Bytes())
}

func (d *decoder) list(elem *shape, v reflect.Value) error {
	n, err := d.in.DecodeArrayLen()
	if err != nil {
		return err
	}
	if err := d.setLength(v, n); err != nil {
		return err
	}
	for i := range n {
		if err := d.value(elem, v.Index(i)); err != nil {
			return inside(fmt.Sprintf("[%d]", i), err)
		}
	}
	return nil
}

func (d *decoder) pointer(code byte, target *shape, v reflect.Value) error {
	if code == msgpcode.Nil {
		return d.in.DecodeNil()
	}
	if err := d.reserve(1, v.Type().Elem()); err != nil {
		return err
	}
	v.Set(reflect.New(v.Type().Elem()))
	return d.value(target, v.Elem())
}

func (d *decoder) tuple(fields []field, v reflect.Value) error {
	n, err := d.in.DecodeArrayLen()
	if err != nil {
		return err
	}
	if n != len(fields) {
		return fmt.Errorf("expected %d elements, not %d", len(fields), n)
	}
	for _, f := range fields {
		if err := d.value(f.shape, v.Field(f.index)); err != nil {
			return inside("."+f.name, err)
		}
	}
	return nil
}

func (d *decoder) fields(fields []field, v reflect.Value) error {
	n, err := d.in.DecodeMapLen()
	if err != nil {
		return err
	}
	seen := make([]int, 0, 32) // stays on the stack for all but the widest structs
	for range n {
		f, err := d.field(fields)
		if err != nil {
			return err
		}
		if slices.Contains(seen, f.index) {
			return fmt.Errorf("field %q appears twice", f.name)
		}
		seen = append(seen, f.index)
		if err := d.value(f.shape, v.Field(f.index)); err != nil {
			return inside("."+f.name, err)
		}
	}
	return nil
}

// field reads a name, and returns the field that has it.
func (d *decoder) field(fields []field) (field, error) {
	n, err := d.in.DecodeBytesLen()
	if err != nil || n < 0 {
		return field{}, errors.New("expected the name of a field")
	}
	d.fieldName = slices.Grow(d.fieldName[:0], n)[:n]
	if err := d.in.ReadFull(d.fieldName); err != nil {
		return field{}, err
	}
	for _, f := range fields {
		if f.name == string(d.fieldName) {
			return f, nil
		}
	}
	valid := make([]string, len(fields))
	for i, f := range fields {
		valid[i] = f.name
	}
	return field{}, text.Unknown("field", string(d.fieldName), valid)
}

// setLength gives the slice v n elements, or checks that the array v has them.
func (d *decoder) setLength(v reflect.Value, n int) error {
	if v.Len() == n {
		return nil
	}
	if v.Kind() == reflect.Array {
		return fmt.Errorf("expected %d elements, not %d", v.Len(), n)
	}
	if err := d.reserve(n, v.Type().Elem()); err != nil {
		return err
	}
	v.Grow(n)
	v.SetLen(n)
	return nil
}

func (d *decoder) reserve(n int, t reflect.Type) error {
	size := uint64(n) * uint64(t.Size())
	if size > d.memoryLeft {
		return errTooLarge
	}
	d.memoryLeft -= size
	return nil
}

// A pathError says where in a record it arose, as in "dwarves[3].name".
type pathError struct {
	path  string
	cause error
}

func (e *pathError) Error() string {
	return strings.TrimPrefix(e.path, ".") + ": " + e.cause.Error()
}

func (e *pathError) Unwrap() error { return e.cause }

// inside puts one more step at the front of the path to err.
func inside(step string, err error) error {
	if inner, ok := errors.AsType[*pathError](err); ok {
		return &pathError{path: step + inner.path, cause: inner.cause}
	}
	return &pathError{path: step, cause: err}
}
