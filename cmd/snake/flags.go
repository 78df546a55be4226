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
	"time"

	"snake/internal/app"
	"snake/internal/modes/match"
	"snake/internal/player/settings"
	"snake/internal/text/locale"
)

// options holds the flags. A nil pointer is a flag that was not given.
type options struct {
	display    app.Display
	fullscreen *bool
	motion     *bool
	look       settings.Look
	language   *locale.Language
	mute       bool
	kiosk      bool
	idle       time.Duration

	mode      match.Mode
	games     gameOptions
	speed     *int
	turnBased *bool
	seed      *uint64
	demo      bool
	home      *bool
	namesGame bool // some flag chooses what to open

	// These are paths.
	maze   string
	edit   string
	replay string
	verify string
	file   string // a replay, a maze or a puzzle, given without a flag

	fromDesktop bool // no terminal shows what is printed
	version     bool
	diagnose    bool
}

func parseFlags(args []string) (options, error) {
	var o options
	set := o.flagSet()
	err := set.Parse(args)
	if err == nil && isFile(set.Arg(0)) {
		o.file = set.Arg(0)
		err = set.Parse(set.Args()[1:])
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		return o, err
	case err != nil:
		return o, fmt.Errorf("%s (see --help)", withTwoDashes(err.Error()))
	case set.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q (see --help)", set.Arg(0))
	case o.idle != 0 && !o.kiosk:
		return o, errors.New("--idle is only for --kiosk (see --help)")
	}
	err = o.chooseMode()
	return o, err
}

// flagSet declares the flags. Their descriptions are in usage.go and in the man page.
func (o *options) flagSet() *flag.FlagSet {
	set := flag.NewFlagSet("snake", flag.ContinueOnError)
	set.SetOutput(io.Discard)

	set.Func("size", "", o.setSize)
	set.BoolFunc("fullscreen", "", setSwitch(&o.fullscreen))
	set.Func("scale", "", o.setScale)
	set.Func("renderer", "", setOneOf(&o.display.Renderer, app.Auto, app.GPU, app.Software))
	set.Func("look", "", setOneOf(&o.look, settings.Looks()...))
	set.BoolFunc("motion", "", setSwitch(&o.motion))
	set.Func("language", "", o.setLanguage)

	set.BoolFunc("home", "", setSwitch(&o.home))
	set.Func("mode", "", setOneOf(&o.mode, modes()...))
	set.Func("maze", "", setPath(&o.maze))
	set.Func("edit", "", setPath(&o.edit))
	set.BoolVar(&o.demo, "demo", false, "")
	set.Func("replay", "", setPath(&o.replay))
	set.Func("speed", "", o.setSpeed)
	set.BoolFunc("turn-based", "", setSwitch(&o.turnBased))
	set.Func("seed", "", o.setSeed)
	set.BoolVar(&o.mute, "mute", false, "")
	o.games.declare(set)

	set.BoolVar(&o.kiosk, "kiosk", false, "")
	set.Func("idle", "", o.setIdle)

	set.Func("verify", "", setPath(&o.verify))
	set.BoolVar(&o.diagnose, "diagnose", false, "")
	set.BoolVar(&o.fromDesktop, "from-desktop", false, "")
	set.BoolVar(&o.version, "version", false, "")
	return set
}

// withTwoDashes rewords an error of the flag package, which writes one dash where the help writes two.
func withTwoDashes(message string) string {
	return strings.NewReplacer(
		"flag provided but not defined: -", "unknown flag --",
		"for flag -", "for --",
		"for -", "for --",
		"argument: -", "argument: --",
	).Replace(message)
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
	o.display.Size.X = width
	o.display.Size.Y = height
	return nil
}

func (o *options) setScale(value string) error {
	scale, err := strconv.ParseFloat(value, 64)
	inRange := scale >= 0.5 && scale <= 8 // This is false for NaN too.
	if err != nil || !inRange {
		return errors.New("want a number from 0.5 to 8")
	}
	o.display.Scale = scale
	return nil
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

func (o *options) setIdle(value string) error {
	const day = 24 * 60 * 60
	seconds, err := strconv.Atoi(value)
	if err != nil || seconds < 1 || seconds > day {
		return fmt.Errorf("want a whole number of seconds from 1 to %d", day)
	}
	o.idle = time.Duration(seconds) * time.Second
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

func setPath(option *string) func(string) error {
	return func(value string) error {
		if value == "" {
			return errors.New("want a file")
		}
		*option = value
		return nil
	}
}

func setOneOf[Name ~string](option *Name, allowed ...Name) func(string) error {
	return func(value string) error {
		name := Name(strings.ToLower(value))
		if !slices.Contains(allowed, name) {
			return errors.New("want one of " + strings.Join(namesOf(allowed), ", "))
		}
		*option = name
		return nil
	}
}
