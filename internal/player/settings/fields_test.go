package settings

import (
	"reflect"
	"testing"
)

// alter gives a value some other value. It alters all of an array, and the first part of a struct.
func alter(t *testing.T, value reflect.Value) {
	t.Helper()
	switch {
	case value.Kind() == reflect.Bool:
		value.SetBool(!value.Bool())
	case value.Kind() == reflect.String:
		value.SetString(value.String() + "x")
	case value.CanInt():
		value.SetInt(value.Int() + 1)
	case value.CanUint():
		value.SetUint(value.Uint() + 1)
	case value.Kind() == reflect.Array:
		for i := range value.Len() {
			alter(t, value.Index(i))
		}
	case value.Kind() == reflect.Struct:
		alter(t, value.Field(0))
	default:
		t.Fatalf("this test cannot alter a %s", value.Type())
	}
}

func TestEverySettingHasALineInTheFile(t *testing.T) {
	var s Settings
	var check func(name string, value reflect.Value)
	check = func(name string, value reflect.Value) {
		if value.Kind() == reflect.Struct {
			for part, partValue := range value.Fields() {
				check(name+"."+part.Name, partValue)
			}
			return
		}
		s = Default()
		alter(t, value)
		if s.String() == Default().String() {
			t.Errorf("%s is never saved: add it to the list in fields.go", name)
		}
	}
	check("Settings", reflect.ValueOf(&s).Elem())
}

func TestEveryFieldHasANameOfItsOwn(t *testing.T) {
	s := Default()
	seen := map[string]bool{}
	for _, f := range s.fields() {
		if seen[f.name] {
			t.Errorf("%s is listed twice", f.name)
		}
		seen[f.name] = true
	}
}
