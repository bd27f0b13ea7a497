package container_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/orders/internal/container"
	"colony/world"
)

func TestAClearedTileMapHoldsOnlyWhatIsSetAfterwards(t *testing.T) {
	m := container.NewTileMap[int](testworld.New("...\n###").World)
	m.Set(world.Pt(0, 0), 1)
	m.Set(world.Pt(1, 1), 2)
	m.Clear()
	m.Set(world.Pt(1, 1), 3)
	if m.Len() != 1 || m.Get(world.Pt(0, 0)) != 0 || m.Get(world.Pt(1, 1)) != 3 {
		t.Errorf("it has %d values, with %d at 0,0 and %d at 1,1", m.Len(), m.Get(world.Pt(0, 0)), m.Get(world.Pt(1, 1)))
	}
}
