// Snake is the classic game, on SDL2.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"snake/internal/app/console"
)

// Exit codes.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

func main() {
	if console.ServeAsGuard() {
		return
	}
	out := console.Open()
	flags, err := parseFlags(os.Args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage(os.Args[0]))
	case err != nil:
		out.Fail(err.Error())
		os.Exit(exitUsage)
	default:
		if err := run(flags, out); err != nil {
			out.Fail(err.Error())
			os.Exit(exitFailure)
		}
	}
	os.Exit(exitOK)
}

func run(flags options, out *console.Console) error {
	switch {
	case flags.version:
		fmt.Println("snake", versionName())
		return nil
	case flags.verify != "":
		return verify(flags.verify, out)
	}
	release := out.GuardKeyboard()
	defer release()
	if flags.diagnose {
		return diagnose(flags, out)
	}
	return play(flags, out)
}
