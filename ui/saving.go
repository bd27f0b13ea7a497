package ui

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"colony/internal/app/play"
)

// newGameMenu is the way out of a colony.
func newGameMenu(c *colony) *menu {
	a := c.app
	toTitle := func() { a.leaveThen(func() { a.pages = []page{newTitle(a)} }) }
	choices := []choice{{"r", "Resume", a.back}}
	if c.session.CanName() == nil {
		choices = append(choices, choice{"s", "Save as", func() { a.back(); c.askSaveName() }}, choice{"w", "Rewind", c.askRewind})
	}
	choices = append(choices,
		choice{"o", "Load", func() { a.open(newLoadMenu(a)) }},
		choice{"e", "Settings", func() { a.open(newSettingsMenu(a)) }},
	)
	title := fmt.Sprintf("%s, seed %d", c.overview.Colony, c.overview.Seed)
	if c.replay != nil {
		return newChoiceMenu(a, title+", replay", append(choices, choice{"t", "Go to the title", toTitle}, choice{"q", "Quit", a.quit}))
	}
	if c.ironman {
		title += ", ironman"
	}
	return newChoiceMenu(a, title, append(choices,
		choice{"t", "Save and go to the title", toTitle},
		choice{"q", "Save and quit", func() { a.leaveThen(a.quit) }},
	))
}

func (c *colony) askSaveName() {
	if err := c.session.CanName(); err != nil {
		c.app.complain(err)
		return
	}
	suggestion := cmp.Or(c.savedAs, fmt.Sprintf("Day %d", dayOf(c.overview.Tick)))
	c.app.open(newPrompt(c.app, "Save as", suggestion, func(name string) error {
		name = strings.TrimSpace(name)
		err := c.saveAs(name, c.session.Save)
		if errors.Is(err, play.ErrNameTaken) {
			c.app.confirmReplacing(name, c.askSaveName, func() error { return c.saveAs(name, c.session.Replace) })
			return nil
		}
		return err
	}))
}

func (a *app) confirmReplacing(name string, askAgain func(), replace func() error) {
	a.open(newChoiceMenu(a, fmt.Sprintf("%q exists", name), []choice{
		{"n", "Keep it, and choose another name", func() { a.back(); askAgain() }},
		{"y", "Replace it", func() {
			a.back()
			if err := replace(); err != nil {
				a.open(newMessage(a, "Not replaced", complaint(err)))
			}
		}},
	}))
}

func (c *colony) saveAs(name string, save func(name string) error) error {
	if err := save(name); err != nil {
		return err
	}
	c.savedAs = name
	c.app.inform(fmt.Sprintf("Saved as %q.", name))
	return nil
}
