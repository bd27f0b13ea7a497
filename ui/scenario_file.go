package ui

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"colony/internal/app/play"
	"colony/internal/sim"
)

func (c *colony) askScenarioName() { c.suggestScenarioName(cmp.Or(c.writtenAs, "scenario.lua")) }

func (c *colony) suggestScenarioName(suggestion string) {
	c.app.open(newPrompt(c.app, "Write scenario to", suggestion, func(typed string) error {
		path, err := scenarioPath(typed)
		if err != nil {
			return err
		}
		if _, err := os.Stat(path); err != nil {
			return c.writeScenario(path)
		}
		c.app.confirmReplacing(filepath.Base(path), func() { c.suggestScenarioName(typed) }, func() error { return c.writeScenario(path) })
		return nil
	}))
}

// scenarioPath does for a typed name what a shell would, and supplies ".lua".
func scenarioPath(typed string) (string, error) {
	path := strings.TrimSpace(typed)
	if path == "" {
		return "", errors.New("the file needs a name")
	}
	if filepath.Ext(path) == "" {
		path += ".lua"
	}
	if rest, atHome := strings.CutPrefix(path, "~/"); atHome {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return path, nil
}

func (c *colony) writeScenario(path string) error {
	if err := play.Read(c.session, func(game *sim.Game) error { return game.WriteScenario(path) }); err != nil {
		return err
	}
	c.writtenAs = path
	c.app.inform("Wrote " + path + ". Play it with --scenario.")
	return nil
}
