package play

import (
	"regexp"
	"slices"
	"strconv"
)

// A chronicle is the only record of a past run, so these read the lines that the story writes.
var (
	wonSummary     = regexp.MustCompile(` won on day \d+ \(`)
	restartCommand = regexp.MustCompile(`^ +colony --seed \d+ --start (\S+) .*?(?: --rank (\d+))?$`)
)

// OpenRank returns one more than the highest rank at which any of some starts has been won, or else 0.
func OpenRank(runs []PastRun, starts []string) (open int) {
	for _, run := range runs {
		if !wonSummary.MatchString(run.Lines[0]) {
			continue
		}
		for _, line := range run.Lines {
			if found := restartCommand.FindStringSubmatch(line); found != nil && slices.Contains(starts, found[1]) {
				rank, _ := strconv.Atoi(found[2]) // the command leaves out a rank of 0
				open = max(open, rank+1)
			}
		}
	}
	return open
}
