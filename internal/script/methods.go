package script

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"colony/world"
	"colony/world/fixed"
)

// entityMethod is what Lua calls as entity:name(...).
type entityMethod struct {
	name string
	call func(*lua.LState, world.ID) (lua.LValue, error)
}

func (r *Runtime) methodList() []entityMethod {
	// changing makes a method that sensors and considerations may not call.
	changing := func(name string, call func(*lua.LState, world.ID) (lua.LValue, error)) entityMethod {
		return entityMethod{name, func(l *lua.LState, id world.ID) (lua.LValue, error) {
			if r.current.looking {
				return nil, errors.New("a sensor or a consideration cannot change the world")
			}
			return call(l, id)
		}}
	}
	return []entityMethod{
		{"tile", func(l *lua.LState, id world.ID) (lua.LValue, error) {
			p, pair := r.world.Place(id), l.CreateTable(2, 0)
			pair.Append(lua.LNumber(p.X))
			pair.Append(lua.LNumber(p.Y))
			return pair, nil
		}},
		{"health", func(_ *lua.LState, id world.ID) (lua.LValue, error) { return lua.LNumber(r.host.Life.Health(id)), nil }},
		{"foe", func(_ *lua.LState, id world.ID) (lua.LValue, error) {
			if foe := r.host.Combat.Foe(id); foe != 0 {
				return r.handle(foe), nil
			}
			return lua.LNil, nil
		}},
		changing("push", func(l *lua.LState, id world.ID) (lua.LValue, error) {
			x, errX := toFixed(l.Get(2), "-200,200")
			y, errY := toFixed(l.Get(3), "-200,200")
			if err := errors.Join(errX, errY); err != nil {
				return nil, err
			}
			r.host.Physics.Push(id, fixed.Vec{X: x, Y: y})
			return lua.LNil, nil
		}),
		changing("heal", func(l *lua.LState, id world.ID) (lua.LValue, error) {
			percent, err := toFixed(l.Get(2), "0,100")
			r.host.Life.Heal(id, percent)
			return lua.LNil, err
		}),
		changing("rally", func(l *lua.LState, id world.ID) (lua.LValue, error) {
			const steps = 500
			r.vm.Charge(steps)
			tiles, err := whole(l.Get(2), "1,4096")
			return lua.LNumber(r.host.Combat.Rally(id, int(tiles))), err
		}),
	}
}

// solid is colony.solid(x, y).
func (r *Runtime) solid(l *lua.LState) (lua.LValue, error) {
	x, errX := whole(l.Get(1), "")
	y, errY := whole(l.Get(2), "")
	return lua.LBool(r.world.Shape(world.Pt(int(x), int(y))).Has(world.Solid)), errors.Join(errX, errY)
}
