package settings

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"snake/internal/control"
	"snake/internal/textfile"
)

// formatVersion is the newest version of the file. One without a version is 1.
const formatVersion = 1

// Parse reads a settings file. Each bad setting keeps its default and gives a
// warning. An error means that the file cannot be used at all.
func Parse(data []byte) (s Settings, warnings []string, err error) {
	s = Default()
	values, warnings, err := decode(textfile.Decode(data))
	if err == nil {
		err = checkVersion(values)
	}
	if err != nil {
		return s, nil, err
	}

	var names []string
	for _, f := range s.fields() {
		names = append(names, f.name)
		if value, given := values[f.name]; given && !f.read(value) {
			warnings = append(warnings, fmt.Sprintf("%s must be %s; using %s", f.name, f.allowed, f.written))
			delete(values, f.name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if name != "version" && !slices.Contains(names, name) {
			warnings = append(warnings, fmt.Sprintf("%.40q is not a setting; they are %s", name, strings.Join(names, ", ")))
		}
	}
	if yieldDefaultKeys(&s.Keys, values); !s.Keys.Valid() {
		s.Keys = control.DefaultBindings()
		warnings = append(warnings, "keys must give each action a key of its own; using the default keys")
	}
	return s, warnings, nil
}

func checkVersion(values table) error {
	value, given := values["version"]
	if !given {
		return nil
	}
	version, err := strconv.Atoi(strings.Join(value, " "))
	if err != nil {
		return errors.New("version must be a whole number")
	}
	return textfile.CheckVersion(version, formatVersion)
}

// yieldDefaultKeys takes the keys that the file uses away from the actions that it leaves out.
func yieldDefaultKeys(keys *control.Bindings, values table) {
	var taken []control.Key
	var leftOut []control.Action
	for action := control.Up; action <= control.Mute; action++ {
		if _, given := values[keysPrefix+strings.ToLower(action.String())]; given {
			taken = append(taken, keys[action][:]...)
		} else {
			leftOut = append(leftOut, action)
		}
	}
	for _, action := range leftOut {
		// DeleteFunc closes the gaps and zeroes the end, in place.
		_ = slices.DeleteFunc(keys[action][:], func(key control.Key) bool { return slices.Contains(taken, key) })
	}
}
