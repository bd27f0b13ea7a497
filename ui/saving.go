package ui

import (
	"errors"
	"fmt"
	"strings"

	"colony/internal/play"
)

func (a *app) startLatest() {
	switch found, err := a.folder.List(); {
	case err != nil:
		a.complain(err)
	case len(found) == 0:
		a.complain(errors.New("there is no save to continue yet"))
	default:
		a.startSaved(found[0].Path)
	}
}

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

// newChoiceMenu gives each choice a key of its own.
func newChoiceMenu(a *app, title string, choices []choice) *menu {
	m := &menu{app: a, title: title, width: max(40, len(title)+8), height: len(choices) + 2}
	var rows []row
	for _, choice := range choices {
		rows = append(rows, row{line: say(bright, choice.name), aside: heading(choice.key), keys: onEnter("choose", choice.do)})
		m.extra = append(m.extra, bind(choice.key, "", choice.name, choice.do))
	}
	m.rows = func() []row { return rows }
	return m
}

// leaveThen stays in a colony that cannot be saved, so that the player can mend
// the cause.
func (a *app) leaveThen(next func()) {
	if err := a.leave(); err != nil {
		a.open(newMessage(a, "Not saved", complaint(err), nil, say(plain, "Ctrl-C quits all the same.")))
		return
	}
	next()
}

func (c *colony) askSaveName() {
	if err := c.session.CanName(); err != nil {
		c.app.complain(err)
		return
	}
	suggestion := c.savedAs
	if suggestion == "" {
		suggestion = fmt.Sprintf("Day %d", dayOf(c.overview.Tick))
	}
	c.app.open(newPrompt(c.app, "Save as", suggestion, func(name string) error {
		name = strings.TrimSpace(name)
		err := c.saveAs(name, c.session.Save)
		if errors.Is(err, play.ErrNameTaken) {
			c.confirmReplacing(name)
			return nil
		}
		return err
	}))
}

func (c *colony) confirmReplacing(name string) {
	a := c.app
	a.open(newChoiceMenu(a, fmt.Sprintf("%q exists", name), []choice{
		{"n", "Keep it, and choose another name", func() { a.back(); c.askSaveName() }},
		{"y", "Replace it", func() {
			a.back()
			if err := c.saveAs(name, c.session.Replace); err != nil {
				a.complain(err)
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
