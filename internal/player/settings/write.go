package settings

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/text/textfile"
)

const heading = `# Snake's settings. Changes made here take effect at the next start.
# To change a setting, give it a line such as "name = value". Without one, it has its default.
`

// Format writes a whole settings file. It explains every setting, but gives a value only to those that the player
// has changed. So a later Snake can still tell a choice from a default.
func Format(s Settings) []byte {
	text := fmt.Appendf(nil, "%sversion = %d\n", heading, formatVersion)
	chosen := changedFields(Default(), s)
	for _, f := range s.fields() {
		text = fmt.Appendf(text, "\n# %s: %s\n", f.name, f.allowed)
		if slices.ContainsFunc(chosen, func(c field) bool { return c.name == f.name }) {
			text = fmt.Appendf(text, "%s = %s\n", f.name, f.written)
		}
	}
	return text
}

// changedFields lists the lines that must be written to turn the old settings into the next.
func changedFields(old, next Settings) (changed []field) {
	oldFields := old.fields()
	for i, f := range next.fields() {
		// One action's keys depend on the others', so they are written together.
		keysChanged := strings.HasPrefix(f.name, keysPrefix) && next.Keys != old.Keys
		if keysChanged || f.written != oldFields[i].written {
			changed = append(changed, f)
		}
	}
	return changed
}

// Edit changes a file to hold the given settings. It leaves the rest as the player wrote it, comments too.
// It fails on a file that is too unusual for that.
func Edit(data []byte, s Settings) (edited []byte, ok bool) {
	old, _, err := Parse(data)
	if err != nil {
		return nil, false
	}
	lines := strings.Split(strings.TrimRight(textfile.Decode(data), "\n"), "\n")
	if s.Start != old.Start && lineOf(lines, "start") < 0 {
		renameLine(lines, oldStartName, "start")
	}
	for _, f := range changedFields(old, s) {
		lines = setLine(lines, f.name, f.written)
	}
	if s != old && lineOf(lines, "version") >= 0 {
		lines = setLine(lines, "version", strconv.Itoa(formatVersion))
	}
	lineEnd := "\n"
	if bytes.Contains(data, []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	edited = []byte(strings.Join(lines, lineEnd) + lineEnd)
	readBack, _, err := Parse(edited)
	return edited, err == nil && readBack.String() == s.String()
}

func renameLine(lines []string, from, to string) {
	if i := lineOf(lines, from); i >= 0 {
		_, value, comment, _ := splitLine(lines[i])
		lines[i] = to + " =" + value + comment
	}
}

// lineOf is the index of the line that gives a setting, or -1.
func lineOf(lines []string, setting string) int {
	return slices.IndexFunc(lines, func(line string) bool {
		name, _, _, _ := splitLine(line)
		return strings.EqualFold(name, setting) || strings.EqualFold(keysPrefix+name, setting)
	})
}

func setLine(lines []string, setting, value string) []string {
	i := lineOf(lines, setting)
	if i >= 0 {
		name, _, comment, _ := splitLine(lines[i])
		lines[i] = name + " = " + value + comment
		return lines
	}
	// Below a [table] header the name would mean something else.
	at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") })
	switch {
	case at < 0:
		at = len(lines)
	case strings.HasPrefix(setting, keysPrefix) && strings.EqualFold(strings.TrimSpace(lines[at]), "[keys]"):
		at++
		setting = strings.TrimPrefix(setting, keysPrefix)
	}
	return slices.Insert(lines, at, setting+" = "+value)
}

// String gives all the settings on one line.
func (s Settings) String() string {
	var pairs []string
	for _, f := range s.fields() {
		pairs = append(pairs, f.name+"="+f.written)
	}
	return strings.Join(pairs, " ")
}
