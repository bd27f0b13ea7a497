package view_test

import (
	"reflect"
	"strings"
	"testing"

	"colony/internal/sim/system"
	"colony/internal/sim/view"
)

// Whoever holds only a reader must have no way to change the game.
func TestNoViewLeadsToASystem(t *testing.T) {
	systems := map[reflect.Type]bool{reflect.TypeFor[*system.Set](): true}
	for field := range reflect.TypeFor[system.Set]().Fields() {
		if field.IsExported() {
			systems[field.Type] = true
		}
	}
	seen := map[reflect.Type]bool{}
	var visit func(reflect.Type, []string)
	visit = func(reached reflect.Type, path []string) {
		if seen[reached] {
			return
		}
		seen[reached] = true
		if systems[reached] {
			t.Errorf("%s is a %v", strings.Join(path, "."), reached)
			return
		}
		for method := range reached.Methods() {
			for result := range method.Type.Outs() {
				visit(result, append(path, method.Name+"()"))
			}
		}
		switch reached.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			visit(reached.Elem(), path)
		case reflect.Struct:
			for field := range reached.Fields() {
				if field.IsExported() || field.Anonymous {
					visit(field.Type, append(path, field.Name))
				}
			}
		}
	}
	visit(reflect.TypeFor[view.Reader](), []string{"Reader"})
}
