package testgame

import "os"

// Long reports whether tests are to take their full form, which COLONY_LONG_TESTS=1 asks for.
func Long() bool { return os.Getenv("COLONY_LONG_TESTS") == "1" }

// Size returns a test's measure, such as its seeds or its ticks, in its short form or in its full one.
func Size[T any](short, full T) T {
	if Long() {
		return full
	}
	return short
}

// Sample returns all the cases of a sweep in its full form, and otherwise the first of every few.
func Sample[T any](cases []T, every int) (sample []T) {
	for i := 0; i < len(cases); i += Size(every, 1) {
		sample = append(sample, cases[i])
	}
	return sample
}
