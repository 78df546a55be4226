package game

import (
	"image"
	"time"

	"snake/internal/game/campaign"
	"snake/internal/game/chapters"
	"snake/internal/game/daily"
	"snake/internal/game/devices"
	"snake/internal/game/editor"
	"snake/internal/game/home"
	"snake/internal/game/looks"
	"snake/internal/game/pages"
	"snake/internal/game/play"
	"snake/internal/game/puzzles"
	"snake/internal/game/records"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/targets"
	"snake/internal/game/words"
	"snake/internal/game/workshop"
	"snake/internal/job"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// Config is how a game starts.
type Config struct {
	Mode      match.Mode
	Level     *maze.Level    // a maze to play in place of the game's own
	Replay    *replay.Replay // a game to watch
	Challenge *match.Setup   // a daily game, or the game of a code
	Edit      *editor.File   // a maze or a puzzle to edit
	Puzzle    route.Route    // a puzzle to play, or a solve to watch
	Demo      bool
	Home      bool // start on Home
	Muted     bool // for this run only

	SeatsFromFlag bool // the line-up in Settings is for this run only

	Kiosk bool          // strangers play, and cannot quit, edit, delete or see a path
	Idle  time.Duration // the time without input that ends a visit to the kiosk

	Screen    image.Point // the size of the whole screen, in points
	Font      *typeface.Font
	Languages []string // those that the system asks for, the best first
	Devices   devices.AtStart

	Settings   settings.Settings // as saved, with the flags laid over them
	Scores     scores.Scores
	Replays    []string           // the names of those that are saved
	SavedGames []replay.SavedGame // the one that was played last comes first
	LastMode   match.Mode         // of the game that was played last, if any

	System screen.System
	Store  *store.Store
	Jobs   *job.Runner // the same that the store has
	Bots   screen.Bots

	Seed func() uint64 // called once for each new board
	Now  func() time.Time
}

// New opens a game in a view. It makes everything that outlasts a screen, and gives each package what it needs.
func New(config Config, view scene.View) *Game {
	config.Settings.Muted = config.Settings.Muted || config.Muted
	current := profile.NewSettings(config.Settings, config.Store)
	current.SeatsFromFlag = config.SeatsFromFlag
	scored := profile.NewRecords(config.Scores, config.Replays, config.Store)
	saved := profile.NewSavedGames(config.SavedGames, config.Store, config.Now)
	mazes := campaign.New(scored)
	allPuzzles := chapters.New(scored)
	trials := campaign.NewTrials(config.Jobs, config.Bots.TryMaze)
	dailyTargets := targets.NewDaily(config.Jobs, config.Bots.DailyMedals, scored)
	texts := words.New(config.Font, config.Languages)
	ui := &screen.UI{
		Words:   texts,
		Devices: devices.New(texts, current, config.Devices),
		Looks:   looks.New(current),
		System:  config.System,
		Store:   config.Store,
		Jobs:    config.Jobs,
		Bots:    config.Bots,
		Kiosk:   config.Kiosk,
		View:    view.Zoomed(current.Size),
		Now:     config.Now,
	}
	screens := &router{
		ui:       ui,
		settings: current,
		games: &play.Games{
			UI: ui, Settings: current, Records: scored, Campaign: mazes, Trials: trials,
			SavedGames: saved, Targets: dailyTargets,
			NewSeed: config.Seed, LastMode: config.LastMode, ScreenSize: config.Screen,
		},
		puzzles: &puzzles.Puzzles{
			UI: ui, Settings: current, Records: scored, SavedGames: saved, Chapters: allPuzzles,
		},
		daily:   &daily.Daily{UI: ui, Settings: current, Records: scored, Targets: dailyTargets},
		pages:   &pages.Pages{UI: ui, Settings: current, Records: scored, Campaign: mazes},
		records: &records.Pages{UI: ui, Records: scored, SavedGames: saved, Campaign: mazes, Chapters: allPuzzles},
		newHome: func() *home.Home { return home.New(ui, current, scored, saved, mazes, allPuzzles) },
		workshop: &workshop.Workshop{
			UI: ui, Settings: current, Records: scored, Campaign: mazes, Trials: trials,
			Drawings: profile.NewDrawings(config.Store), SavedGames: saved, Chapters: allPuzzles,
		},
	}
	ui.Nav = screens
	ui.Devices.Kiosk = config.Kiosk
	ui.View.ForTouch = ui.Devices.Touched

	g := &Game{ui: ui, settings: current, screens: screens, pointer: newPointer(), window: view}
	g.kiosk.idle = config.Idle
	ui.UseLanguage(current.Language)
	screens.openFirst(config)
	g.Update()
	return g
}

// openFirst opens the player's game, and over it whatever else the flags ask for.
func (r *router) openFirst(config Config) {
	setup := match.Setup{Mode: config.Mode, Level: config.Level}
	if config.Challenge != nil {
		setup = challenge.AsDaily(*config.Challenge, config.Now())
	}
	r.Open(r.games.First(setup))
	switch {
	case config.Replay != nil:
		r.Go(route.Watch{Replay: config.Replay})
	case config.Puzzle != nil:
		r.Go(config.Puzzle)
	case config.Edit != nil:
		r.Open(r.workshop.Edit(*config.Edit))
	case config.Home, config.Kiosk:
		r.Open(r.newHome())
	case config.Demo:
		r.Go(route.Demo{})
	case config.Mode.Kind().Needs == match.NeedsSeats:
		r.Go(route.ChooseMode{Mode: config.Mode})
	}
}
