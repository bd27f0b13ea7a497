package tty

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// fake is a terminal under the real tcell, on a fake clock.
type fake struct {
	input   chan string
	unread  string
	drained chan struct{}
	raw     bool

	screen tcell.Screen
}

func (f *fake) Start() error {
	f.drained = make(chan struct{})
	f.raw = true
	return nil
}

func (f *fake) Drain() error {
	close(f.drained)
	return nil
}

func (f *fake) Stop() error {
	f.raw = false
	return nil
}

func (f *fake) Read(into []byte) (int, error) {
	if f.unread == "" {
		select {
		case input, open := <-f.input:
			if !open {
				return 0, io.EOF
			}
			f.unread = input
		case <-f.drained:
			return 0, io.ErrNoProgress
		}
	}
	count := copy(into, f.unread)
	f.unread = f.unread[count:]
	return count, nil
}

func (*fake) Write(output []byte) (int, error) { return len(output), nil }
func (*fake) Close() error                     { return nil }
func (*fake) NotifyResize(func())              {}

func (*fake) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 80, Height: 24}, nil
}

func withTerminal(t *testing.T, name string, test func(*testing.T, *fake)) {
	t.Setenv("LC_ALL", "C.UTF-8")
	synctest.Test(t, func(t *testing.T) {
		info, err := tcell.LookupTerminfo(name)
		if err != nil {
			t.Fatal(err)
		}
		f := &fake{input: make(chan string)}
		f.screen, err = Open(f, info)
		if err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		test(t, f)
		f.screen.Fini()
		if f.raw {
			t.Error("the terminal is left raw")
		}
		time.Sleep(time.Second) // for tcell's timers
	})
}

// send gives each string to one read, and returns the names of the events once all is quiet.
func (f *fake) send(reads ...string) (names []string) {
	for _, read := range reads {
		f.input <- read
		time.Sleep(escWait / 2)
	}
	time.Sleep(time.Second)
	_ = f.screen.PostEvent(tcell.NewEventInterrupt(nil)) // tcell's own queue is empty by now
	for {
		switch event := f.screen.PollEvent().(type) {
		case *tcell.EventInterrupt:
			return names
		case *tcell.EventKey:
			names = append(names, keyName(event))
		case *tcell.EventMouse:
			x, y := event.Position()
			names = append(names, fmt.Sprintf("Mouse%d,%d", x, y))
		case *tcell.EventPaste:
			names = append(names, fmt.Sprint("Paste:", event.Start()))
		}
	}
}

func keyName(key *tcell.EventKey) string {
	if key.Key() == tcell.KeyRune && key.Modifiers() == tcell.ModNone {
		return string(key.Rune())
	}
	return key.Name()
}

// units are what a terminal sends for one event, or for none.
var units = []struct{ bytes, names string }{
	{"\x1b", "Esc"}, {"\r", "Enter"}, {"\t", "Tab"}, {"\x7f", "Backspace"}, {"\x03", "Ctrl+C"},
	{"d", "d"}, {"]", "]"}, {"X", "X"}, {"^", "^"}, {"_", "_"}, {"P", "P"}, {"N", "N"}, {"\\", "\\"},
	{"é", "é"}, {"漢", "漢"}, {"\xff", ""},
	{"\x1b[A", "Up"}, {"\x1bOB", "Down"}, {"\x1b[1;2C", "Shift+Right"}, {"\x1b[d", "Shift+Left"},
	{"\x1b[Z", "Backtab"}, {"\x1b[6~", "PgDn"}, {"\x1b[7$", "Shift+Home"},
	{"\x1bOP", "F1"}, {"\x1bO2Q", "Shift+F2"}, {"\x1b[[E", "F5"}, {"\x1b[21~", "F10"},
	{"\x1bOM", "Enter"}, {"\x1bOk", "+"}, {"\x1b[13;2u", "Shift+Enter"}, {"\x1b[27;2;13~", "Shift+Enter"},
	{"\x1b[27u", "Esc"}, {"\x1b[65;30;97;1;0;1_", "a"},
	{"\x1b[<0;12;5M", "Mouse11,4"}, {"\x1b[M dq", ""},
	{"\x1b[200~a\x1b]b\x1b[201~", "Paste:true a Esc ] b Paste:false"},
	{"\x1b[?62;4c", ""}, {"\x1b[>0;276;0c", ""}, {"\x1b[?2026;2$y", ""}, {"\x1b[12;40R", ""}, {"\x1b[0n", ""},
	{"\x1b]11;rgb:00/00/00\a", ""}, {"\x1b]10;rgb:ff/ff/ff\x1b\\", ""},
	{"\x1bP>|tmux 3.4\x1b\\", ""}, {"\x1b_Gi=1;OK\x1b\\", ""},
}

func split(random *rand.Rand, input string) (reads []string) {
	for input != "" {
		length := 1 + random.IntN(min(len(input), 12))
		reads = append(reads, input[:length])
		input = input[length:]
	}
	return reads
}

func TestAnyRunOfKeysArrivesWholeHoweverItIsSplit(t *testing.T) {
	withTerminal(t, "xterm", func(t *testing.T, f *fake) {
		random := rand.New(rand.NewPCG(1, 0))
		for range 2000 {
			var input string
			var want []string
			for range 1 + random.IntN(8) {
				unit := units[random.IntN(len(units))*min(1, random.IntN(4))] // often Esc
				input += unit.bytes
				want = append(want, strings.Fields(unit.names)...)
			}
			reads := split(random, input)
			if got := f.send(reads...); !slices.Equal(got, want) {
				t.Fatalf("%q gave %q, want %q", reads, got, want)
			}
		}
	})
}

