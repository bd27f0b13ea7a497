package convert

import (
	"bytes"
	"encoding/json"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
)

// FromJSON returns the Lua value that has the shape of a JSON document.
func FromJSON(document []byte) (lua.LValue, error) {
	return nextJSON(json.NewDecoder(bytes.NewReader(document)))
}

func nextJSON(decoder *json.Decoder) (lua.LValue, error) {
	token, err := decoder.Token()
	switch token := token.(type) {
	case bool:
		return lua.LBool(token), nil
	case string:
		return lua.LString(token), nil
	case float64:
		return lua.LNumber(token), nil
	case json.Delim:
		return restOfJSONTable(decoder, token == '{')
	}
	return lua.LNil, err
}

func restOfJSONTable(decoder *json.Decoder, named bool) (table lua.LValue, err error) {
	entries := vm.NewList()
	for i := 1; decoder.More(); i++ {
		var key lua.LValue = lua.LNumber(i)
		if named {
			key, err = nextJSON(decoder)
		}
		if err != nil {
			return nil, err
		}
		value, err := nextJSON(decoder)
		if err != nil {
			return nil, err
		}
		entries.RawSet(key, value)
	}
	_, err = decoder.Token()
	return entries, err
}
