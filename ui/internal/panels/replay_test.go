package panels

import "testing"

func TestTypedTimes(t *testing.T) {
	const end = 50_000
	for typed, want := range map[string]int{
		"1:30": 900, "1:00:01": 36010, " Day 2": 3000, "day 0": 0, "tick 7": 7,
		"start": 0, "end": end, "99999999999:00": end,
	} {
		if got, err := parseTime(typed, end); got != want || err != nil {
			t.Errorf("%q is tick %d, want %d (%v)", typed, got, want, err)
		}
	}
	for _, typed := range []string{"5", "day", "-1:00", "1:2:3:4", "noon"} {
		if _, err := parseTime(typed, end); err == nil {
			t.Errorf("%q was taken for a time", typed)
		}
	}
}
