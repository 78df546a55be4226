package settings

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/text/textfile"
)

// Format writes a whole settings file.
func Format(s Settings) []byte {
	text := fmt.Sprintf("# Snake's settings. Changes made here take effect at the next start.\nversion = %d\n", formatVersion)
	var explained string
	for _, f := range s.fields() {
		if f.allowed != explained {
			text += "\n# " + f.allowed + "\n"
			explained = f.allowed
		}
		text += f.name + " = " + f.written + "\n"
	}
	return []byte(text)
}

// Edit changes a file to hold the given settings and leaves the rest of it,
// comments and all, as the player wrote it. It fails on a file too unusual for that.
func Edit(data []byte, s Settings) (edited []byte, ok bool) {
	old, _, err := Parse(data)
	if err != nil {
		return nil, false
	}
	lines, before := strings.Split(strings.TrimRight(textfile.Decode(data), "\n"), "\n"), old.fields()
	for i, f := range s.fields() {
		// One action's keys depend on the others', so they are written together.
		if f.written != before[i].written || strings.HasPrefix(f.name, keysPrefix) && s.Keys != old.Keys {
			lines = setLine(lines, f)
		}
	}
	if version := (field{name: "version", written: strconv.Itoa(formatVersion)}); lineOf(lines, version) >= 0 {
		lines = setLine(lines, version)
	}
	lineEnd := "\n"
	if bytes.Contains(data, []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	edited = []byte(strings.Join(lines, lineEnd) + lineEnd)
	got, _, err := Parse(edited)
	return edited, err == nil && got == s
}

// lineOf is the index of the line that sets a field, or -1.
func lineOf(lines []string, f field) int {
	return slices.IndexFunc(lines, func(line string) bool {
		name, _, _, _ := splitLine(line)
		return strings.EqualFold(name, f.name) || strings.EqualFold(keysPrefix+name, f.name)
	})
}

func setLine(lines []string, f field) []string {
	if i := lineOf(lines, f); i >= 0 {
		name, _, comment, _ := splitLine(lines[i])
		lines[i] = name + " = " + f.written + comment
		return lines
	}
	// Below a [table] header the name would mean something else.
	at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") })
	switch {
	case at < 0:
		at = len(lines)
	case strings.HasPrefix(f.name, keysPrefix) && strings.EqualFold(strings.TrimSpace(lines[at]), "[keys]"):
		at, f.name = at+1, strings.TrimPrefix(f.name, keysPrefix)
	}
	return slices.Insert(lines, at, f.name+" = "+f.written)
}

// String is the settings on one line.
func (s Settings) String() string {
	var pairs []string
	for _, f := range s.fields() {
		pairs = append(pairs, f.name+"="+f.written)
	}
	return strings.Join(pairs, " ")
}
