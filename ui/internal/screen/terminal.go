package screen

import (
	"os"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// newTerminal returns the terminal, and how many colours it claims to have.
// tcell settles once which colours it will send, so it is told that any colour
// terminal has them all. A player who knows better can then ask for more at any time.
func newTerminal() (terminal tcell.Screen, claimed int, err error) {
	described, err := tcell.LookupTerminfo(os.Getenv("TERM"))
	xterm, xtermErr := tcell.LookupTerminfo("xterm-256color")
	if err != nil || xtermErr != nil || described.Colors < 8 || hasTrueColor(described) {
		terminal, err = tcell.NewScreen()
		return terminal, TrueColor, err
	}
	enriched := *described
	if described.Colors < paletteSize {
		enriched.Colors = xterm.Colors
		enriched.SetFg = xterm.SetFg
		enriched.SetBg = xterm.SetBg
		enriched.SetFgBg = xterm.SetFgBg
	}
	enriched.SetFgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm"
	enriched.SetBgRGB = "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
	terminal, err = tcell.NewTerminfoScreenFromTtyTerminfo(nil, &enriched)
	return terminal, min(described.Colors, paletteSize), err
}

func hasTrueColor(info *terminfo.Terminfo) bool {
	return info.SetFgRGB != "" || info.SetBgRGB != "" || info.SetFgBgRGB != ""
}