func TestEscAndAnyByteAreTwoKeys(t *testing.T) {
	withTerminal(t, "xterm", func(t *testing.T, f *fake) {
		for b := range rune(128) {
			want := append([]string{"Esc"}, f.send(string(b))...)
			if got := f.send("\x1b" + string(b)); len(want) != 2 || !slices.Equal(got, want) {
				t.Errorf("Esc %q gave %q, want %q", b, got, want)
			}
		}
	})
}

func TestWhatOnlyBeginsLikeASequence(t *testing.T) {
	withTerminal(t, "xterm", func(t *testing.T, f *fake) {
		for input, want := range map[string]string{
			"\x1b[u":        "Esc [ u",
			"\x1b[[[":       "Esc [ [ [",
			"\x1b[0\r":      "Esc [ 0 Enter",
			"\x1b[M\x03":    "Esc [ M Ctrl+C",
			"\x1b]0d\x03":   "Esc ] 0 d Ctrl+C",
			"\x1b]0\x1b":    "Esc ] 0 Esc",
			"\x1bO\r":       "Esc O Enter",
			"\x1b[<0;12":    "",
			"\x1b[1;\x1b[A": "Up",
			"\xe6\xbcd":     "d",
		} {
			if got := strings.Join(f.send(input), " "); got != want {
				t.Errorf("%q gave %q, want %q", input, got, want)
			}
		}
	})
}

func TestEscTabIsBacktabOnTheLinuxConsole(t *testing.T) {
	withTerminal(t, "linux", func(t *testing.T, f *fake) {
		if got := f.send("\x1b\t"); !slices.Equal(got, []string{"Backtab"}) {
			t.Errorf("got %q", got)
		}
	})
}

func FuzzNoInputKillsTheKeyboard(f *testing.F) {
	const alphabet = "\x1b\x1b\x1b\x1b[[]OPMXN^_\\01;<?$~uA \a\r\x00\x7f\x9b\xe6\xbc\xff"
	random := rand.New(rand.NewPCG(2, 0))
	for range 100 {
		noise := make([]byte, random.IntN(100))
		for i := range noise {
			noise[i] = alphabet[random.IntN(len(alphabet))]
		}
		f.Add(noise)
	}
	f.Add([]byte("\x1b]0" + strings.Repeat("x", 2*maxSequence)))
	f.Fuzz(func(t *testing.T, noise []byte) {
		withTerminal(t, "xterm", func(t *testing.T, f *fake) {
			if got := f.send(string(noise) + "\x03"); len(got) == 0 || got[len(got)-1] != "Ctrl+C" {
				t.Errorf("Ctrl-C straight after %q is lost: %q", noise, got)
			}
			f.send(string(noise))
			if got := f.send("d"); !slices.Equal(got, []string{"d"}) {
				t.Errorf("a while after %q, d gave %q", noise, got)
			}
		})
	})
}

func TestThousandsOfWaitingKeysOutlastASuspension(t *testing.T) {
	const keys = 3000
	withTerminal(t, "xterm", func(t *testing.T, f *fake) {
		for range 20 {
			f.input <- "d" + strings.Repeat("\x1b[Aé", keys/2)
			for begun := false; !begun; {
				_, begun = f.screen.PollEvent().(*tcell.EventKey)
			}
			if err := f.screen.Suspend(); err != nil || f.raw {
				t.Fatalf("Suspend = %v, and raw is %v", err, f.raw)
			}
			if err := f.screen.Resume(); err != nil {
				t.Fatal(err)
			}
			if got := f.send(); !slices.Equal(got, slices.Repeat([]string{"Up", "é"}, keys/2)) {
				t.Fatalf("%d keys came of %d, or the wrong ones", len(got), keys)
			}
		}
	})
}

func TestAReadHasOnlyWholeCharactersAndSequences(t *testing.T) {
	var f filter
	f.write([]byte("ab漢\x1b[A\x1b[1;2;3;4~c"))
	var reads []string
	for into := make([]byte, 4); len(f.ready) > 0; {
		reads = append(reads, string(into[:f.read(into)]))
	}
	if want := []string{"ab", "漢", "\x1b[Ac"}; !slices.Equal(reads, want) {
		t.Errorf("got %q, want %q", reads, want)
	}
}

func TestItEndsWhateverTheTerminalIsDoing(t *testing.T) {
	for name, before := range map[string]func(*fake){
		"sending keys": func(f *fake) { f.input <- strings.Repeat("l", 20000) },
		"with keys waiting": func(f *fake) {
			f.input <- strings.Repeat("l", 20000)
			synctest.Wait()
		},
		"suspended": func(f *fake) { _ = f.screen.Suspend() },
		"closed":    func(f *fake) { close(f.input) },
		"ended, and then resumed": func(f *fake) {
			f.screen.Fini()
			_ = f.screen.Resume()
		},
	} {
		t.Run(name, func(t *testing.T) {
			withTerminal(t, "xterm", func(_ *testing.T, f *fake) { before(f) })
		})
	}
}
