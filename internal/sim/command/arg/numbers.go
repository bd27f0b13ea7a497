package arg

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"colony/internal/text"
	"colony/orders"
	"colony/world/fixed"
)

// Count is "N", a whole number within limits.
func Count(count *int, least, most int) Arg {
	return number(count, func(word string) (int, error) {
		n, err := strconv.Atoi(word)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("%q is not a whole number from %d to %d", text.Clip(word), least, most)
		}
		return n, nil
	})
}

// Integer is a [Count] whose limits depend on the game, so that its handler must check them.
func Integer(count *int) Arg {
	return number(count, func(word string) (int, error) {
		n, err := strconv.ParseInt(word, 10, 32)
		if errors.Is(err, strconv.ErrRange) {
			return 0, fmt.Errorf("%q has too many digits", text.Clip(word))
		}
		if err != nil {
			return 0, fmt.Errorf("%q is not a whole number", text.Clip(word))
		}
		return int(n), nil
	})
}

// Integers is any number of those, as in "[AMOUNT]...".
func Integers(usage string, numbers *[]int) Arg {
	return Arg{usage: usage, optional: true, repeats: true, parse: func(in *Input) error {
		for !in.atEnd() {
			var n int
			if err := Integer(&n).parse(in); err != nil {
				return err
			}
			*numbers = append(*numbers, n)
		}
		return nil
	}}
}

func number(count *int, parse func(word string) (int, error)) Arg {
	return Arg{usage: "N", role: CountRole, parse: func(in *Input) error {
		n, err := parse(in.next())
		if err != nil {
			return err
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

// Velocity is "VX,VY", in tiles a second, each up to a limit either way.
func Velocity(v *fixed.Vec, limit fixed.Num) Arg {
	return Arg{usage: "VX,VY", parse: func(in *Input) error {
		word := in.next()
		x, y, paired := strings.Cut(word, ",")
		if !paired {
			return fmt.Errorf("%q is not a velocity, such as 5,-2.5", text.Clip(word))
		}
		vx, errX := fixed.Parse(x)
		vy, errY := fixed.Parse(y)
		if errX != nil || errY != nil || max(vx.Abs(), vy.Abs()) > limit {
			return fmt.Errorf("%q is not a velocity: each part is a number, and the limit is %v tiles a second", text.Clip(word), limit)
		}
		*v = fixed.Vec{X: vx, Y: vy}
		return nil
	}}
}
