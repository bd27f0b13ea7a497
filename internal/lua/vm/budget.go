package vm

import (
	"context"
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// LoadBudget is the steps that a file may take to load. A step is one
// instruction, or about as much work in Go.
const LoadBudget = 2_000_000

const (
	maxString    = 8 << 20 // room for the map of the largest world
	bytesPerStep = 64      // of text copied or searched
	slotsPerStep = 16      // of an array filled or skipped
	movesPerStep = 4       // of values shifted or compared
)

func budgetError(limit int) error {
	return fmt.Errorf("script ran too long, past the limit of %d steps; is there an endless loop?", limit)
}

// meter counts instructions by posing as a context: gopher-lua asks for Done
// once before each.
type meter struct {
	context.Context
	left   int
	limit  int           // the budget that the steps left are part of
	closed chan struct{} // what Done returns when no steps are left
}

func newMeter() meter {
	closed := make(chan struct{})
	close(closed)
	return meter{Context: context.Background(), closed: closed}
}

func (m *meter) Done() <-chan struct{} {
	if m.left <= 0 {
		return m.closed
	}
	m.left--
	return nil
}

func (m *meter) Err() error {
	if m.left <= 0 {
		return budgetError(m.limit)
	}
	return nil
}

// Charge takes n steps from the running call, and raises a Lua error if it has
// fewer. Between calls it does nothing.
func (v *VM) Charge(n int) {
	if v.depth == 0 || n <= 0 {
		return
	}
	if n > v.meter.left {
		v.meter.left = 0
		raise(v.State(), budgetError(v.meter.limit))
	}
	v.meter.left -= n
}

// chargeWithoutRaising is Charge for work that cannot stop halfway. A call that it
// leaves with no steps fails at its next instruction.
func (v *VM) chargeWithoutRaising(n int) {
	if v.depth > 0 {
		v.meter.left = max(v.meter.left-n, 0)
	}
}

// A builder makes a string, and pays for each piece before taking it.
type builder struct {
	vm    *VM
	bytes []byte
}

func (b *builder) add(piece string) {
	b.vm.limitString(int64(len(b.bytes) + len(piece)))
	b.vm.Charge(1 + len(piece)/bytesPerStep)
	b.bytes = append(b.bytes, piece...)
}

func (b *builder) result() lua.LString {
	return lua.LString(b.bytes)
}

func (v *VM) limitString(length int64) {
	if length > maxString {
		v.State().RaiseError("string is longer than the limit of %d MiB", maxString>>20)
	}
}
