package settings

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/text/textfile"
)

// freshVersion is the version of a new file, unless a later setting differs from its default.
const freshVersion = 2

// Format writes a whole settings file, in the oldest version that can hold it.
func Format(s Settings) []byte {
	defaults := Default()
	return formatFields(s.fields(), defaults.fields())
}

// formatFields writes a newer setting that has its default as a comment, so that an older Snake can read the file.
func formatFields(fields, defaults []field) []byte {
	version := freshVersion
	var body, lastAllowed string
	for i, f := range fields {
		if f.allowed != lastAllowed {
			body += "\n# " + f.allowed + "\n"
			lastAllowed = f.allowed
		}
		if f.version > freshVersion && f.written == defaults[i].written {
			body += "# "
		} else {
			version = max(version, f.version)
		}
		body += f.name + " = " + f.written + "\n"
	}
	const heading = "# Snake's settings. Changes made here take effect at the next start."
	return fmt.Appendf(nil, "%s\nversion = %d\n%s", heading, version, body)
}

// Edit changes a file to hold the given settings. It leaves the rest as the player wrote it, comments too.
// It fails on a file that is too unusual for that.
func Edit(data []byte, s Settings) (edited []byte, ok bool) {
	old, _, err := Parse(data)
	if err != nil {
		return nil, false
	}
	lines := strings.Split(strings.TrimRight(textfile.Decode(data), "\n"), "\n")
	oldFields := old.fields()
	for i, f := range s.fields() {
		// One action's keys depend on the others', so they are written together.
		keysChanged := strings.HasPrefix(f.name, keysPrefix) && s.Keys != old.Keys
		if keysChanged || f.written != oldFields[i].written {
			lines = setLine(lines, f.name, f.written)
			raiseVersion(lines, f.version)
		}
	}
	lineEnd := "\n"
	if bytes.Contains(data, []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	edited = []byte(strings.Join(lines, lineEnd) + lineEnd)
	readBack, _, err := Parse(edited)
	return edited, err == nil && readBack.String() == s.String()
}

// raiseVersion changes the version line, if the file has one and it gives an older version.
func raiseVersion(lines []string, needed int) {
	i := lineOf(lines, "version")
	if i < 0 {
		return
	}
	name, value, comment, _ := splitLine(lines[i])
	version, _ := strconv.Atoi(strings.TrimSpace(value)) // a version in quotes counts as older
	if version < needed {
		lines[i] = name + " = " + strconv.Itoa(needed) + comment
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
