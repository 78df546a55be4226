package game

import (
	"snake/internal/control"
	"snake/internal/game/daily"
	"snake/internal/game/home"
	"snake/internal/game/host"
	"snake/internal/game/mazes"
	"snake/internal/game/options"
	"snake/internal/game/puzzles"
	"snake/internal/game/records"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/solo"
	"snake/internal/game/versus"
	"snake/internal/game/workshop"
	"snake/internal/modes/match"
	"snake/internal/player/store"
)

// router implements screen.Navigator. It is the only place that knows all the features.
type router struct {
	stack
	ui   *screen.UI
	host *host.Host

	solo     *solo.Solo
	daily    *daily.Daily
	puzzles  *puzzles.Puzzles
	versus   *versus.Versus
	mazes    *mazes.Mazes
	workshop *workshop.Workshop
	records  *records.Records
	home     *home.Home

	quitQuestion quitQuestion
}

// Go takes the player to a route.
func (r *router) Go(to route.Route) {
	if r.ui.Kiosk && route.IsForOwner(to) {
		return
	}
	switch to := to.(type) {
	case route.NewGame, route.PlayPuzzle, route.Continue:
		r.play(to)
	case route.TestMaze, route.TestPuzzle, route.Practise:
		r.Open(r.host.Play(r.host.Start(to)()))
	case route.PauseMenu:
		r.top().Handle(screen.Event{Kind: screen.Act, Action: control.Menu})
	case route.Watch:
		r.watch(r.host.Watch(to.Game))
	case route.Demo:
		r.watch(r.host.Show(r.solo.Demo))
	case route.OpenFile:
		r.openFile(to.Path)
	case route.Paste:
		r.daily.Paste()
	case route.PastedMaze:
		r.workshop.PlayPasted(to.Draft)
	case route.Quit:
		r.quit()

	case route.Settings:
		r.Open(options.New(r.ui, r.host.Settings, options.GameTab))
	case route.EnterCode:
		r.Open(r.daily.CodeEntry())
	case route.MakeYourOwn:
		r.Open(r.workshop.MakeYourOwn())
	case route.Edit:
		r.Open(r.workshop.Edit(to.File))

	case route.Languages:
		r.Open(options.New(r.ui, r.host.Settings, options.LanguageTab))
	case route.Records:
		r.Open(r.records.Screen())

	case route.Home:
		r.closeAll()
		r.ui.Notices.Dismiss()
	case route.ChooseMode:
		r.closeAll()
		r.chooseMode(to.Mode)
	case route.ChoosePuzzle:
		r.closeAll()
		r.Open(r.puzzles.Picker())
	case route.Calendar:
		r.closeAll()
		r.Open(r.daily.Calendar())
	}
}

// play begins the game of a route. The game before it leaves first, so that it is saved before the next is read.
func (r *router) play(to route.Route) {
	start := r.host.Start(to)
	r.closeGames()
	r.Open(r.host.Play(start()))
}

// chooseMode begins a game, or first asks for what the mode needs.
func (r *router) chooseMode(mode match.Mode) {
	switch mode.Kind().Needs {
	case match.NeedsLevel:
		r.Open(r.mazes.Picker(r.workshop.Folder()))
	case match.NeedsSeats:
		r.Open(r.versus.Lobby(mode))
	case match.NeedsVariant:
		r.Open(r.solo.ArcadePage())
	default:
		r.Go(route.NewGame{Setup: match.Setup{Mode: mode}})
	}
}

// watch opens a replay or the demo in place of any other. The screens that led to it wait below.
func (r *router) watch(viewer screen.Screen) {
	if r.Game().Watched {
		r.Resume()
		r.Back()
	}
	r.Open(viewer)
}

// openFile shows a replay, or plays a maze or a puzzle.
func (r *router) openFile(path string) {
	ui := r.ui
	file, err := store.ReadGameFile(path)
	switch {
	case err != nil && ui.Kiosk: // The error names a path.
		ui.Tell(ui.T("Not opened"), ui.T("Snake cannot read this replay."))
	case err != nil:
		ui.Tell(ui.T("Not opened"), ui.T("Snake cannot read that file as a replay, a maze or a puzzle."), err.Error())
	default:
		r.Go(RouteTo(file))
	}
}

// RouteTo leads to what a file holds.
func RouteTo(file store.GameFile) route.Route {
	switch {
	case file.Replay != nil:
		return route.Watch{Game: file.Replay}
	case file.PuzzleGame != nil:
		return route.Watch{Game: *file.PuzzleGame}
	case file.Puzzle != nil:
		return route.PlayPuzzle{Puzzle: file.Puzzle}
	}
	return route.NewGame{Setup: match.Setup{Mode: match.Maze, Level: file.Level}}
}
