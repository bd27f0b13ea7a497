package script

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/mods"
)

// headerSpec is the fields of colony.mod, other than formerly.
type headerSpec struct {
	Version, About string
	API            int `range:"1,2"`
	Migrate        *lua.LFunction
}

func defaultHeaderSpec() headerSpec { return headerSpec{API: 1} }

// declareMod is colony.mod "name" {...}, and also colony.mod("name", {...}).
func (r *Runtime) declareMod(state *lua.LState) (lua.LValue, error) {
	name, named := state.Get(1).(lua.LString)
	if !named {
		return nil, errors.New(`colony.mod takes the mod's name first, as in colony.mod "pets" { version = "1.0" }`)
	}
	m := r.mods.Running()
	if err := m.Declare(string(name)); err != nil {
		return nil, err
	}
	takeFields := func(fields lua.LValue) (lua.LValue, error) {
		if err := r.decodeHeader(m, fields); err != nil {
			return nil, fmt.Errorf("mod %q: %w", m.Name, err)
		}
		return lua.LNil, nil
	}
	if state.GetTop() > 1 {
		return takeFields(state.Get(2))
	}
	return r.vm.NewFunction(func(state *lua.LState) (lua.LValue, error) { return takeFields(state.Get(1)) }), nil
}

// decodeHeader checks the fields of colony.mod against those that were read from its text.
func (r *Runtime) decodeHeader(m *mods.Mod, fields lua.LValue) error {
	if r.vm.Frozen() {
		return errors.New("colony.mod works only while a mod loads")
	}
	decoder := &convert.Decoder{VM: r.vm}
	spec := defaultHeaderSpec()
	if err := convert.Decode(decoder, fields, &spec, "formerly"); err != nil {
		return err
	}
	formerly, err := decodeFormerly(decoder, fields.(*lua.LTable).RawGetString("formerly"))
	if err != nil {
		return fmt.Errorf("formerly: %w", err)
	}
	var computed string
	switch {
	case spec.Version != m.Version:
		computed = "version"
	case spec.About != m.About:
		computed = "about"
	case spec.API != m.API:
		computed = "api"
	case !slices.Equal(formerly, m.Formerly):
		computed = "formerly"
	default:
		m.Migrate = spec.Migrate
		return nil
	}
	return fmt.Errorf("%s: write the value out here, with no variable or call, "+
		"since the game reads it without running the mod", computed)
}

func decodeFormerly(decoder *convert.Decoder, value lua.LValue) (names []string, err error) {
	if name, single := value.(lua.LString); single {
		return []string{string(name)}, nil
	}
	if value != lua.LNil {
		err = convert.Decode(decoder, value, &names)
	}
	return names, err
}
