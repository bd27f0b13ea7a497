package arg

import (
	"fmt"
	"strconv"
	"strings"

	"colony/internal/text"
	"colony/orders"
	"colony/world/fixed"
)

const maxCount = 100_000_000

// Count is "N", a whole number from 0 up.
func Count(count *int) Arg {
	return Arg{usage: "N", role: CountRole, parse: func(in *Input) error {
		word := in.next()
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > maxCount {
			return fmt.Errorf("%q is not a whole number from 0 to %d", text.Clip(word), maxCount)
		}
		*count = n
		in.Summary = append(in.Summary, strconv.Itoa(n))
		return nil
	}}
}

// Priority is "P".
func Priority(priority *int) Arg {
	const lowest, highest = orders.LowestPriority, orders.HighestPriority
	return Arg{usage: "P", role: PriorityRole, parse: func(in *Input) error {
		word := in.next()
		n, err := strconv.Atoi(word)
		if err != nil || n < lowest || n > highest {
			return fmt.Errorf("a priority is from %d to %d, not %s", lowest, highest, text.Clip(word))
		}
		*priority = n
		return nil
	}}
}

// Velocity is "VX,VY", in tiles a second.
func Velocity(v *fixed.Vec) Arg {
	return Arg{usage: "VX,VY", parse: func(in *Input) (err error) {
		word := in.next()
		x, y, paired := strings.Cut(word, ",")
		if !paired {
			return fmt.Errorf("%q is not a velocity, such as 5,-2.5", text.Clip(word))
		}
		v.X, err = fixed.Parse(x)
		if err != nil {
			return err
		}
		v.Y, err = fixed.Parse(y)
		return err
	}}
}
