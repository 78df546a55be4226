package game

import (
	"snake/internal/game/lobby"
	"snake/internal/game/pages"
	"snake/internal/game/play"
	"snake/internal/game/route"
	"snake/internal/game/screen"
	"snake/internal/game/workshop"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
)

// router implements screen.Navigator. It is the only place that knows all the packages of screens.
type router struct {
	stack
	ui       *screen.UI
	settings *profile.Settings
	games    *play.Games
	pages    *pages.Pages
	workshop *workshop.Workshop

	quitQuestion quitQuestion
}

// Go takes the player to a route.
func (r *router) Go(to route.Route) {
	switch to := to.(type) {
	case route.NewGame:
		r.newGame(to)
	case route.Preview:
		r.leaveOwnGame()
		r.setOwnGame(r.games.New(to.Setup))
	case route.Continue:
		r.closeAll()
		r.leaveOwnGame()
		r.setOwnGame(r.games.Continue(to.Game))
	case route.Resume:
		r.closeDownTo(r.gameScreen())
	case route.TestPlay:
		r.Open(r.games.Test(to.Level))
	case route.Watch:
		r.closeAll()
		r.Open(r.games.Watch(to.Replay))
	case route.Demo:
		r.closeAll()
		r.Open(r.games.Demo())
	case route.MainMenu:
		r.tellGame(screen.Pause)
		r.ui.Notices.Dismiss()
		r.ui.OpenMenu(r.pages.Main(to.GameRows))
	case route.ChooseMode:
		r.chooseMode(to.Mode)
	case route.MakeYourOwn:
		r.Open(r.workshop.OwnMazes())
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

// chooseMode begins a game, or first asks for what the mode needs.
func (r *router) chooseMode(mode match.Mode) {
	switch mode.Kind().Needs {
	case match.NeedsLevel:
		r.Open(r.workshop.Picker())
	case match.NeedsSeats:
		r.Open(lobby.New(r.ui, r.settings, mode))
	case match.NeedsVariant:
		r.ui.OpenMenu(r.pages.Arcade())
	default:
		r.Go(route.NewGame{Setup: match.Setup{Mode: mode}})
	}
}
