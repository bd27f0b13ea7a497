package convert

import (
	"fmt"
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
	"colony/world"
	"colony/world/fixed"
)

type lamp struct {
	world.Declared
	Fuel     string `lua:"required"`
	BurnTime int    `range:"1,9"`
	Glow     fixed.Num
	Hooks    []world.Point `as:"hangs_at"`
}

func decodeLamp(t *testing.T, fields string) (lamp, error) {
	t.Helper()
	v := vm.New(vm.Options{})
	chunk, err := v.Compile(v.NewEnv(), "lamp.lua", []byte("return {"+fields+"}"))
	var table lua.LValue
	if err == nil {
		table, err = v.Call(chunk, vm.LoadBudget)
	}
	if err != nil {
		t.Fatal(err)
	}
	spec := lamp{BurnTime: 3}
	err = Decode(&Decoder{VM: v}, table, &spec, "note")
	return spec, err
}

func TestDecodeFillsASpecOverItsDefaults(t *testing.T) {
	got, err := decodeLamp(t, `fuel = "oil", glow = 0.5, hangs_at = { {1, 2} }, note = print`)
	want := lamp{Fuel: "oil", BurnTime: 3, Glow: fixed.One / 2, Hooks: []world.Point{world.Pt(1, 2)}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestDecodeNamesThePathToAMistake(t *testing.T) {
	for fields, want := range map[string]string{
		``:                     `the field "fuel" is missing`,
		`burn_time = 10`:       "burn_time: 10 is outside 1 to 9",
		`glow = "bright"`:      `glow: expected a number, not "bright"`,
		`hangs_at = { {1} }`:   "hangs_at: entry 1: " + errNotPair.Error(),
		`"oil"`:                "every value here needs a name, such as fuel = ...",
		`fuel = "", nite = ""`: `unknown field "nite"; did you mean "note"? It can be burn_time, fuel, glow, hangs_at or note`,
	} {
		if _, err := decodeLamp(t, fields); fmt.Sprint(err) != want {
			t.Errorf("{%s} gave %v, want %s", fields, err, want)
		}
	}
}

func TestAnOutlineHasTheFieldsThatDecodeReads(t *testing.T) {
	want := []Outline{
		{Name: "fuel", Type: "string", Required: true},
		{Name: "burn_time", Type: "integer", Range: "1,9", Default: "3"},
		{Name: "glow", Type: "number"},
		{Name: "hangs_at", Type: "integer[][]"},
	}
	if got := OutlineOf(lamp{BurnTime: 3}).Fields; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
