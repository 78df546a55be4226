package gametest

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"snake/internal/control"
	"snake/internal/game"
	"snake/internal/game/screen"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// Computer is what outlasts a run, and what two open games share.
type Computer struct {
	Dirs  store.Dirs
	Clock time.Time

	DiskIsFull      bool
	ExpectsWarnings atomic.Bool // the store gives them on its own goroutine
}

// NewComputer has empty folders, and a clock that starts on 2 January 2026.
func NewComputer(t *testing.T) *Computer {
	dir := t.TempDir()
	return &Computer{Dirs: store.Dirs{Config: dir, Data: dir}, Clock: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)}
}

func (pc *Computer) now() time.Time {
	pc.Clock = pc.Clock.Add(time.Second)
	return pc.Clock
}

// Bare stands for a mode, to start the game with no flags.
const Bare match.Mode = ""

// NewPlayer starts a mode on a new computer, as --mode does.
func NewPlayer(t *testing.T, mode match.Mode, tweaks ...func(*game.Config)) *Player {
	return NewComputer(t).Launch(t, mode, tweaks...)
}

// Launch starts the program in a window of 700 x 700. The tweaks stand for flags and devices.
func (pc *Computer) Launch(t *testing.T, mode match.Mode, tweaks ...func(*game.Config)) *Player {
	asked := game.Config{Now: func() time.Time { return pc.Clock }}
	for _, tweak := range tweaks {
		tweak(&asked)
	}
	openStore := store.Open
	if asked.Kiosk {
		openStore = store.OpenForVisitors
	}
	jobs := job.NewRunner()
	t.Cleanup(jobs.Close)
	files := openStore(pc.Dirs, jobs, func(message string) {
		if !strings.Contains(message, "is kept as") && !pc.ExpectsWarnings.Load() {
			t.Error(message)
		}
	})
	t.Cleanup(files.Close)
	p := &Player{T: t, Computer: pc, Store: files, Delay: time.Second}
	config := game.Config{
		System: playersSystem{p}, Store: files, Jobs: jobs, Bots: quickBots(),
		Settings: files.Settings(), Scores: files.Scores(),
		Replays: files.Replays(), SavedGames: files.SavedGames(), LastMode: files.ModeOf(profile.LastGame),
		Seed: func() uint64 { return 3 }, // the first apple is far from the start
		Now:  pc.now, Font: typeface.New(),
	}
	if mode != Bare {
		config.Start = game.RouteToMode(mode)
	}
	if asked.Kiosk {
		config.Start = nil
	}
	for _, tweak := range tweaks {
		tweak(&config)
	}
	p.Canvas = scene.NewCanvas(config.Font)
	p.Game = game.New(config, ViewOf(700, 700))
	p.UI = p.Game.UI()
	p.Settings = p.Mazes().Settings
	return p
}

// quickBots tries a maze only twice, and sets low daily targets that a test can reach in a moment.
func quickBots() screen.Bots {
	bots := screen.RealBots()
	bots.TryMaze = func(ctx context.Context, level *maze.Level) trial.Result {
		result, _ := trial.Run(ctx, level, 2)
		return result
	}
	bots.DailyMedals = func(match.Setup) trial.Medals { return trial.Medals{Bronze: 2, Silver: 3, Gold: 4} }
	bots.MixMedals = func(context.Context, trial.Mix) trial.Medals {
		return trial.Medals{Bronze: 12, Silver: 25, Gold: 42}
	}
	return bots
}

// CloseWindow asks the game to quit, and waits for its writes.
func (p *Player) CloseWindow() {
	p.Send(control.Input{Kind: control.Closed})
	p.Store.Flush()
}

// Relaunch quits, and starts a bare game with what was saved.
func (p *Player) Relaunch() *Player {
	p.CloseWindow()
	return p.Computer.Launch(p.T, match.Classic)
}

// KillAndRelaunch gives the game no chance to save.
func (p *Player) KillAndRelaunch() *Player {
	p.Store.Flush()
	return p.Computer.Launch(p.T, match.Classic)
}

// BenchmarkConfig starts a game with empty folders and no player.
func BenchmarkConfig(b *testing.B) game.Config {
	b.Helper()
	return BenchmarkConfigIn(b, store.Dirs{Config: b.TempDir(), Data: b.TempDir()})
}

// BenchmarkConfigIn is BenchmarkConfig for folders that hold files.
func BenchmarkConfigIn(b *testing.B, dirs store.Dirs) game.Config {
	b.Helper()
	jobs := job.NewRunner()
	files := store.Open(dirs, jobs, func(message string) { b.Error(message) })
	b.Cleanup(files.Close)
	b.Cleanup(jobs.Close)
	bots := quickBots()
	bots.TryMaze = func(context.Context, *maze.Level) trial.Result { return trial.Result{} }
	return game.Config{
		Settings: settings.Default(), Font: typeface.New(), Seed: rand.Uint64, Now: time.Now,
		System: playersSystem{&Player{}}, Store: files, Jobs: jobs, Bots: bots,
	}
}
