package settings

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"snake/internal/control"
	"snake/internal/text/textfile"
)

// formatVersion is the newest version of the file. Each has only added to the one before, apart from
// oldStartName, so all are read alike.
const formatVersion = 4

// oldStartName is the switch that version 3 had in place of "start".
const oldStartName = "start_on_home"

// Parse reads a settings file. Each bad setting keeps its default and gives a
// warning. An error means that the file cannot be used at all.
func Parse(data []byte) (s Settings, warnings []string, err error) {
	s = Default()
	text := textfile.Decode(data)
	values, warnings, err := decode(text)
	if err == nil {
		err = checkVersion(values)
	}
	if err != nil {
		return s, nil, textfile.AdviseUTF8(err, text)
	}

	migrateStart(values)
	var names []string
	for _, f := range s.fields() {
		names = append(names, f.name)
		value, given := values[f.name]
		if given && !f.read(value) {
			warnings = append(warnings, fmt.Sprintf("%s must be %s; using %s", f.name, f.allowed, f.written))
			delete(values, f.name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if name != "version" && !slices.Contains(names, name) {
			known := strings.Join(names, ", ")
			warnings = append(warnings, fmt.Sprintf("%.40q is not a setting; they are %s", name, known))
		}
	}
	dropTakenDefaultKeys(&s.Keys, values)
	if !s.Keys.Valid() {
		s.Keys = control.DefaultBindings()
		warnings = append(warnings, "keys must give each action a key of its own; using the default keys")
	}
	if len(warnings) > 0 {
		warnings[0] = textfile.AdviseUTF8(errors.New(warnings[0]), text).Error()
	}
	return s, warnings, nil
}

// migrateStart turns the old switch into "start". Off was the default, so it is no choice of Classic.
func migrateStart(values document) {
	onHome := false
	if !switchField(oldStartName, &onHome).read(values[oldStartName]) {
		return
	}
	delete(values, oldStartName)
	if _, given := values["start"]; onHome && !given {
		values["start"] = []string{string(StartHome)}
	}
}

func checkVersion(values document) error {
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
