package panels

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"colony/internal/app/play"
	"colony/internal/filename"
	"colony/internal/sim"
	"colony/ui/internal/ingame"
	"colony/ui/internal/widget"
)

// WriteScenario asks for a file's name, and writes the map there as a scenario.
func WriteScenario(c *ingame.Context) {
	askScenarioPath(c, cmp.Or(c.History.ScenarioPath, "scenario.lua"))
}

func askScenarioPath(c *ingame.Context, suggestion string) {
	accept := func(typed string) error {
		path, err := scenarioPath(typed)
		if err != nil {
			return err
		}
		write := func() error { return writeScenario(c, path) }
		if _, err := os.Stat(path); err != nil {
			return write()
		}
		confirmReplacing(c.Window, filepath.Base(path), func() { askScenarioPath(c, typed) }, write)
		return nil
	}
	widget.Prompt{Label: "Write scenario to", Suggestion: suggestion, Accept: accept}.Open(c.Window)
}

// scenarioPath expands "~/" as a shell would, and supplies ".lua".
func scenarioPath(typed string) (string, error) {
	path := strings.TrimSpace(typed)
	if path == "" {
		return "", errors.New("the file needs a name")
	}
	if filepath.Ext(path) == "" {
		path += ".lua"
	}
	if err := filename.Check(filepath.Base(path)); err != nil {
		return "", err
	}
	if rest, atHome := strings.CutPrefix(path, "~/"); atHome {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return path, nil
}

func writeScenario(c *ingame.Context, path string) error {
	err := play.Read(c.Game.Session, func(game *sim.Game) error { return game.WriteScenario(path) })
	if err != nil {
		return err
	}
	c.History.ScenarioPath = path
	c.Window.Inform("Wrote " + path + ". Play it with --scenario.")
	return nil
}
