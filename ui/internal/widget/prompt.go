package widget

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// Prompt describes a question that is answered with a line of text, at the foot
// of the screen. Only its label is required.
type Prompt struct {
	Label      string
	Suggestion string                  // the answer, if nothing is typed
	Accept     func(text string) error // an error is shown, and keeps the prompt open
	OnChange   func(text string)
	OnCancel   func()
	Hints      func(text string) []canvas.Line // shown above the field
	Keys       []keymap.Binding
}

// OpenPrompt is a prompt on the screen.
type OpenPrompt struct {
	*tview.Box
	window *window.Window
	prompt Prompt
	field  *tview.InputField
	err    error // of the last answer or paste, until the next key
}

// Open puts the prompt on top of a window's pages.
func (p Prompt) Open(w *window.Window) *OpenPrompt {
	field := tview.NewInputField().SetPlaceholder(text.Clean(p.Suggestion)).SetChangedFunc(p.OnChange)
	field.SetFieldStyle(w.Theme.Style(style.Bright.Text(""), style.Highlight))
	field.SetPlaceholderStyle(w.Theme.Style(style.Muted.Text(""), style.Highlight))
	field.SetBackgroundColor(w.Theme.Background(style.Highlight).Terminal())
	page := &OpenPrompt{Box: tview.NewBox(), window: w, prompt: p, field: field}
	w.Open(page)
	return page
}

// Text returns what has been typed. It makes the prompt a window.Editor.
func (p *OpenPrompt) Text() string { return p.field.GetText() }

// SetText replaces what has been typed.
func (p *OpenPrompt) SetText(typed string) { p.field.SetText(typed) }

// Bindings implements window.Page.
func (p *OpenPrompt) Bindings() []keymap.Binding {
	cancelKeys := "Esc"
	// A suggestion looks like text, which a player may well try to rub out.
	if p.Text() == "" && p.prompt.Suggestion == "" {
		cancelKeys += " Backspace"
	}
	return slices.Concat(
		[]keymap.Binding{keymap.Bind("Enter", "accept", "", p.submit)},
		p.prompt.Keys,
		[]keymap.Binding{keymap.Bind(cancelKeys, "back", "", p.cancel)},
	)
}

// submit closes the prompt first, because accepting may open another page.
func (p *OpenPrompt) submit() {
	p.window.Back()
	if p.prompt.Accept == nil {
		return
	}
	p.err = p.prompt.Accept(cmp.Or(p.Text(), p.prompt.Suggestion))
	if p.err != nil {
		p.window.Open(p)
	}
}

func (p *OpenPrompt) cancel() {
	p.window.Back()
	if p.prompt.OnCancel != nil {
		p.prompt.OnCancel()
	}
}

// Draw implements tview.Primitive.
func (p *OpenPrompt) Draw(screen tcell.Screen) {
	const minFieldWidth = 10
	c := p.window.Canvas(screen, p)
	var above []canvas.Line
	if p.prompt.Hints != nil {
		above = p.prompt.Hints(p.Text())
	}
	if p.err != nil {
		above = slices.Concat(above, style.Error(p.err).Wrap(c.Width()-2, 2))
	}
	above = above[max(0, len(above)-(c.Height()-2)):]
	c = c.Below(c.Height() - 1 - len(above))
	c.Fill(style.Panel)
	c.Inset(1, 0).PrintLines(above)

	space := canvas.Spaces(1)
	label := style.Heading(p.prompt.Label).Truncate(c.Width() - minFieldWidth)
	p.field.SetLabel(p.window.Theme.Markup(canvas.Join(space, label, space), style.Highlight))
	c.Row(len(above)).Draw(p.field)
}

// Focus gives tview's focus to the field.
func (p *OpenPrompt) Focus(delegate func(tview.Primitive)) { delegate(p.field) }

// HasFocus implements tview.Primitive.
func (p *OpenPrompt) HasFocus() bool { return p.field.HasFocus() }

// InputHandler edits the text, with the keys that have no binding.
func (p *OpenPrompt) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(event *tcell.EventKey, setFocus func(tview.Primitive)) {
		p.err = nil
		p.field.InputHandler()(event, setFocus)
	}
}

// PasteHandler inserts a paste as one line, so a line break in it never accepts the prompt.
func (p *OpenPrompt) PasteHandler() func(string, func(tview.Primitive)) {
	const maxLength = 4096 // the field and its hints are laid out afresh in every frame
	return func(pasted string, setFocus func(tview.Primitive)) {
		p.err = nil
		if utf8.RuneCountInString(pasted) > maxLength {
			p.err = fmt.Errorf("a paste can have at most %d characters", maxLength)
			return
		}
		p.field.PasteHandler()(text.Clean(strings.Trim(pasted, "\n")), setFocus)
	}
}
