package play

import (
	"fmt"
	"slices"

	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
)

// offer is where Enter leads from a board that waits for its first move. Its zero value is no offer.
type offer struct {
	text  string
	route route.Route
}

// offer is a game that can be continued. On the opening screen, with none, it is the mode that was played last.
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
	}
	return offer{}
}

// gamesToOffer lists every waiting game on the opening screen, where the player has chosen nothing yet.
// On any other board it lists only runs of the very game that the player has chosen.
func (s *Screen) gamesToOffer() []replay.Saved {
	if s.opening {
		return s.games.Waiting.Games()
	}
	hasOtherOptions := func(game replay.Saved) bool { return game.Variant != s.board.Variant }
	return slices.DeleteFunc(s.games.Waiting.GamesLike(s.board.Setup), hasOtherOptions)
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
func (s *Screen) describe(game replay.Saved) string {
	title := s.games.Campaign.GameTitle(game.Setup, s.ui.Words)
	return fmt.Sprintf("%s, %s", title, s.ui.ScoreText(game.Mode, game.Scores))
}

// continueRows is the main menu's way to the unfinished games, if there are any.
func (s *Screen) continueRows() []menu.Row {
	ui := s.ui
	games := s.games.Waiting.Games()
	switch len(games) {
	case 0:
		return nil
	case 1:
		resume := func() { ui.Nav.Go(route.Continue{Game: games[0]}) }
		return []menu.Row{menu.Item(ui.T("Continue"), s.describe(games[0]), resume)}
	}
	return []menu.Row{menu.Link(ui.T("Continue"), func() { ui.OpenMenu(s.continuePage) })}
}

func (s *Screen) continuePage() menu.Page {
	ui := s.ui
	var rows []menu.Row
	for _, game := range s.games.Waiting.Games() {
		resume := func() { ui.Nav.Go(route.Continue{Game: game}) }
		title := s.games.Campaign.GameTitle(game.Setup, ui.Words)
		rows = append(rows, menu.Item(title, ui.ScoreText(game.Mode, game.Scores), resume))
	}
	return menu.Page{Title: ui.T("Continue"), Rows: append(rows, ui.BackRow())}
}
