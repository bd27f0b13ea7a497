package headless

import (
	"reflect"

	"colony/internal/sim/view"
)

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

// ReplyTypes gives the type of every reply, by what it answers. Scripts rely on their fields.
func ReplyTypes() map[string]reflect.Type {
	return map[string]reflect.Type{
		"refusal":      reflect.TypeFor[errorReply](),
		"command":      reflect.TypeFor[commandReply](),
		"wait":         reflect.TypeFor[tickReply](),
		"report":       reflect.TypeFor[reportReply](),
		"hash":         reflect.TypeFor[hashReply](),
		"inspect":      reflect.TypeFor[inspectReply](),
		"route":        reflect.TypeFor[routeReply](),
		"reach":        reflect.TypeFor[reachReply](),
		"why-tile":     reflect.TypeFor[textReply](),
		"why-creature": reflect.TypeFor[reasoningReply](),
	}
}

type errorReply struct {
	status
	Error string `json:"error"`
}

// commandReply answers any command that changes the game.
type commandReply struct {
	status
	Tiles int    `json:"tiles"`
	Why   string `json:"why,omitempty"` // no tile of its area took it

	Warning string `json:"warning,omitempty"` // the harm that it is about to do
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
