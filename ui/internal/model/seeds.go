package model

import (
	"math/rand/v2"
	"time"
)

// RandomSeed returns one that is short enough to tell a friend.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// SeedOfTheDay is the date in UTC, as in 20270131, so that it is the same for everyone.
func SeedOfTheDay(now time.Time) uint64 {
	year, month, day := now.UTC().Date()
	return uint64(year*10000 + int(month)*100 + day)
}
