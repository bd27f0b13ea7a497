package ui

import (
	"path/filepath"
	"testing"
)

func TestTheChronicleIsReadAndWrittenDuringARun(t *testing.T) {
	p := playing(t, 1<<24, Options{})
	p.press("t Enter Enter")
	p.wait(2)
	p.app.window.ClosePanels()
	p.press("C c")
	p.sees("Chronicle", "was founded by", "p write as a web page")
	p.press("p")
	p.sees("Page written", "chronicles")
	p.wait(2)
	p.app.window.ClosePanels()
	p.press("q p")
	p.sees("Page written")
	pages, _ := filepath.Glob(filepath.Join(p.app.ChronicleFolder(), "*.html"))
	if runs, err := p.app.folder.PastRuns(); err != nil || len(runs) != 0 || len(pages) != 2 {
		t.Errorf("there are %d past runs and the pages %v: %v", len(runs), pages, err)
	}
}
