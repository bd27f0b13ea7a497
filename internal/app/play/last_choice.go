package play

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// Choice is the start and the rank that the player last set out with.
type Choice struct {
	Start string `json:"start"`
	Rank  int    `json:"rank"`
}

func (f Folder) choiceFile() string { return f.beside("last_choice.json") }

// LastChoice returns the choice that was kept. It is zero if the file is missing or damaged; the next choice replaces it.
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
