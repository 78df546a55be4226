package game

import (
	"fmt"

	"snake/internal/modes/match"
	"snake/internal/player/replay"
	"snake/internal/view/menu"
)

// offer is what Enter does on a board that waits for its first move.
type offer struct {
	text   string // empty if there is none
	accept func()
}

// offer is an unfinished game of the same mode. On the opening screen it is any
// unfinished game, or else the mode last played.
func (p *playing) offer() offer {
	games := p.shelf.GamesOf(p.game.Mode)
	if p.opening {
		games = p.shelf.Games()
	}
	button, last := p.devices.confirmName(), p.lastMode.Kind()
	if p.devices.pointing {
		button = p.T("Tap here")
	}
	switch {
	case p.game.hasRivals(): // for whom Enter starts the countdown
	case len(games) > 0:
		return offer{p.F("%s: continue %s", button, p.describe(games[0])), func() { p.director.resume(games[0]) }}
	case p.opening && last.Playable() && last.Mode != p.game.Mode:
		return offer{p.F("%s: play %s", button, p.T(last.Title)), func() { playAsLast(p.shared, p.director, last) }}
	}
	return offer{accept: func() {}}
}

// playAsLast skips Arcade's page, so that the last choice is one key away.
func playAsLast(s *shared, d director, kind match.Kind) {
	if kind.Needs == match.NeedsVariant {
		begin(d, match.Setup{Mode: kind.Mode})
	} else {
		chooseMode(s, d, kind)
	}
}

func (s *shared) describe(game replay.Saved) string {
	return fmt.Sprintf("%s, %s", s.T(game.Mode.Kind().Title), s.standing(game))
}

func (s *shared) standing(game replay.Saved) string {
	if !game.Mode.Kind().Ranked() {
		return match.Tally(game.Scores)
	}
	return s.F("score %d", game.Scores[0])
}

// continueRows is the main menu's way to the unfinished games, if there are any.
func continueRows(s *shared, d director) []menu.Row {
	switch games := s.shelf.Games(); len(games) {
	case 0:
		return nil
	case 1:
		return []menu.Row{menu.Item(s.T("Continue"), s.describe(games[0]), func() { d.resume(games[0]) })}
	}
	return []menu.Row{link(s.T("Continue"), s, d, continuePage)}
}

func continuePage(s *shared, d director) menu.Source {
	return func() menu.Page {
		var rows []menu.Row
		for _, game := range s.shelf.Games() {
			rows = append(rows, menu.Item(s.T(game.Mode.Kind().Title), s.standing(game), func() { d.resume(game) }))
		}
		return menu.Page{Title: s.T("Continue"), Rows: append(rows, s.backItem(d))}
	}
}
