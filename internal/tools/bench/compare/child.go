package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"

	"colony/internal/tools/bench/compare/probe"
)

// A child is a running driver. It is suspended between its turns, or its collector would
// work in the other side's time, and at no cost to its own.
type child struct {
	name     string
	cmd      *exec.Cmd
	requests *json.Encoder
	replies  *json.Decoder
}

// startChild returns once the driver has laid out its game.
func startChild(ctx context.Context, s side, t trial) (*child, error) {
	cmd := exec.CommandContext(ctx, s.program)
	cmd.Stderr = os.Stderr
	if t.oneCore {
		cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	}
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	c := &child{name: s.name, cmd: cmd, requests: json.NewEncoder(in), replies: json.NewDecoder(out)}
	err = c.requests.Encode(t.workload)
	if err == nil {
		_, err = c.await()
	}
	if err != nil {
		c.end()
		return nil, fmt.Errorf("%s did not start: %w", c.name, err)
	}
	return c, nil
}

// ask gives the child a turn.
func (c *child) ask(request probe.Request) (reply probe.Reply, err error) {
	err = c.requests.Encode(request)
	if err == nil {
		err = resume(c.cmd.Process)
	}
	if err == nil {
		reply, err = c.await()
	}
	if err != nil {
		return reply, fmt.Errorf("%s stopped answering: %w", c.name, err)
	}
	return reply, nil
}

func (c *child) await() (reply probe.Reply, err error) {
	if err := c.replies.Decode(&reply); err != nil {
		return reply, err
	}
	return reply, suspend(c.cmd.Process)
}

// end kills the child, which has nothing to save. Neither error says more than that it is gone.
func (c *child) end() {
	_ = c.cmd.Process.Kill()
	_ = c.cmd.Wait()
}
