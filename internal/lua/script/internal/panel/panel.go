// Package panel is what a mod shows of an entity, and lets the player do with it: lines and buttons.
//
// Reading a panel changes nothing, even if a script fails. The error is shown in the place
// of the line, or as the reason why the button cannot be pressed.
package panel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/price"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/vm"
	"colony/world"
)

const (
	maxLines   = 12 // from one function
	maxButtons = 9  // of one kind, so that each has a digit
)

// Spec is the fields in which a kind or a component gives its panel.
type Spec struct {
	Lines   *lua.LFunction
	LooksOn *lua.LFunction
	Buttons []ButtonSpec
	Why     *lua.LFunction `lua:"-"` // only a building or an item has one
}

// ButtonSpec is one entry of the field buttons.
type ButtonSpec struct {
	Text string `lua:"required"`
	Hint string
	price.Terms
	Why, Run *lua.LFunction
}

// Panel is the lines and buttons of one kind.
type Panel struct {
	lines   []*callback.Function
	buttons []button
	why     *callback.Function // may be nil
	looksOn *callback.Function // likewise
}

type button struct {
	Button
	why, run *callback.Function // either may be nil
}

// Button is a button as the player sees it now.
type Button struct {
	Text, Hint string
	Terms      price.Terms
	WhyNot     string // a sentence; empty if it can be pressed
}

// New registers the functions of a spec.
func New(spec Spec, callbacks *callback.Runner) (p Panel) {
	p.why = callbacks.Register(spec.Why)
	p.looksOn = callbacks.Register(spec.LooksOn)
	if spec.Lines != nil {
		p.lines = append(p.lines, callbacks.Register(spec.Lines))
	}
	for _, b := range spec.Buttons {
		p.buttons = append(p.buttons, button{
			Button: Button{Text: convert.Phrase(b.Text), Hint: convert.Phrase(b.Hint), Terms: b.Terms},
			why:    callbacks.Register(b.Why),
			run:    callbacks.Register(b.Run),
		})
	}
	return p
}

// Join returns a panel with the lines and buttons of both.
func Join(a, b Panel) Panel {
	return Panel{
		lines:   slices.Concat(a.lines, b.lines),
		buttons: slices.Concat(a.buttons, b.buttons),
		why:     cmp.Or(a.why, b.why),
		looksOn: cmp.Or(a.looksOn, b.looksOn),
	}
}

// Panels are those of every kind in one game.
type Panels struct {
	ByKind  map[string]Panel
	Handles *entity.Handles
	Till    price.Till
}

// Validate returns an error if a button names something that does not exist.
func (ps *Panels) Validate() error {
	for _, kind := range ps.Till.World.Catalog().Kinds() {
		buttons := ps.ByKind[kind.Name].buttons
		if len(buttons) > maxButtons {
			return kind.Blame(fmt.Errorf("a kind can have at most %d buttons", maxButtons))
		}
		for _, b := range buttons {
			if err := ps.Till.Validate(b.Terms); err != nil {
				return kind.Blame(fmt.Errorf("the button %q: %w", b.Text, err))
			}
		}
	}
	return nil
}

func (ps *Panels) of(id world.ID) Panel { return ps.ByKind[ps.Till.World.Kind(id).Name] }

// Lines returns what scripts say of a living entity.
func (ps *Panels) Lines(id world.ID) (lines []string) {
	if _, err := ps.LooksOn(id); err != nil {
		lines = append(lines, convert.Phrase(err.Error()))
	}
	for _, f := range ps.of(id).lines {
		result, err := f.RunReadOnly(callback.ReadOnly, ps.Handles.Of(id))
		if err != nil {
			lines = append(lines, convert.Phrase(err.Error()))
			continue
		}
		own, err := toLines(result)
		if err != nil {
			own = []string{convert.Phrase(f.ResultError(err).Error())}
		}
		lines = append(lines, own...)
	}
	return lines
}

// Why returns what the script of a living building or item says of why it is idle, or "".
func (ps *Panels) Why(id world.ID) string { return ps.of(id).why.Reason(ps.Handles.Of(id)) }

// LooksOn reports whether the script of a living building has it drawn as on. One that fails
// does not, and Lines tells of the error.
func (ps *Panels) LooksOn(id world.ID) (bool, error) {
	f := ps.of(id).looksOn
	if f == nil {
		return false, nil
	}
	result, err := f.RunReadOnly(callback.ReadOnly, ps.Handles.Of(id))
	return err == nil && lua.LVAsBool(result), err
}

// toLines reads nil, a line, or a list of lines. False in a list is left out.
func toLines(value lua.LValue) (lines []string, err error) {
	list, isList := value.(*lua.LTable)
	if !isList {
		list = vm.NewList(value)
	}
	for i := 1; i <= min(list.MaxN(), maxLines); i++ {
		line, err := convert.ToSentence(list.RawGetInt(i))
		if err != nil {
			return nil, err
		}
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// HasButtons reports whether a living entity has any.
func (ps *Panels) HasButtons(id world.ID) bool { return len(ps.of(id).buttons) > 0 }

// Buttons returns the buttons of a living entity.
func (ps *Panels) Buttons(id world.ID) (buttons []Button) {
	for _, b := range ps.of(id).buttons {
		b.WhyNot = cmp.Or(b.why.Reason(ps.Handles.Of(id)), ps.Till.Shortfall(b.Terms))
		if b.run != nil && b.run.Failure() != "" {
			b.WhyNot = "Its script has been switched off."
		}
		buttons = append(buttons, b.Button)
	}
	return buttons
}

// Check returns why a button, numbered from 1, cannot be pressed now.
func (ps *Panels) Check(id world.ID, number int) error {
	buttons := ps.Buttons(id)
	title := ps.Till.World.Title(id)
	switch {
	case len(buttons) == 0:
		return fmt.Errorf("%s has no buttons", title)
	case number < 1 || number > len(buttons):
		return fmt.Errorf("%s has buttons 1 to %d, and no %d", title, len(buttons), number)
	case buttons[number-1].WhyNot != "":
		return errors.New(buttons[number-1].WhyNot)
	}
	return nil
}

// Press presses a button that has just passed [Panels.Check].
func (ps *Panels) Press(id world.ID, number int) {
	b := ps.of(id).buttons[number-1]
	ps.Till.Settle(b.Terms, ps.Till.World.Place(id))
	if b.run != nil {
		b.run.Run(callback.Call{Access: callback.WriteWorld, Self: id}, ps.Handles.Of(id))
	}
}
