package screen

import (
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"colony/ui/internal/tty"
)

// openTerminal returns the terminal, and how many colours it claims to have.
func openTerminal() (terminal tcell.Screen, claimed int, err error) {
	info, claimed, err := describeTerminal(runtime.GOOS, os.Getenv("TERM"))
	if err != nil {
		return nil, 0, err
	}
	device, err := tcell.NewDevTty()
	if err != nil {
		return nil, 0, err
	}
	terminal, err = tty.Open(device, info)
	return terminal, claimed, err
}

// describeTerminal returns what to tell tcell of a terminal, and how many colours it claims.
// tcell settles once which colours it will send, so it is told that any colour
// terminal has them all. A player who knows better can then ask for more at any time.
func describeTerminal(system, name string) (info *terminfo.Terminfo, claimed int, err error) {
	if system == "windows" {
		name = "xterm-truecolor" // the console is the same whatever Git or SSH has put in TERM
	}
	described, err := tcell.LookupTerminfo(name)
	if err != nil || described.Colors < 8 || hasTrueColor(described) {
		return described, TrueColor, err
	}
	xterm, err := tcell.LookupTerminfo("xterm-256color")
	if err != nil {
		return nil, 0, err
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
	return &enriched, min(described.Colors, paletteSize), nil
}

func hasTrueColor(info *terminfo.Terminfo) bool {
	return info.SetFgRGB != "" || info.SetBgRGB != "" || info.SetFgBgRGB != ""
}
