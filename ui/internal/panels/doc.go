// Package panels has the panels and prompts that open over a game, one to a file.
//
// Each is a function that takes an ingame.Context, describes a widget.Panel or a
// widget.Prompt, and opens it. stocks.go and log.go are short examples: the first
// reads the game on every frame, and the second holds still. To give a new panel a
// key, declare an action in package keymap and bind it in package controls.
package panels
