package gameapi

import (
	"colony/internal/lua/script/internal/convert"
)

// Outline lists what this package offers, for checking the manual against.
type Outline struct {
	Functions, Methods   []CallOutline
	EntityFields, Survey []string
	Blow                 convert.Outline // the table that entity:strike takes
	Question, Alert      convert.Outline // those of colony.ask and colony.alert
	News                 convert.Outline // that of colony.chronicle
}

// CallOutline is a function or a method.
type CallOutline struct {
	Name, Licence string
	Steps         int
}

// NewOutline returns the outline.
func NewOutline() Outline {
	o := Outline{
		Blow:     convert.OutlineOf(blowSpec{}),
		Question: convert.OutlineOf(defaultQuestion()),
		News:     convert.OutlineOf(defaultNews()),
		Alert:    convert.OutlineOf(defaultAlert()),
	}
	for _, f := range functions() {
		o.Functions = append(o.Functions, CallOutline{f.name, f.needs.String(), f.steps})
	}
	for _, m := range methods() {
		o.Methods = append(o.Methods, CallOutline{m.name, m.needs.String(), m.steps})
	}
	for _, f := range fields() {
		o.EntityFields = append(o.EntityFields, f.name)
	}
	for _, m := range surveyMethods() {
		o.Survey = append(o.Survey, m.name)
	}
	return o
}
