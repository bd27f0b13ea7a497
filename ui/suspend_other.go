//go:build !unix

package ui

import "errors"

func (a *app) suspend() { a.window.ShowError(errors.New("this system cannot suspend a program")) }
