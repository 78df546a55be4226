package settings

import (
	"slices"
	"strconv"
	"strings"

	"snake/internal/control"
)

const (
	keysPrefix = "keys."
	// placePrefix names a key by its place, where a bare name would mean its label.
	placePrefix = "at "
)

func keysName(action control.Action) string { return keysPrefix + strings.ToLower(action.String()) }

func keysField(action control.Action, slots *[control.Slots]control.Binding) field {
	var quoted []string
	for _, binding := range slots {
		if binding.Key != 0 {
			quoted = append(quoted, strconv.Quote(formatBinding(action, binding)))
		}
	}
	read := func(values []string) bool {
		var parsed [control.Slots]control.Binding
		if len(values) == 0 || len(values) > len(parsed) {
			return false
		}
		for i, value := range values {
			parsed[i] = parseBinding(action, value)
			if !parsed[i].Key.Bindable() {
				return false
			}
		}
		*slots = parsed
		return true
	}
	const allowed = `one or two keys, such as ["Up", "W"], but not Enter, Escape or F11`
	return field{name: keysName(action), allowed: allowed, written: "[" + strings.Join(quoted, ", ") + "]", read: read}
}

func formatBinding(action control.Action, binding control.Binding) string {
	if binding.ByLabel || action.Steers() {
		return binding.Key.String()
	}
	return placePrefix + binding.Key.String()
}

func parseBinding(action control.Action, text string) control.Binding {
	name, byPlace := strings.CutPrefix(strings.ToLower(text), placePrefix)
	key, _ := control.ParseKey(name)
	return control.Binding{Key: key, ByLabel: !byPlace && !action.Steers()}
}

// dropTakenDefaultKeys takes the keys that the file uses away from the actions that it leaves out.
func dropTakenDefaultKeys(keys *control.Bindings, values document) {
	taken := map[control.Key]bool{}
	var leftOut []control.Action
	for _, action := range control.Rebindable() {
		_, given := values[keysName(action)]
		if !given {
			leftOut = append(leftOut, action)
			continue
		}
		for _, binding := range keys[action] {
			taken[binding.Key] = true
		}
	}
	for _, action := range leftOut {
		// DeleteFunc closes the gaps and zeroes the end, in place.
		_ = slices.DeleteFunc(keys[action][:], func(b control.Binding) bool { return taken[b.Key] })
	}
}
