package jobs

import (
	"slices"

	"colony/ai"
	"colony/orders/internal/rules"
	"colony/world/fixed"
)

// offerSensor shows a mind the job that it has been offered, if that is of one labour.
type offerSensor struct {
	board  *Board
	action *ai.Action
	labour rules.Labour
	set    rules.LabourSet // of that labour alone
}

func (s *offerSensor) Sense(c *ai.Context) ai.Value {
	if job := s.board.offers.Get(c.Self); job != nil && job.Labour == s.labour {
		return ai.Tile(job.Site).Costing(job.Cost)
	}
	return ai.Value{}
}

// RegisterWords adds the sensor and the leaf by which a mind sees and takes an offer.
func (b *Board) RegisterWords(library *ai.Library) {
	library.Sensors.Add("job", b.bindSensor)
	library.Leaves.Add("take_job", b.bindTakeJob)
}

func (b *Board) bindSensor(args *ai.Binder) ai.Sensor {
	args.Pure()
	args.Word("labour", "") // Choice alone would supply a default
	sensor := &offerSensor{board: b, action: args.Action(), labour: rules.Labour(args.Choice("labour", b.Rules.LabourNames()...))}
	if slices.Contains(b.Rules.Labours, sensor.labour) { // otherwise the binder has an error
		sensor.set = b.Rules.Only(sensor.labour)
	}
	if sensor.action != nil { // one that a tree runs with find asks for no job
		b.sensors = append(b.sensors, sensor)
	}
	return sensor
}

func (b *Board) bindTakeJob(args *ai.Binder) ai.Leaf {
	stand := args.Out("stand")
	entity := args.Out("thing")
	destination := args.Out("to")
	return ai.LeafFunc(func(c *ai.Context) ai.Status {
		job := b.offers.Get(c.Self)
		if job == nil {
			return ai.Failure
		}
		c.Set(stand, ai.Tile(job.Stand))
		c.Set(entity, ai.Entity(job.Entity))
		c.Set(destination, job.Destination)
		if job.Booked {
			b.Adopt(c.Self, job.Entity)
		}
		b.offers.Delete(c.Self)
		return ai.Success
	})
}

// Advance returns the progress of some work after a tick at a rate. If the worker's tree may
// sleep, the work of those ticks is included, short of the one that ends it.
func Advance(c *ai.Context, progress, needed, rate fixed.Num) fixed.Num {
	progress += rate
	if rate <= 0 {
		return progress
	}
	return progress + rate*fixed.Num(c.Sleep(int((needed-progress-fixed.Epsilon)/rate)))
}
