package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/control"
	"snake/internal/modes/match"
	"snake/internal/text/locale"
)

// field is one line of the file, tied to its place in a Settings.
type field struct {
	name    string
	allowed string
	written string                     // the present value, as TOML
	read    func(values []string) bool // changes nothing unless it succeeds
}

func (s *Settings) fields() []field {
	fields := []field{
		numberField("speed", &s.Speed, match.MinSpeed, match.MaxSpeed),
		switchField("turn_based", &s.TurnBased),
		switchField("two_buttons", &s.TwoButtons),
		numberField("size", &s.Size, 50, 300),
		numberField("volume", &s.Volume, 0, 100),
		switchField("muted", &s.Muted),
		switchField("fullscreen", &s.Fullscreen),
		languageField(&s.Language),
		nameField("theme", &s.Theme, Themes()),
		nameField("look", &s.Look, Looks()),
		switchField("motion", &s.Motion),
		nameField("board", &s.Arcade.Board, match.Boards()),
		applesField(&s.Arcade.Apples),
		twistsField(&s.Arcade.Twists),
		seatsField(&s.LineUp),
		nameField("arena", &s.Arena, match.Arenas()),
	}
	for _, action := range control.Rebindable() {
		fields = append(fields, keysField(action, &s.Keys[action]))
	}
	return fields
}

func numberField(name string, n *int, least, most int) field {
	return field{name, fmt.Sprintf("a whole number from %d to %d", least, most), strconv.Itoa(*n), func(values []string) bool {
		value, err := strconv.Atoi(strings.Join(values, " "))
		if err != nil || value < least || value > most {
			return false
		}
		*n = value
		return true
	}}
}

func switchField(name string, on *bool) field {
	return field{name, "true or false", strconv.FormatBool(*on), func(values []string) bool {
		switch strings.ToLower(strings.Join(values, " ")) {
		case "true", "yes", "on":
			*on = true
		case "false", "no", "off":
			*on = false
		default:
			return false
		}
		return true
	}}
}

func nameField[Name ~string](name string, chosen *Name, names []Name) field {
	spelling := strings.NewReplacer(" ", "-", "_", "-", "color", "colour")
	return field{name, "one of " + quoteAll(names), strconv.Quote(string(*chosen)), func(values []string) bool {
		wanted := Name(spelling.Replace(strings.ToLower(strings.Join(values, " "))))
		if !slices.Contains(names, wanted) {
			return false
		}
		*chosen = wanted
		return true
	}}
}

func languageField(chosen *locale.Language) field {
	return field{"language", `one of "auto", ` + quoteAll(locale.Languages()), strconv.Quote(chosen.String()), func(values []string) bool {
		language, err := locale.Parse(strings.Join(values, " "))
		if err == nil {
			*chosen = language
		}
		return err == nil
	}}
}

func quoteAll[Name ~string](names []Name) string {
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, strconv.Quote(string(name)))
	}
	return strings.Join(quoted, ", ")
}
