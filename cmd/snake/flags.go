package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"snake/internal/app"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
)

// options holds the flags. A nil pointer is a flag that was not given.
type options struct {
	display                    app.Display
	fullscreen, motion         *bool
	turnBased                  *bool
	language                   *locale.Language
	look                       settings.Look
	mode                       match.Mode
	maze, edit, replay, verify string // paths
	file                       string // a replay or a maze
	games                      gameOptions
	demo                       bool
	speed                      *int
	mute                       bool
	seed                       *uint64
	version, diagnose          bool
}

func parseFlags(args []string) (options, error) {
	var o options
	set := flag.NewFlagSet("snake", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.Func("size", "", o.setSize)
	set.BoolFunc("fullscreen", "", setSwitch(&o.fullscreen))
	set.BoolFunc("motion", "", setSwitch(&o.motion))
	set.BoolFunc("turn-based", "", setSwitch(&o.turnBased))
	set.Func("look", "", func(value string) (err error) {
		o.look, err = oneOf(value, settings.Looks()...)
		return err
	})
	set.Func("language", "", o.setLanguage)
	set.Func("scale", "", o.setScale)
	set.Func("renderer", "", func(value string) (err error) {
		o.display.Renderer, err = oneOf(value, app.Auto, app.GPU, app.Software)
		return err
	})
	set.Func("mode", "", func(value string) (err error) {
		o.mode, err = oneOf(value, match.Modes()...)
		return err
	})
	for name, path := range map[string]*string{"maze": &o.maze, "edit": &o.edit, "replay": &o.replay, "verify": &o.verify} {
		set.Func(name, "", func(value string) error {
			*path = value
			if value == "" {
				return errors.New("want a file")
			}
			return nil
		})
	}
	o.games.declare(set)
	set.BoolVar(&o.demo, "demo", false, "")
	set.Func("speed", "", o.setSpeed)
	set.Func("seed", "", o.setSeed)
	set.BoolVar(&o.mute, "mute", false, "")
	set.BoolVar(&o.diagnose, "diagnose", false, "")
	set.BoolVar(&o.version, "version", false, "")

	err := set.Parse(args)
	if err == nil && isFile(set.Arg(0)) {
		o.file = set.Arg(0)
		err = set.Parse(set.Args()[1:])
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		return o, err
	case err != nil:
		// The flag package writes one dash, where the help and the docs write two.
		reword := strings.NewReplacer("flag provided but not defined: -", "unknown flag --", "for flag -", "for --", "for -", "for --", "argument: -", "argument: --")
		return o, fmt.Errorf("%s (see --help)", reword.Replace(err.Error()))
	case set.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q (see --help)", set.Arg(0))
	}
	return o, o.settleMode()
}

// isFile tells a file from a stray word, such as a mode without its flag.
func isFile(word string) bool {
	_, err := os.Stat(word)
	return err == nil || strings.ContainsAny(word, `./\`)
}

func (o *options) setSize(value string) error {
	first, second, _ := strings.Cut(strings.ToLower(value), "x")
	width, widthErr := strconv.Atoi(first)
	height, heightErr := strconv.Atoi(second)
	if widthErr != nil || heightErr != nil || min(width, height) < 1 || max(width, height) > app.MaxSide {
		return fmt.Errorf("want WIDTHxHEIGHT, each from 1 to %d", app.MaxSide)
	}
	o.display.Size.X, o.display.Size.Y = width, height
	return nil
}

func (o *options) setScale(value string) error {
	if scale, err := strconv.ParseFloat(value, 64); err == nil && scale >= 0.5 && scale <= 8 {
		o.display.Scale = scale
		return nil
	}
	return errors.New("want a number from 0.5 to 8")
}

func (o *options) setLanguage(value string) error {
	language, err := locale.Parse(value)
	o.language = &language
	return err
}

func setSwitch(option **bool) func(string) error {
	return func(value string) error {
		on, err := strconv.ParseBool(value)
		if err != nil {
			return errors.New("want true or false")
		}
		*option = &on
		return nil
	}
}

func (o *options) setSpeed(value string) error {
	speed, err := strconv.Atoi(value)
	if err != nil || speed < match.MinSpeed || speed > match.MaxSpeed {
		return fmt.Errorf("want a whole number from %d to %d", match.MinSpeed, match.MaxSpeed)
	}
	o.speed = &speed
	return nil
}

func (o *options) setSeed(value string) error {
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return errors.New("want a whole number from 0 to 18446744073709551615")
	}
	o.seed = &seed
	return nil
}

func oneOf[Name ~string](value string, allowed ...Name) (Name, error) {
	if name := Name(strings.ToLower(value)); slices.Contains(allowed, name) {
		return name, nil
	}
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	return "", errors.New("want one of " + strings.Join(names, ", "))
}
