package play

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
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

// Choice is the start and the rank that the player last set out with.
type Choice struct {
	Start string `json:"start"`
	Rank  int    `json:"rank"`
}

func (f Folder) choiceFile() string {
	return filepath.Join(filepath.Dir(string(f)), "last_choice.json")
}

// LastChoice is zero if none has been kept. So it is if the file is damaged, since the next choice replaces that.
func (f Folder) LastChoice() (choice Choice) {
	content, err := os.ReadFile(f.choiceFile())
	if err != nil || json.Unmarshal(content, &choice) != nil {
		return Choice{}
	}
	return choice
}

// KeepChoice writes a choice, for the next time that the game is opened.
func (f Folder) KeepChoice(choice Choice) error {
	content, err := json.Marshal(choice)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(f.choiceFile()), 0o777)
	}
	if err == nil {
		err = os.WriteFile(f.choiceFile(), content, 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot keep the choice of clan and rank: %w", err)
	}
	return nil
}
