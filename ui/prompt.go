package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
)

// prompt asks for a line of text, at the foot of the screen.
type prompt struct {
	app    *app
	label  string
	field  *tview.InputField
	accept func(text string) error // an error keeps the prompt open

	// The rest are optional.
	cancel func()
	hints  func(text string) []canvas.Line
	extra  []binding

	refusal error
}

// newPrompt offers a suggestion, which stands if nothing is typed.
func newPrompt(a *app, label, suggestion string, accept func(string) error) *prompt {
	style := tcell.StyleDefault.Background(a.theme.Paper(highlight).Terminal())
	p := &prompt{app: a, label: label, field: tview.NewInputField()}
	p.field.SetFieldStyle(style.Foreground(a.theme.Ink(bright).Terminal())).Focus(func(tview.Primitive) {})
	p.field.SetPlaceholder(suggestion).SetPlaceholderStyle(style.Foreground(a.theme.Ink(muted).Terminal()))
	p.accept = func(text string) error {
		if text == "" {
			text = suggestion
		}
		return accept(text)
	}
	return p
}

func (p *prompt) draw(c canvas.Canvas) {
	var above []canvas.Line
	if p.hints != nil {
		above = p.hints(p.field.GetText())
	}
	if p.refusal != nil {
		above = append(above, complaint(p.refusal).Wrap(c.Width()-2, 2)...)
	}
	above = above[max(0, len(above)-(c.Height()-2)):]
	c = c.Below(c.Height() - 1 - len(above))
	c.Fill(panel)
	c.Inset(1, 0).PrintLines(above)

	row := c.Row(len(above))
	row.Fill(highlight)
	start := row.Print(1, 0, heading(p.label)) + 1
	p.field.SetRect(row.Area().Min.X+start, row.Area().Min.Y, row.Width()-start, 1)
	p.field.Draw(p.app.terminal)
}

func (p *prompt) keys() []binding {
	leave := "Esc"
	if p.field.GetText() == "" {
		leave += " Backspace"
	}
	return slices.Concat([]binding{bind("Enter", "accept", "", p.submit)}, p.extra, []binding{bind(leave, "back", "", p.abandon)})
}

func (p *prompt) typed(event *tcell.EventKey) {
	p.refusal = nil
	p.field.InputHandler()(event, func(tview.Primitive) {})
}

// submit closes the prompt first, because accepting may open another page.
func (p *prompt) submit() {
	p.app.back()
	p.refusal = p.accept(p.field.GetText())
	if p.refusal != nil {
		p.app.open(p)
	}
}

func (p *prompt) abandon() {
	p.app.back()
	if p.cancel != nil {
		p.cancel()
	}
}
