package game

import (
	"snake/internal/game/daily"
	"snake/internal/game/home"
	"snake/internal/game/lobby"
	"snake/internal/game/pages"
	"snake/internal/game/play"
	"snake/internal/game/puzzles"
	"snake/internal/game/records"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/workshop"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
	"snake/internal/player/store"
)

// router implements screen.Navigator. It is the only place that knows all the packages of screens.
type router struct {
	stack
	ui       *screen.UI
	settings *profile.Settings
	games    *play.Games
	daily    *daily.Daily
	pages    *pages.Pages
	puzzles  *puzzles.Puzzles
	records  *records.Pages
	newHome  func() *home.Home
	workshop *workshop.Workshop

	quitQuestion quitQuestion
}

// Go takes the player to a route.
func (r *router) Go(to route.Route) {
	if r.ui.Kiosk && route.IsForOwner(to) {
		return
	}
	switch to := to.(type) {
	case route.NewGame:
		r.newGame(to)
	case route.Preview:
		r.leaveOwnGame()
		r.setOwnGame(r.games.New(to.Setup))
	case route.Continue:
		r.continueGame(to.Game)
	case route.Resume:
		r.closeDownTo(r.gameScreen())
	case route.TestPlay:
		r.Open(r.games.Test(to.Level))
	case route.Watch:
		r.watch(r.games.Watch(to.Replay))
	case route.Demo:
		r.watch(r.games.Demo())
	case route.ChoosePuzzle:
		r.Open(r.puzzles.Picker(to.At))
	case route.PlayPuzzle:
		r.playPuzzle(to)
	case route.TestPuzzle:
		r.Open(r.puzzles.Test(to.Puzzle))
	case route.WatchSolve:
		r.watch(r.puzzles.Watch(to.Game))
	case route.PuzzleRecords:
		r.ui.OpenMenu(r.puzzles.RecordsPage())
	case route.OpenFile:
		r.openFile(to.Path)
	case route.Home:
		r.goHome()
	case route.Settings:
		r.ui.OpenMenu(r.pages.SettingsPage())
	case route.Languages:
		r.ui.OpenMenu(r.pages.Languages)
	case route.Records:
		r.ui.OpenMenu(r.records.Overview())
	case route.Replays:
		r.ui.OpenMenu(r.records.Replays())
	case route.SavedGames:
		r.ui.OpenMenu(r.records.Others)
	case route.ClassicGames:
		r.ui.OpenMenu(r.pages.ClassicGames())
	case route.PauseMenu:
		r.tellGame(screen.Pause)
		r.ui.Notices.Dismiss()
		r.ui.OpenMenu(r.pages.Pause(to))
	case route.ChooseMode:
		r.chooseMode(to.Mode)
	case route.Daily:
		r.Open(r.daily.Calendar())
	case route.EnterCode:
		r.Open(r.daily.CodeEntry())
	case route.Paste:
		r.daily.Paste()
	case route.MakeYourOwn:
		r.Open(r.workshop.MakeYourOwn())
	case route.PastedMaze:
		r.workshop.PlayPasted(to.Draft)
	case route.CampaignEnd:
		r.ui.OpenMenu(r.pages.CampaignEnd())
	case route.Message:
		r.tellGame(screen.Pause)
		r.ui.OpenMenu(r.pages.Message(to.Title, to.Notes))
	case route.Quit:
		r.quit()
	}
}

func (r *router) newGame(to route.NewGame) {
	r.closeAll()
	r.leaveOwnGame()
	game := r.games.New(to.Setup)
	r.setOwnGame(game)
	if to.Start {
		game.Start()
	}
}

func (r *router) continueGame(saved replay.SavedGame) {
	r.closeAll()
	r.leaveOwnGame()
	switch saved.Game.(type) {
	case replay.PuzzleGame:
		r.setOwnGame(r.puzzles.Continue(saved))
	default:
		r.setOwnGame(r.games.Continue(saved))
	}
}

func (r *router) playPuzzle(to route.PlayPuzzle) {
	r.closeAll()
	r.leaveOwnGame()
	r.setOwnGame(r.puzzles.Play(to.Puzzle))
}

// chooseMode begins a game, or first asks for what the mode needs.
func (r *router) chooseMode(mode match.Mode) {
	switch mode.Kind().Needs {
	case match.NeedsLevel:
		r.Open(r.workshop.Mazes())
	case match.NeedsSeats:
		r.Open(lobby.New(r.ui, r.settings, mode))
	case match.NeedsVariant:
		r.ui.OpenMenu(r.pages.Arcade())
	default:
		r.Go(route.NewGame{Setup: match.Setup{Mode: mode}})
	}
}

// watch opens a replay or the demo in place of any other. The menus that led to it wait below.
func (r *router) watch(viewer screen.Screen) {
	if r.Game().Watched {
		r.closeDownTo(r.gameScreen())
		r.Back()
	}
	r.tellGame(screen.Pause)
	r.Open(viewer)
}

func (r *router) goHome() {
	r.closeDownTo(r.screens[0])
	r.tellGame(screen.Pause)
	r.ui.Notices.Dismiss()
	h := r.newHome()
	h.CanClose = true
	r.Open(h)
}

// openFile shows a replay, or plays a maze or a puzzle. The present game is paused while the file is read.
func (r *router) openFile(path string) {
	ui := r.ui
	r.tellGame(screen.Pause)
	file, err := store.ReadGameFile(path)
	switch {
	case err != nil && ui.Kiosk: // The error names a path.
		ui.Tell(ui.T("Not opened"), ui.T("Snake cannot read this replay."))
	case err != nil:
		summary := ui.T("Snake cannot read that file as a replay, a maze or a puzzle.")
		ui.Tell(ui.T("Not opened"), summary, err.Error())
	case file.Replay != nil:
		ui.Nav.Go(route.Watch{Replay: file.Replay})
	case file.PuzzleGame != nil:
		ui.Nav.Go(route.WatchSolve{Game: *file.PuzzleGame})
	case file.Puzzle != nil:
		ui.Nav.Go(route.PlayPuzzle{Puzzle: file.Puzzle})
	default:
		ui.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Maze, Level: file.Level}})
	}
}
