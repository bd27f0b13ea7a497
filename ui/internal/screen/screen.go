// Package screen stands between the game and tcell, so that everything above it
// can draw whole frames in true colour and Unicode, whatever the terminal.
//
// tview clears the screen before each frame, which makes tcell send every cell
// again. A [Screen] collects the frame in a buffer of its own, reduces it to the
// colours and characters that the terminal has, and passes on only the cells
// that differ from what tcell already holds.
package screen

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// Screen is a [tcell.Screen] that is already initialised. Draw on it with Put
// and SetContent, from one goroutine.
type Screen struct {
	tcell.Screen
	ascii         bool
	wideAmbiguous bool
	claimed       int // the colours that the terminal reports
	colors        int // the colours in use
	appearance    Appearance
	width, height int
	cells         []cell
	stipples      stipples
	last          frame
}

type cell struct {
	text  string // one character; empty in the right half of a wide one
	style tcell.Style
}

// Open takes over the terminal.
func Open(ascii bool) (*Screen, error) {
	// tcell would open /dev/tty even when the game's output goes to a file.
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("the game needs a terminal; to play from a script or a pipe, use `colony run`")
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII) // or else a Latin-1 locale is refused
	// tcell may have made this 2. A character that the terminal would draw so is replaced instead.
	uniseg.EastAsianAmbiguousWidth = 1
	terminal, claimed, err := openTerminal()
	if err != nil {
		return nil, fmt.Errorf("cannot use this terminal (TERM=%q): %w; `colony run` needs none", os.Getenv("TERM"), err)
	}
	s := Wrap(terminal, ascii)
	s.claimed = min(s.claimed, claimed)
	s.wideAmbiguous = ambiguousMayBeWide(os.Getenv)
	s.SetAppearance(Appearance{})
	return s, nil
}

// Wrap takes over a screen that has been initialised.
func Wrap(terminal tcell.Screen, ascii bool) *Screen {
	charset := strings.ReplaceAll(terminal.CharacterSet(), "-", "")
	return &Screen{
		Screen:  terminal,
		ascii:   ascii || !strings.EqualFold(charset, "utf8"),
		claimed: terminal.Colors(),
		colors:  terminal.Colors(),
	}
}

// ASCII reports whether pictures must be drawn in ASCII.
func (s *Screen) ASCII() bool { return s.ascii || s.appearance.ASCII || s.wideAmbiguous }

// Shaded reports whether there are colours enough for backgrounds. With fewer,
// backgrounds are dropped.
func (s *Screen) Shaded() bool { return s.colors >= paletteSize }

// Init does nothing. tview calls it and drops its error, so Open has done the work.
func (s *Screen) Init() error { return nil }

// Clear starts a frame, at the size that the terminal has now.
func (s *Screen) Clear() {
	s.width, s.height = s.Screen.Size()
	s.cells = s.cells[:0]
	for range s.width * s.height {
		s.cells = append(s.cells, cell{text: " "})
	}
}

// Size returns the size of the frame, which a resize does not change half-way.
func (s *Screen) Size() (width, height int) { return s.width, s.height }

// Put sets one cell of the frame to one character. The cell after a wide
// character must be set to the empty string.
func (s *Screen) Put(x, y int, character string, style tcell.Style) (rest string, width int) {
	if !s.holds(x, y) {
		return "", 0
	}
	i := y*s.width + x
	// Covering either half of a wide character removes the other.
	if x > 0 && s.cells[i].text == "" && character != "" {
		s.cells[i-1].text = " "
	}
	if x+1 < s.width && s.cells[i+1].text == "" {
		s.cells[i+1].text = " "
	}
	s.cells[i] = cell{character, style}
	return "", 1
}

// rightHalf stands for the second cell of a wide character in GetContent and SetContent.
const rightHalf rune = 0

// SetContent is Put as tview calls it. A wide character takes the next cell too.
func (s *Screen) SetContent(x, y int, primary rune, combining []rune, style tcell.Style) {
	switch {
	case primary == rightHalf:
		s.Put(x, y, "", style)
	case primary == ' ' && len(combining) == 0: // most cells, and this allocates nothing
		s.Put(x, y, " ", style)
	default:
		character := string(primary) + string(combining)
		s.Put(x, y, character, style)
		for i := 1; i < uniseg.StringWidth(character); i++ {
			s.Put(x+i, y, "", style)
		}
	}
}

// GetContent is Get as tview calls it.
func (s *Screen) GetContent(x, y int) (primary rune, combining []rune, style tcell.Style, width int) {
	character, style, width := s.Get(x, y)
	if character == "" {
		return rightHalf, nil, style, width
	}
	runes := []rune(character)
	return runes[0], runes[1:], style, width
}

// Get returns one cell of the frame.
func (s *Screen) Get(x, y int) (character string, style tcell.Style, width int) {
	if !s.holds(x, y) {
		return "", tcell.StyleDefault, 0
	}
	c := s.cells[y*s.width+x]
	return c.text, c.style, 1
}

func (s *Screen) holds(x, y int) bool { return 0 <= x && x < s.width && 0 <= y && y < s.height }

// Show sends what has changed since the last frame.
func (s *Screen) Show() {
	intact := s.holdsLastFrame()
	if len(s.last.cells) != len(s.cells) {
		s.last.cells = make([]cell, len(s.cells))
	}
	var lastSent tcell.Style
	for i := range s.cells {
		c := &s.cells[i]
		if intact && *c == s.last.cells[i] {
			continue
		}
		s.last.cells[i] = *c
		x, y := i%s.width, i/s.width
		text, style := s.reduceCell(*c)
		if shown, shownStyle, _ := s.Screen.Get(x, y); shown != text || shownStyle != style {
			if text != " " || !blanksAlike(style, lastSent) {
				lastSent = style
			}
			s.Screen.Put(x, y, text, lastSent)
		}
	}
	_, corner, _ := s.Screen.Get(s.width-1, s.height-1)
	s.last = frame{cells: s.last.cells, width: s.width, appearance: s.appearance, corner: corner}
	s.Screen.Show()
}

// blanksAlike reports whether a blank cell that has only a background would look the
// same in the style that was last sent. Keeping that style saves the bytes of a change.
func blanksAlike(style, lastSent tcell.Style) bool {
	_, back, attributes := lastSent.Decompose()
	return style == tcell.StyleDefault.Background(back) && attributes&^tcell.AttrBold == 0
}

// reduceCell returns a cell in the characters and colours that the terminal has.
func (s *Screen) reduceCell(c cell) (text string, style tcell.Style) {
	style = s.fit(c.style)
	if s.colors == paletteSize && !s.ASCII() && !s.appearance.ColorBlind {
		if mix, found := s.stipples.find(c.text, c.style); found {
			return mix.glyph, style.Foreground(mix.fore).Background(mix.back)
		}
	}
	replaced := s.ascii || s.appearance.ASCII || s.wideAmbiguous && isAmbiguous(c.text)
	return printable(c.text, replaced), style
}

// frame is what was last shown, before it was fitted to the terminal.
type frame struct {
	cells      []cell
	width      int
	appearance Appearance
	corner     tcell.Style // of the bottom right cell, as tcell held it
}

// holdsLastFrame reports whether tcell still has all of the last frame. A resize
// or a suspension drops cells without notice, and the corner is always one of them.
func (s *Screen) holdsLastFrame() bool {
	_, corner, _ := s.Screen.Get(s.width-1, s.height-1)
	return corner == s.last.corner && corner != tcell.StyleDefault &&
		s.width == s.last.width && len(s.cells) == len(s.last.cells) && s.appearance == s.last.appearance
}
