package engine

import (
	"bytes"
	"reflect"
	"testing"
)

// The solver takes two states with one key for the same state, so a field that the key forgets gives wrong odds in silence.
func TestEveryFieldOfAStateIsInItsKey(t *testing.T) {
	var s State
	var vary func(path string, field reflect.Value)
	vary = func(path string, field reflect.Value) {
		if field.Kind() == reflect.Struct {
			for i := range field.NumField() {
				vary(path+"."+field.Type().Field(i).Name, field.Field(i))
			}
			return
		}
		before := s.AppendKey(nil)
		switch {
		case field.CanInt():
			field.SetInt(1)
		case field.CanUint():
			field.SetUint(1)
		case field.Kind() == reflect.Bool:
			field.SetBool(true)
		default:
			field.SetString("\x01")
		}
		if bytes.Equal(before, s.AppendKey(nil)) {
			t.Errorf("the key leaves out %s", path)
		}
		field.SetZero()
	}
	vary("State", reflect.ValueOf(&s).Elem())
}
