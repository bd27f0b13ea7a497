package headless

import "colony/internal/sim/view"

// reply is an answer as it is written in JSON: a struct that embeds a status.
type reply interface{ isReply() }

type status struct {
	OK bool `json:"ok"`
}

func (status) isReply() {}

var (
	success = status{OK: true}
	failure = status{OK: false}
)

type errorReply struct {
	status
	Error string `json:"error"`
}

// commandReply answers any command that changes the game.
type commandReply struct {
	status
	Tiles int `json:"tiles"`
}

type tickReply struct {
	status
	Tick int `json:"tick"`
}

type reportReply struct {
	status
	view.Report
}

type hashReply struct {
	status
	Hash string `json:"hash"`
}

type inspectReply struct {
	status
	view.Inspection
}

type routeReply struct {
	status
	Found bool `json:"found"`
	*view.Route
}

type reachReply struct {
	status
	Tiles []view.Pair `json:"tiles"`
}

type textReply struct {
	status
	Text string `json:"text"`
}

type reasoningReply struct {
	status
	Text    string        `json:"text"`
	Options []view.Option `json:"options"`
	Running []string      `json:"running"` // nodes of its tree, from the root down
}
