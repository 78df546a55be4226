package maze

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"snake/internal/text/locale"
	"snake/internal/text/textfile"
)

// checkVersion comes before all else, since a later format may mean anything.
func checkVersion(lines []line) error {
	for _, l := range lines {
		key, value, _ := l.setting()
		version, _ := strconv.Atoi(value)
		if key == "version" && version > formatVersion {
			return l.valueFault(value, locale.Verbatim(textfile.CheckVersion(version, formatVersion).Error()))
		}
	}
	return nil
}

func (l line) valueFault(value string, cause locale.Phrase) Fault {
	return l.fault(utf8.RuneCountInString(strings.TrimSuffix(l.text, value)), cause)
}

// readWriting takes in the lines above the drawing, or those below it.
func (r *reader) readWriting(lines []line, place int) {
	for _, l := range lines {
		key, value, isSetting := l.setting()
		switch {
		case l.isBlank() || l.isFence() || l.isRule() || r.isMarker(l):
		case isSetting:
			if place == aboveSettings {
				place = 0
			}
			r.readSetting(l, key, value, place)
		case place != belowDrawing && r.title == "" && r.isTitle(l):
			r.title = l.undecorated()
			r.keepTitle(l, lines, place)
		default:
			r.keep(l, place)
		}
	}
}

func (r *reader) isMarker(l line) bool {
	return r.fromNSnake && (strings.EqualFold(l.text, "start") || strings.EqualFold(l.text, "end"))
}

// isTitle leaves out comments, and keys to the drawing such as "S = start".
func (r *reader) isTitle(l line) bool {
	isHashComment := strings.HasPrefix(l.text, "#") && !strings.HasSuffix(l.text, "#")
	return !r.fromNSnake && !l.isComment() && !isHashComment && !strings.Contains(l.undecorated(), "=")
}

// keepTitle makes a comment of a title that the name will not hold whole.
func (r *reader) keepTitle(title line, header []line, place int) {
	isNamed := slices.ContainsFunc(header, func(l line) bool {
		key, _, _ := l.setting()
		return key == "name" || key == "title"
	})
	if isNamed || !isName(r.title) {
		r.keep(title, place)
	}
}

func (r *reader) readSetting(l line, key, value string, place int) {
	if key == "title" {
		key = "name"
	}
	isKnown := slices.Contains([]string{"version", "name", "apples", "size"}, key)
	isRemark := slices.Contains([]string{"author", "by", "date", "comment", "description", "note"}, key)
	switch {
	case !isKnown && (isRemark || r.fromNSnake):
	case !isKnown:
		r.slip(l.fault(0, locale.Say("unknown setting %s: want version, name, apples or size", quote(key))))
	case slices.Contains(r.given, key):
		r.slip(l.fault(0, locale.Say("%s is given twice", key)))
	default:
		r.given = append(r.given, key)
		cause := r.set(key, value)
		if cause.IsEmpty() {
			return
		}
		r.slip(l.valueFault(value, cause))
	}
	r.keep(l, place)
}

// set takes in a known setting, or says what is wrong with its value.
func (r *reader) set(key, value string) (cause locale.Phrase) {
	number, _ := strconv.Atoi(value) // 0, which nothing allows, if it is not one
	switch key {
	case "version":
		if err := textfile.CheckVersion(number, formatVersion); err != nil {
			return locale.Verbatim(err.Error())
		}
	case "name":
		if r.fromNSnake {
			value = strings.Trim(value, `"`)
		}
		if !isName(value) {
			return locale.Say("a name is 1 to %d printable characters", MaxName)
		}
		r.draft.Name = TidyName(value)
	case "apples":
		if !isQuota(number) {
			return badQuota()
		}
		r.draft.Apples = number
	case "size":
		r.size = strings.NewReplacer(" ", "", "X", "x", "×", "x").Replace(value)
	}
	return locale.Phrase{}
}

// givenSize is 0 by 0 if the file does not say.
func (r *reader) givenSize() (columns, rows int) {
	across, down, _ := strings.Cut(r.size, "x")
	columns, _ = strconv.Atoi(across)
	rows, _ = strconv.Atoi(down)
	return columns, rows
}
