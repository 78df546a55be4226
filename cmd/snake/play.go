package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"snake/internal/app"
	"snake/internal/app/console"
	"snake/internal/game"
	"snake/internal/game/editor"
	"snake/internal/game/route"
	"snake/internal/job"
	"snake/internal/modes/challenge"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
	"snake/internal/player/store"
	"snake/internal/text/locale"
	"snake/internal/text/textfile"
)

func play(flags options, out *console.Console) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	config := game.Config{Muted: flags.mute, Seed: rand.Uint64}
	start, err := flags.start()
	config.Jobs = job.NewRunner()
	run := app.Options{Display: flags.display, Inbox: app.NewInbox(out, config.Jobs), Console: out}
	switch {
	case err != nil && flags.fromDesktop && flags.file != "":
		out.Warn(err.Error())
		run.Dropped = flags.file // The game tries the file again, and says what is wrong with it.
	case err != nil:
		return err
	default:
		config.Start = start
	}

	openStore := store.Open
	if flags.kiosk {
		openStore = store.OpenForVisitors
	}
	files := openStore(store.UserDirs(), config.Jobs, run.Inbox.Post)
	config.Store = files
	config.Settings = files.Settings()
	config.Scores = files.Scores()
	config.Replays = files.Replays()
	config.SavedGames = files.SavedGames()
	config.LastMode = files.ModeOf(profile.LastGame)
	config.Languages = locale.System()
	config.DateLocale = locale.SystemForDates()
	flags.override(&config)
	run.Game = config
	return app.Run(ctx, run)
}

// start is the screen that the flags ask for, or nil if they ask for none.
func (o *options) start() (route.Route, error) {
	switch {
	case o.maze != "":
		level, err := maze.Load(o.maze)
		return game.RouteTo(store.GameFile{Level: level}), err
	case o.edit != "":
		drawing, err := loadDrawing(o.edit)
		return route.Edit{File: drawing}, err
	case o.replay != "":
		file, err := store.ReadReplayFile(o.replay)
		return game.RouteTo(file), err
	case o.file != "":
		file, err := store.ReadGameFile(o.file)
		return game.RouteTo(file), err
	case o.games.daily:
		return route.NewGame{Setup: challenge.Daily(time.Now())}, nil
	case o.games.challenge != nil:
		return route.NewGame{Setup: challenge.AsDaily(*o.games.challenge, time.Now())}, nil
	case o.kiosk, o.home != nil && *o.home:
		return route.Home{}, nil
	case o.demo:
		return route.Demo{}, nil
	case o.namesGame, o.home != nil:
		return game.RouteToMode(o.mode), nil
	}
	return nil, nil
}

// override puts the flags in place of the saved settings, for this run.
func (o *options) override(config *game.Config) {
	o.games.override(config)
	if o.seed != nil {
		config.Seed = func() uint64 { return *o.seed }
	}
	if o.speed != nil {
		config.Settings.Speed = *o.speed
		config.Settings.VersusSpeed = 0
		config.Settings.TurnBased = false
	}
	if o.turnBased != nil {
		config.Settings.TurnBased = *o.turnBased
	}
	config.Settings.Look = cmp.Or(o.look, config.Settings.Look)
	if o.motion != nil {
		config.Settings.Motion = *o.motion
	}
	if o.kiosk {
		config.Kiosk = true
		config.Idle = cmp.Or(o.idle, time.Minute)
		config.Settings.Fullscreen = true
	}
	if o.fullscreen != nil {
		config.Settings.Fullscreen = *o.fullscreen
	}
	if o.language != nil {
		config.Settings.Language = *o.language
	}
}

// loadDrawing opens a maze or a puzzle for the editor. A file that does not exist yet gives a new maze.
func loadDrawing(path string) (editor.File, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return editor.File{}, err
	}
	data, err := textfile.Read(absolute, maze.FileLimit)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return editor.File{}, fmt.Errorf("%s: %w", path, err)
	}
	drawing, err := editor.ReadFile(absolute, data)
	if err != nil {
		return editor.File{}, fmt.Errorf("%s: %w", path, err)
	}
	return drawing, nil
}
