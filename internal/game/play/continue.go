package play

import (
	"fmt"

	"snake/internal/game/route"
	"snake/internal/game/words"
	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
)

// offer is where Enter leads from a board that waits for its first move. Its zero value is no offer.
type offer struct {
	text  string
	route route.Route
}

// offer is an unfinished game of the same mode. On the opening screen it is any
// unfinished game, or else the mode that was played last.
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
	games := s.games.Waiting.GamesOf(s.board.Mode)
	if s.opening {
		games = s.games.Waiting.Games()
	}
	last := s.games.LastMode.Kind()
	switch {
	case len(games) > 0:
		return offer{ui.F("%s: continue %s", button, describe(games[0], ui.Words)), route.Continue{Game: games[0]}}
	case s.opening && last.Playable() && last.Mode != s.board.Mode:
		return offer{ui.F("%s: play %s", button, ui.T(last.Title)), routeToPlay(last)}
	}
	return offer{}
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

func describe(game replay.Saved, texts *words.Words) string {
	return fmt.Sprintf("%s, %s", texts.T(game.Mode.Kind().Title), scoreOf(game, texts))
}

func scoreOf(game replay.Saved, texts *words.Words) string {
	if !game.Mode.Kind().Ranked() {
		return match.Tally(game.Scores)
	}
	return texts.F("score %d", game.Scores[0])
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
		return []menu.Row{menu.Item(ui.T("Continue"), describe(games[0], ui.Words), resume)}
	}
	return []menu.Row{menu.Link(ui.T("Continue"), func() { ui.OpenMenu(s.continuePage) })}
}

func (s *Screen) continuePage() menu.Page {
	ui := s.ui
	var rows []menu.Row
	for _, game := range s.games.Waiting.Games() {
		resume := func() { ui.Nav.Go(route.Continue{Game: game}) }
		rows = append(rows, menu.Item(ui.T(game.Mode.Kind().Title), scoreOf(game, ui.Words), resume))
	}
	return menu.Page{Title: ui.T("Continue"), Rows: append(rows, ui.BackRow())}
}
