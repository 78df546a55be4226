package game

import (
	"image"
	"time"

	"snake/internal/game/daily"
	"snake/internal/game/devices"
	"snake/internal/game/home"
	"snake/internal/game/host"
	"snake/internal/game/looks"
	"snake/internal/game/mazes"
	"snake/internal/game/play"
	"snake/internal/game/puzzles"
	"snake/internal/game/records"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/solo"
	"snake/internal/game/targets"
	"snake/internal/game/versus"
	"snake/internal/game/words"
	"snake/internal/game/workshop"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/player/scores"
	"snake/internal/player/settings"
	"snake/internal/player/store"
	"snake/internal/text/locale"
	"snake/internal/text/typeface"
	"snake/internal/view/scene"
)

// Config is how a game starts.
type Config struct {
	// Start is the screen to open on. With none, the settings and the last game choose Home or Classic.
	Start route.Route

	Muted         bool // for this run only
	SeatsFromFlag bool // the line-up in Settings is for this run only

	Kiosk bool          // strangers play, and cannot quit, edit, delete or see a path
	Idle  time.Duration // the time without input that ends a visit to the kiosk

	Screen     image.Point // the size of the whole screen, in points
	Font       *typeface.Font
	Languages  []string // those that the system asks for, the best first
	DateLocale string   // the system's, whose region tells how a week begins
	Devices    devices.AtStart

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
	trials := targets.NewTrials(config.Jobs, config.Bots.TryMaze)
	mixTargets := targets.NewMixes(config.Jobs, config.Bots.MixMedals)
	dailyTargets := targets.NewDaily(config.Jobs, config.Bots.DailyMedals, scored)
	texts := words.New(config.Font, config.Languages)
	worlds := mazes.NewCampaign(texts, scored)
	worlds.InOrder = config.Kiosk
	allPuzzles := puzzles.NewChapters(texts, scored)
	allPuzzles.InOrder = config.Kiosk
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
	games := &play.Games{UI: ui, Settings: current, Records: scored, Saved: saved, NewSeed: config.Seed}
	screens := &router{
		ui:     ui,
		solo:   &solo.Solo{Games: games, Targets: mixTargets, ScreenSize: config.Screen},
		versus: &versus.Versus{Games: games},
		mazes:  &mazes.Mazes{Games: games, Campaign: worlds, Trials: trials},
		daily: &daily.Daily{
			UI: ui, Settings: current, Records: scored, Targets: dailyTargets,
			FirstWeekday: locale.FirstWeekday(config.DateLocale),
		},
		puzzles: &puzzles.Puzzles{UI: ui, Settings: current, Records: scored, Saved: saved, Chapters: allPuzzles},
		workshop: &workshop.Workshop{
			UI: ui, Settings: current, Records: scored, Trials: trials,
			Drawings: profile.NewDrawings(config.Store), SavedGames: saved,
		},
	}
	screens.workshop.Mazes = screens.mazes
	screens.workshop.Puzzles = screens.puzzles
	// This is the table of the kinds of game. The last one takes any match that the others have left.
	screens.host = &host.Host{UI: ui, Settings: current, Saved: saved, Kinds: []host.Kind{
		screens.puzzles,
		games.KindOf(screens.versus),
		games.KindOf(screens.mazes),
		games.KindOf(screens.daily),
		games.KindOf(screens.solo),
	}}
	screens.records = &records.Records{
		UI: ui, Scores: scored, Host: screens.host, Campaign: worlds.Set, Mixes: mixTargets, Days: dailyTargets,
	}
	screens.home = &home.Home{
		UI: ui, Settings: current, Records: scored, Host: screens.host, Campaign: worlds.Set, Chapters: allPuzzles.Set,
	}
	screens.screens = []screen.Screen{screens.home.Screen()}
	ui.Nav = screens
	ui.Devices.Kiosk = config.Kiosk
	ui.View.ForTouch = ui.Devices.Touched

	g := &Game{ui: ui, settings: current, screens: screens, pointer: newPointer(), window: view}
	g.kiosk.idle = config.Idle
	ui.UseLanguage(current.Language)
	screens.Go(firstRoute(config))
	g.Update()
	return g
}

// firstRoute is where the program opens. A player who names no game gets Classic, unless they last played another.
func firstRoute(config Config) route.Route {
	lastPlayedOther := config.LastMode != "" && config.LastMode != match.Classic
	start := config.Settings.Start
	switch {
	case config.Start != nil:
		return config.Start
	case config.Kiosk, start == settings.StartHome, start == settings.StartAuto && lastPlayedOther:
		return route.Home{}
	}
	return RouteToMode(match.Classic)
}

// RouteToMode leads to the first game of a mode that is named at the start.
func RouteToMode(mode match.Mode) route.Route {
	switch {
	case mode == replay.PuzzleMode:
		return route.PlayPuzzle{}
	case mode.Kind().Needs == match.NeedsSeats:
		return route.ChooseMode{Mode: mode}
	}
	return route.NewGame{Setup: match.Setup{Mode: mode}, Opening: mode == match.Classic}
}
