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
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/text/locale"
	"snake/internal/text/textfile"
)

func play(flags options, out *console.Console) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	config := game.Config{Mode: flags.mode, Demo: flags.demo, Muted: flags.mute, Seed: rand.Uint64}
	var file store.GameFile
	var err error
	switch {
	case flags.maze != "":
		file.Level, err = maze.Load(flags.maze)
	case flags.edit != "":
		config.Edit, err = loadDrawing(flags.edit)
	case flags.replay != "":
		file, err = store.ReadReplayFile(flags.replay)
	case flags.file != "":
		file, err = store.ReadGameFile(flags.file)
	}
	config.Jobs = job.NewRunner()
	run := app.Options{Display: flags.display, Inbox: app.NewInbox(out, config.Jobs), Console: out}
	switch {
	case err != nil && flags.fromDesktop && flags.file != "":
		out.Warn(err.Error())
		run.Dropped = flags.file // The game tries the file again, and says what is wrong with it.
	case err != nil:
		return err
	default:
		chooseFirstGame(&config, file)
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
	flags.override(&config)
	run.Game = config
	return app.Run(ctx, run)
}

// chooseFirstGame has the game open on what a file holds, or on a puzzle if that is the mode.
func chooseFirstGame(config *game.Config, file store.GameFile) {
	config.Replay = file.Replay
	config.Level = file.Level
	switch {
	case file.Level != nil:
		config.Mode = match.Maze
	case file.PuzzleGame != nil:
		config.Puzzle = route.WatchSolve{Game: *file.PuzzleGame}
	case file.Puzzle != nil || config.Mode == puzzleMode:
		config.Mode = match.Classic // the puzzle takes its place before the first frame
		config.Puzzle = route.PlayPuzzle{Puzzle: file.Puzzle}
	}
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
	config.Home = config.Settings.Start == settings.StartHome && !o.namesGame
	if o.home != nil {
		config.Home = *o.home
	}
	if o.language != nil {
		config.Settings.Language = *o.language
	}
}

// loadDrawing opens a maze or a puzzle for the editor. A file that does not exist yet gives a new maze.
func loadDrawing(path string) (*editor.File, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	data, err := textfile.Read(absolute, maze.FileLimit)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	drawing, err := editor.ReadFile(absolute, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &drawing, nil
}
