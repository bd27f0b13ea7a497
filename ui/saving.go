package ui

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"colony/internal/play"
	"colony/ui/internal/canvas"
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

func newLoadMenu(a *app) *menu {
	m := &menu{app: a, title: "Load", width: 68, height: 16, searchable: true, empty: "There are no saves yet in " + string(a.folder)}
	found, err := a.folder.List()
	if err != nil {
		m.empty = err.Error()
	}
	var rows []row
	for _, save := range found {
		rows = append(rows, row{
			line:  saveLine(save),
			aside: say(muted, save.Written.Format("2 Jan 15:04")),
			keys:  onEnter("load", func() { a.startSaved(save.Path) }),
		})
	}
	m.rows = func() []row { return rows }
	return m
}

func saveLine(save play.Saved) canvas.Line {
	if save.Name != "" {
		return say(bright, save.Name)
	}
	return canvas.Line{plain.Text("Autosave"), muted.Textf("  day %d, seed %d", dayOf(save.Tick), save.Seed)}
}

// newGameMenu is the way out of a colony.
func newGameMenu(c *colony) *menu {
	a := c.app
	choices := []choice{
		{"r", "Resume", a.back},
		{"s", "Save as", func() { a.back(); c.askSaveName() }},
		{"o", "Load", func() { a.open(newLoadMenu(a)) }},
		{"e", "Settings", func() { a.open(newSettingsMenu(a)) }},
		{"t", "Save and go to the title", func() { a.leaveThen(func() { a.pages = []page{newTitle(a)} }) }},
		{"q", "Save and quit", func() { a.leaveThen(a.quit) }},
	}
	return newChoiceMenu(a, fmt.Sprintf("%s, seed %d", c.overview.Colony, c.overview.Seed), choices)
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
	suggestion := c.savedAs
	if suggestion == "" {
		suggestion = fmt.Sprintf("Day %d", dayOf(c.overview.Tick))
	}
	c.app.open(newPrompt(c.app, "Save as", suggestion, func(name string) error {
		name = strings.TrimSpace(name)
		path, err := c.app.folder.Path(name)
		if err != nil {
			return err
		}
		if _, err := os.Stat(path); err == nil && name != c.savedAs {
			c.confirmReplacing(name)
			return nil
		}
		return c.saveAs(name)
	}))
}

func (c *colony) confirmReplacing(name string) {
	a := c.app
	a.open(newChoiceMenu(a, fmt.Sprintf("%q exists", name), []choice{
		{"n", "Keep it, and choose another name", func() { a.back(); c.askSaveName() }},
		{"y", "Replace it", func() {
			a.back()
			if err := c.saveAs(name); err != nil {
				a.complain(err)
			}
		}},
	}))
}

func (c *colony) saveAs(name string) error {
	if err := c.session.Save(name); err != nil {
		return err
	}
	c.savedAs = name
	c.app.inform(fmt.Sprintf("Saved as %q.", name))
	return nil
}
