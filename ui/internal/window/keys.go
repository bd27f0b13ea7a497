package window

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
)

// Bind gives an action the keys that the player has chosen for it.
func (w *Window) Bind(action keymap.Action, label string, do func()) keymap.Binding {
	return keymap.Binding{Keys: w.Settings.Keys(action), Label: label, About: action.About, Do: do, Action: action}
}

// Hint names an action's key, with a label.
func (w *Window) Hint(action keymap.Action, label string) canvas.Line {
	return style.Hint(w.Settings.Key(action), w.Reword(label))
}

// Expect puts some bindings before the page's for the next key alone, which completes one that was just pressed.
func (w *Window) Expect(bindings []keymap.Binding) { w.expected = bindings }

// Expecting reports whether a key waits for the next to complete it.
func (w *Window) Expecting() bool { return w.expected != nil }

// withPanelKeys gives the bindings of a panel's actions their keys. One that the player
// has chosen for them is taken from any action of the map that the panel also offers.
func (w *Window) withPanelKeys(bindings []keymap.Binding) (keyed []keymap.Binding) {
	var chosen []string
	for _, b := range bindings {
		if b.Action.InPanels() && w.Settings.Chosen(b.Action) {
			chosen = append(chosen, w.Settings.Keys(b.Action)...)
		}
	}
	isChosen := func(key string) bool { return slices.Contains(chosen, key) }
	for _, b := range bindings {
		if b.Action.InPanels() {
			b.Keys = w.Settings.Keys(b.Action)
			for _, other := range b.Others {
				b.Keys = append(b.Keys, w.Settings.Keys(other)...)
			}
		} else if slices.ContainsFunc(b.Keys, isChosen) {
			b.Keys = slices.DeleteFunc(slices.Clone(b.Keys), isChosen)
			if len(b.Keys) == 0 {
				continue
			}
		}
		keyed = append(keyed, b)
	}
	return keyed
}

// Bindings returns the keys that work now. The first that matches a key takes it.
func (w *Window) Bindings() []keymap.Binding {
	bindings := w.withPanelKeys(w.Top().Bindings())
	if w.Expecting() {
		bindings = slices.Concat(w.expected, keymap.Unlabelled(bindings, keymap.Back))
	}
	if w.Typing() {
		return bindings
	}
	if w.Depth() > 1 {
		back := w.Bind(keymap.Back, "back", w.Back)
		bindings = slices.Concat(bindings, w.freeClockBindings(bindings), []keymap.Binding{back})
	}
	isHelp := func(b keymap.Binding) bool { return b.Action == keymap.Help }
	if slices.ContainsFunc(bindings, isHelp) { // the page has its own use for the key
		return bindings
	}
	return append(bindings, w.Bind(keymap.Help, "help", w.OnHelp))
}

// freeClockBindings are the game's that a panel over it has no use for. A panel
// that takes the pause key gets none of them.
func (w *Window) freeClockBindings(panel []keymap.Binding) []keymap.Binding {
	game := w.game()
	if game == nil {
		return nil
	}
	isTaken := func(b keymap.Binding) bool {
		_, taken := keymap.Find(panel, b.Keys[0])
		return taken
	}
	clock := game.ClockBindings()
	if isTaken(clock[0]) {
		return nil
	}
	return slices.DeleteFunc(clock, isTaken)
}

// onKey returns a key that has no binding, for tview to give to the widget that has the focus.
func (w *Window) onKey(event *tcell.EventKey) (unbound *tcell.EventKey) {
	if w.stopped.Load() {
		return nil
	}
	w.terminal.noteHandled(event)
	w.hold()
	w.runDeferred()
	switch event.Key() {
	case frameKey:
		w.frameRequested.Store(false)
	case tcell.KeyCtrlC:
		w.Stop()
	case tcell.KeyCtrlZ:
		w.OnSuspend()
	case tcell.KeyCtrlL:
		w.terminal.garbled = true
	default:
		unbound = w.runKey(event)
	}
	if game := w.game(); game != nil && game.Failed() {
		w.Stop()
	}
	return unbound
}

// runKey does what a key is bound to, or else returns it.
func (w *Window) runKey(event *tcell.EventKey) (unbound *tcell.EventKey) {
	// tmux sends a key that comes soon after Esc as Alt and that key.
	if event.Modifiers()&tcell.ModAlt != 0 {
		w.runBinding("Esc")
		w.catchUp()
		event = tcell.NewEventKey(event.Key(), event.Rune(), event.Modifiers()&^tcell.ModAlt)
	}
	key := keymap.KeyName(event)
	if standIn := keymap.StandIn(event); standIn != "" {
		if _, bound := keymap.Find(w.Bindings(), key); !bound {
			key = standIn
		}
	}
	handled := w.runBinding(key)
	if handled {
		return nil
	}
	return event
}

// runBinding does what a key is bound to. A terminal that is too small swallows every key.
func (w *Window) runBinding(key string) (handled bool) {
	if w.tooSmall {
		return true
	}
	binding, found := keymap.Find(w.Bindings(), key)
	movesOrTypes := found && binding.Action.MovesCursor() || !found && w.Typing()
	if w.layoutOwed && !movesOrTypes {
		w.catchUp()
		binding, found = keymap.Find(w.Bindings(), key)
	}
	w.mayPutOffLayout = movesOrTypes
	w.Notice = nil
	w.expected = nil
	if !found {
		return false
	}
	if !movesOrTypes {
		w.sync()
	}
	binding.Do()
	return true
}

func (w *Window) sync() {
	if game := w.game(); game != nil {
		game.Sync()
	}
}

// drawKeyBar fits in as many labelled keys as it can, and always those for back and help.
func (w *Window) drawKeyBar(row canvas.Canvas) {
	const gap = 2
	hint := func(b keymap.Binding) canvas.Line { return style.Hint(b.Keys[0], w.Reword(b.Label)) }
	shown := slices.DeleteFunc(w.Bindings(), func(b keymap.Binding) bool { return b.Label == "" || len(b.Keys) == 0 })
	width := 0
	for _, b := range shown {
		width += hint(b).Width() + gap
	}
	for i := len(shown) - 1; i >= 0 && width > row.Width(); i-- {
		if b := shown[i]; b.Keys[0] != "Esc" && b.Action != keymap.Help {
			width -= hint(b).Width() + gap
			shown = slices.Delete(shown, i, i+1)
		}
	}

	row.Fill(style.Bar)
	x := 1
	for _, b := range shown {
		end := row.Print(x, 0, hint(b))
		w.buttons.Add(row.Part(x, 0, end-x, 1), b.Do)
		x = end + gap
	}
}
