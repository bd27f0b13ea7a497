package ui

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
	"unicode"

	"github.com/creack/pty"
	"github.com/rivo/tview"
	"golang.org/x/term"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/ui/internal/screen"
	"colony/ui/internal/window"
)

const (
	childRole   = "COLONY_TEST_CHILD"
	leaveScreen = "\x1b[?1049l"
)

// child is the game in a process and a terminal of its own.
type child struct {
	*testing.T
	process     *exec.Cmd
	keys, inner *os.File
	folder      play.Folder
	before      *term.State

	mu     sync.Mutex
	output []byte // not yet awaited
}

// playAsChild is what the child process does.
func playAsChild(t *testing.T, role string) {
	options := Options{Game: scenario(t, hall)}
	if role == "" {
		if err := Run(options); err != nil {
			t.Fatal(err)
		}
		return
	}
	terminal, err := screen.Open(false)
	if err != nil {
		t.Fatal(err)
	}
	a := newApp(terminal, play.DefaultFolder(), options)
	a.openFirstPage()
	session := a.session.Load()
	switch role {
	case "frame":
		a.window.Open(brokenPage{tview.NewBox()})
	case "tick":
		session.SetPilot(func(*sim.Game) { panic("out of ink") })
		session.SetPaused(false)
	default:
		running := make(chan struct{})
		a.window.Defer(func() { close(running) })
		a.Go(func() {
			<-running
			panic("out of ink")
		})
	}
	t.Log(a.run(t.Context()))
}

func startChild(t *testing.T, role string, variables ...string) *child {
	keys, inner, err := pty.Open()
	if err != nil {
		t.Skip(err)
	}
	home := t.TempDir()
	c := &child{T: t, keys: keys, inner: inner, folder: play.Folder(filepath.Join(home, "saves"))}
	c.process = exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^TestARealTerminal")
	c.process.Env = append(os.Environ(), childRole+"="+role, "COLONY_HOME="+home, "TERM=xterm-256color")
	c.process.Env = append(c.process.Env, variables...)
	c.process.Stdin = inner
	c.process.Stdout = inner
	c.process.Stderr = inner
	c.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	c.before, err = term.GetState(int(inner.Fd()))
	c.must(err)
	c.must(pty.Setsize(inner, &pty.Winsize{Rows: window.MinHeight, Cols: window.MinWidth}))
	c.must(c.process.Start())
	t.Cleanup(func() {
		_ = inner.Close()
		_ = keys.Close()
	})
	go func() { _, _ = io.Copy(c, keys) }()
	return c
}

func (c *child) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *child) send(keys string) {
	c.Helper()
	_, err := c.keys.WriteString(keys)
	c.must(err)
}

func (c *child) Write(output []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.output = append(c.output, output...)
	return len(output), nil
}

// await returns the output that came before some text.
func (c *child) await(text string) (before []byte) {
	c.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		c.mu.Lock()
		before, rest, found := bytes.Cut(c.output, []byte(text))
		if found {
			c.output = rest
		}
		c.mu.Unlock()
		if found {
			return before
		}
	}
	c.Fatalf("%q never came", text)
	return nil
}

func (c *child) leavesAllInOrder() {
	c.Helper()
	c.await(leaveScreen)
	c.must(c.process.Wait())
	if after, err := term.GetState(int(c.inner.Fd())); err != nil || !reflect.DeepEqual(after, c.before) {
		c.Errorf("the terminal's modes are %v, and were %v (%v)", after, c.before, err)
	}
	if found, err := c.folder.List(); len(found) != 1 {
		c.Errorf("the saves are %v (%v)", found, err)
	}
}

func TestARealTerminalIsLeftUsableAndTheColonySaved(t *testing.T) {
	if role, isChild := os.LookupEnv(childRole); isChild {
		playAsChild(t, role)
		return
	}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			c := startChild(t, "")
			c.await("PAUSED")
			c.must(c.process.Process.Signal(signal))
			c.leavesAllInOrder()
		})
	}
	for _, place := range []string{"frame", "tick", "goroutine"} {
		t.Run("a panic in a "+place, func(t *testing.T) {
			c := startChild(t, place)
			c.leavesAllInOrder()
			c.await("out of ink")
		})
	}
	flood := strings.Repeat("l", 3000)
	t.Run("Ctrl-Z and Ctrl-C amid thousands of keys", func(t *testing.T) {
		c := startChild(t, "")
		c.await("PAUSED")
		c.send("\x1a" + flood)
		c.await(leaveScreen)
		c.await("PAUSED")
		c.send(flood + "\x03" + flood)
		c.leavesAllInOrder()
	})
	t.Run("the menu's quit before thousands of keys", func(t *testing.T) {
		c := startChild(t, "")
		c.await("PAUSED")
		c.send("qq" + flood)
		c.leavesAllInOrder()
	})
	t.Run("a signal amid thousands of keys", func(t *testing.T) {
		c := startChild(t, "")
		c.await("PAUSED")
		c.send(strings.Repeat("u\x7f", 2000))
		c.must(c.process.Process.Signal(syscall.SIGTERM))
		c.leavesAllInOrder()
	})
	t.Run("wide ambiguous characters", func(t *testing.T) {
		c := startChild(t, "", "RUNEWIDTH_EASTASIAN=1", "LC_ALL=C.UTF-8")
		frame := string(c.await("help"))
		if strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("the frame is not ASCII: %q", frame)
		}
		c.send("u")
		c.await(strings.Repeat("-", 20) + "+") // a frame, with no gaps
		c.send("\x03")
		c.leavesAllInOrder()
	})
	t.Run("resize, Ctrl-Z and Ctrl-C", func(t *testing.T) {
		c := startChild(t, "")
		c.await("PAUSED")
		c.must(pty.Setsize(c.inner, &pty.Winsize{Rows: 10, Cols: 60}))
		c.await("80x24")
		c.must(pty.Setsize(c.inner, &pty.Winsize{Rows: 30, Cols: 100}))
		c.await("PAUSED")
		c.send("\x1a")
		c.await(leaveScreen)
		c.await("PAUSED") // with no shell, the game comes straight back
		c.send("\x03")
		c.leavesAllInOrder()
	})
}
