package saves

import (
	"bytes"
	"reflect"

	"github.com/vmihailenco/msgpack/v5"
)

func encode[T any](rec T) ([]byte, error) {
	s, err := shapeOf(reflect.TypeFor[T]())
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	e := encoder{out: msgpack.NewEncoder(&data)}
	if err := e.value(s, reflect.ValueOf(&rec).Elem(), 0); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// An encoder writes each value in the one way that it can be written.
type encoder struct {
	out *msgpack.Encoder
}

// value writes v, which lies inside depth lists and structs.
func (e encoder) value(s *shape, v reflect.Value, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	switch s.form {
	case formBool:
		return e.out.EncodeBool(v.Bool())
	case formInt:
		return e.out.EncodeInt(v.Int())
	case formUint:
		return e.out.EncodeUint(v.Uint())
	case formFloat:
		return e.out.EncodeFloat64(v.Float())
	case formString:
		return e.out.EncodeString(v.String())
	case formBytes:
		if v.Len() == 0 {
			return e.out.EncodeBytesLen(0) // EncodeBytes would tell nil from empty
		}
		return e.out.EncodeBytes(v.Bytes())
	case formList:
		return e.list(s.elem, v, depth)
	case formPointer:
		if v.IsNil() {
			return e.out.EncodeNil()
		}
		return e.value(s.elem, v.Elem(), depth)
	case formTuple:
		return e.tuple(s.fields, v, depth)
	default:
		return e.fields(s.fields, v, depth)
	}
}

func (e encoder) list(elem *shape, v reflect.Value, depth int) error {
	if err := e.out.EncodeArrayLen(v.Len()); err != nil {
		return err
	}
	for i := range v.Len() {
		if err := e.value(elem, v.Index(i), depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (e encoder) tuple(fields []field, v reflect.Value, depth int) error {
	if err := e.out.EncodeArrayLen(len(fields)); err != nil {
		return err
	}
	for _, f := range fields {
		if err := e.value(f.shape, v.Field(f.index), depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (e encoder) fields(fields []field, v reflect.Value, depth int) error {
	set := make([]*field, 0, 32) // stays on the stack for all but the widest structs
	for i := range fields {
		if fields[i].isSetIn(v) {
			set = append(set, &fields[i])
		}
	}
	if err := e.out.EncodeMapLen(len(set)); err != nil {
		return err
	}
	for _, f := range set {
		if err := e.out.EncodeString(f.name); err != nil {
			return err
		}
		if err := e.value(f.shape, v.Field(f.index), depth+1); err != nil {
			return err
		}
	}
	return nil
}
