package play

import (
	"fmt"
	"slices"

	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
)

// offer is where Enter leads from a board that waits for its first move. Its zero value is no offer.
type offer struct {
	text  string
	route route.Route
}

// offer is a game that can be continued. On the opening screen, with none, it is the mode that was
// played last, or else Home.
func (s *Screen) offer() offer {
	// For rivals, Enter starts the countdown.
	if s.board.hasRivals() || s.isTest() {
		return offer{}
	}
	ui := s.ui
	button := ui.Devices.ConfirmName()
	if ui.Devices.Pointing {
		button = ui.T("Tap here")
	}
	games := s.gamesToOffer()
	last := s.games.LastMode.Kind()
	switch {
	case len(games) > 0:
		return offer{ui.F("%s: continue %s", button, s.describe(games[0])), route.Continue{Game: games[0]}}
	case s.opening && last.Playable() && last.Mode != s.board.Mode:
		return offer{ui.F("%s: play %s", button, ui.T(last.Title)), routeToPlay(last)}
	case s.opening && ui.Devices.Pointing:
		return offer{ui.F("%s: Home, with more games", button), route.Home{}}
	case s.opening:
		return offer{text: ui.F("%s: Home, with more games", ui.Devices.MenuName())}
	}
	return offer{}
}

// gamesToOffer lists every saved match on the opening screen, where the player has chosen nothing yet.
// On any other board it lists only runs of the very game that the player has chosen.
func (s *Screen) gamesToOffer() []replay.SavedGame {
	games := s.games.SavedGames.All()
	if !s.opening {
		games = s.games.SavedGames.InSlot(replay.SlotOf(s.board.Setup))
	}
	return slices.DeleteFunc(games, func(saved replay.SavedGame) bool {
		game, isMatch := saved.Game.(*replay.Replay)
		return !isMatch || s.board.Friend.Known && game.Friend != s.board.Friend
	})
}

func (s *Screen) acceptOffer() {
	if to := s.offer().route; to != nil {
		s.ui.Nav.Go(to)
	}
}

// routeToPlay skips Arcade's page of options, so that the last choice of options is one key away.
func routeToPlay(kind match.Kind) route.Route {
	if kind.Needs == match.NeedsVariant {
		return route.NewGame{Setup: match.Setup{Mode: kind.Mode}}
	}
	return route.ChooseMode{Mode: kind.Mode}
}

// describe names a saved game and its score, as in "Walls, score 12".
func (s *Screen) describe(saved replay.SavedGame) string {
	game := saved.Game.(*replay.Replay)
	title := s.games.Campaign.GameTitle(game.Setup, s.ui.Words)
	return fmt.Sprintf("%s, %s", title, s.ui.ScoreText(game.Mode, game.Scores))
}
