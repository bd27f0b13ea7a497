package pqueue_test

import (
	"slices"
	"testing"

	"colony/ai/nav/internal/pqueue"
	"colony/world"
)

func TestValuesComeOutByPriorityAndThenByValue(t *testing.T) {
	dice := world.NewDice(1, "queue")
	var queue pqueue.Queue[int32, int32]
	var held [][]int32
	for range 2000 {
		if queue.Empty() || dice.Chance(55) {
			priority := int32(dice.Below(10))
			value := int32(dice.Below(50))
			queue.Push(priority, value)
			held = append(held, []int32{priority, value})
			continue
		}
		slices.SortFunc(held, slices.Compare)
		priority, value := queue.Pop()
		if priority != held[0][0] || value != held[0][1] {
			t.Fatalf("got %d at priority %d, from %v", value, priority, held)
		}
		held = held[1:]
	}
}
