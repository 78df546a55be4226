// Snake is the classic game, on SDL2.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"

	"snake/internal/app"
	"snake/internal/console"
	"snake/internal/game"
)

// version is set by the Makefile, from git.
var version = "development"

// Exit codes.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

func main() {
	out := console.Open()
	flags, err := parseFlags(os.Args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
	case err != nil:
		out.Warn(err.Error())
		os.Exit(exitUsage)
	default:
		if err := run(flags, out); err != nil {
			out.Warn(err.Error())
			os.Exit(exitFailure)
		}
	}
	os.Exit(exitOK)
}

func run(flags options, out *console.Console) error {
	switch {
	case flags.version:
		fmt.Println("snake", version)
		return nil
	case flags.diagnose:
		return diagnose(flags, out)
	}
	return play(flags, out)
}

func play(flags options, out *console.Console) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	config := game.Config{Seed: rand.Uint64, Fullscreen: flags.fullscreen, Muted: flags.mute}
	if flags.seed != nil {
		config.Seed = func() uint64 { return *flags.seed }
	}
	return app.Run(ctx, app.Options{Display: flags.display, Game: config, Console: out})
}

func diagnose(flags options, out *console.Console) error {
	findings, err := app.Diagnose(flags.display, out)
	fmt.Printf("%-11s%s\n", "snake:", version)
	for _, finding := range findings {
		fmt.Printf("%-11s%s\n", finding.Subject+":", finding.Value)
	}
	return err
}
