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
	allowed string                     // the values that it takes, in words
	written string                     // the present value, as TOML
	read    func(values []string) bool // changes nothing unless it succeeds
}

// fields lists every line of the file. To add a setting, add it to Settings and here, and raise formatVersion.
func (s *Settings) fields() []field {
	fields := []field{
		numberField("speed", &s.Speed, match.MinSpeed, match.MaxSpeed),
		switchField("turn_based", &s.TurnBased),
		nameField("start", &s.Start, Starts()),
		languageField(&s.Language),

		numberField("volume", &s.Volume, 0, 100),
		switchField("muted", &s.Muted),

		switchField("fullscreen", &s.Fullscreen),
		numberField("size", &s.Size, 50, 300),
		nameField("theme", &s.Theme, Themes()),
		nameField("look", &s.Look, Looks()),
		switchField("motion", &s.Motion),

		nameField("board", &s.Arcade.Board, match.Boards()),
		applesField(&s.Arcade.Apples),
		twistsField(&s.Arcade.Twists),
		seatsField(&s.LineUp),
		assistedField(&s.Assisted),
		nameField("arena", &s.Arena, append([]match.Arena{AutoArena}, match.Arenas()...)),
		versusSpeedField(&s.VersusSpeed),
		nameField("ground", &s.Ground, Grounds()),

		switchField("seen_home", &s.SeenHome),

		switchField("two_buttons", &s.TwoButtons),
		switchField("swap_buttons", &s.SwapButtons),
		stickButtonsField(&s.StickButtons),
		switchField("rumble", &s.Rumble),
		nameField("sensitivity", &s.Sensitivity, control.Sensitivities()),
	}
	return append(fields, keysFields(&s.Keys)...)
}

func keysFields(keys *control.Bindings) []field {
	var fields []field
	for _, action := range control.Rebindable() {
		fields = append(fields, keysField(action, &keys[action]))
	}
	return fields
}

func numberField(name string, number *int, least, most int) field {
	read := func(values []string) bool {
		value, err := strconv.Atoi(strings.Join(values, " "))
		if err != nil || value < least || value > most {
			return false
		}
		*number = value
		return true
	}
	allowed := fmt.Sprintf("a whole number from %d to %d", least, most)
	return field{name: name, allowed: allowed, written: strconv.Itoa(*number), read: read}
}

func switchField(name string, on *bool) field {
	read := func(values []string) bool {
		word := strings.ToLower(strings.Join(values, " "))
		switch word {
		case "true", "yes", "on":
			*on = true
		case "false", "no", "off":
			*on = false
		default:
			return false
		}
		return true
	}
	return field{name: name, allowed: "true or false", written: strconv.FormatBool(*on), read: read}
}

// nameField is a choice of one name from a list.
func nameField[Name ~string](name string, chosen *Name, names []Name) field {
	read := func(values []string) bool {
		spelling := strings.NewReplacer(" ", "-", "_", "-", "color", "colour")
		wanted := Name(spelling.Replace(strings.ToLower(strings.Join(values, " "))))
		if !slices.Contains(names, wanted) {
			return false
		}
		*chosen = wanted
		return true
	}
	return field{name: name, allowed: "one of " + quoteAll(names), written: strconv.Quote(string(*chosen)), read: read}
}

func languageField(chosen *locale.Language) field {
	read := func(values []string) bool {
		language, err := locale.Parse(strings.Join(values, " "))
		if err == nil {
			*chosen = language
		}
		return err == nil
	}
	allowed := `one of "auto", ` + quoteAll(locale.Languages())
	return field{name: "language", allowed: allowed, written: strconv.Quote(chosen.String()), read: read}
}

func quoteAll[Name ~string](names []Name) string {
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, strconv.Quote(string(name)))
	}
	return strings.Join(quoted, ", ")
}
