package game

import (
	"errors"
	"time"

	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/view/menu"
)

func dailyItem(s *shared, d director) menu.Row {
	today := s.now()
	setup := challenge.Daily(today)
	picture := s.picture(match.Arcade, []string{
		".......",
		".a.a.$.",
		".......",
		"v..>>E.",
		">>>^...",
	})
	open := func() { d.openPage(challengePage(s, d, setup)) }
	return menu.Item(s.T("Daily game"), dailyStanding(s, today), open).With(picture)
}

// dailyStanding is the day's best and the streak.
func dailyStanding(s *shared, today time.Time) string {
	switch best, streak := challenge.Best(&s.records.Book, today, s.settings.TurnBased), challenge.Streak(&s.records.Book, today); {
	case streak == 0:
		return s.T("a new one each day, the same for all")
	case best == 0:
		return s.N("Play today to keep your %d-day streak.", "Play today to keep your %d-day streak.", streak)
	default:
		return s.N("A %d-day streak. Today's best is %d.", "A %d-day streak. Today's best is %d.", streak, best)
	}
}

// challengePage explains a game that its player did not choose.
func challengePage(s *shared, d director, setup match.Setup) menu.Source {
	page := menu.Page{Title: s.T("Challenge"), Rows: []menu.Row{
		menu.Item(s.T("Play"), challenge.Code(setup), func() { begin(d, setup) }),
		menu.Note(s.F("%s, %d steps/s", setup.Variant.BoardAndApples(s.Catalogue), setup.Speed)),
	}}
	if setup.Day != "" {
		page.Title = s.F("Daily game, %s", setup.Day)
	}
	for _, twist := range setup.Variant.Twists.List() {
		page.Rows = append(page.Rows, menu.Legend(s.T(twist.Title), s.T(twist.Blurb), s.picture(match.Arcade, twist.Sketch)))
	}
	page.Rows = append(page.Rows, s.backItem(d))
	return func() menu.Page { return page }
}

func pasteItem(s *shared, d director) menu.Row {
	return menu.Item(s.T("Paste a code"), s.devices.wording(s.T("Ctrl+V"), ""), func() { pasteChallenge(s, d) })
}

func pasteChallenge(s *shared, d director) {
	s.effects.Add(effect.Paste{Then: func(text string) {
		setup, err := challenge.Parse(text)
		if err != nil {
			s.tell(d, s.T("Challenge"), s.pasteFault(err))
			return
		}
		d.openPage(challengePage(s, d, setup))
	}})
}

func (s *shared) pasteFault(err error) string {
	switch {
	case errors.Is(err, challenge.ErrMistyped):
		return s.T("That code is mistyped. Check each character.")
	case errors.Is(err, challenge.ErrNewer):
		return s.T("That code is from a newer Snake. Update to play it.")
	case errors.Is(err, challenge.ErrNoCode):
		return s.T("There is no challenge on the clipboard. Copy a code, a date such as 2026-12-25, or a friend's whole result.")
	}
	return s.T("There is no such date.")
}

// copyItem shows an Arcade game's code, and copies it with the result so far.
func (p *playing) copyItem() menu.Row {
	label := p.T("Copy result")
	if p.copied {
		label = p.T("Copied")
	}
	return menu.Item(label, challenge.Code(p.game.Setup), func() {
		p.effects.Add(effect.Copy{Text: challenge.Result(p.game.Match), Then: func(err error) {
			p.copied = err == nil
			if err != nil {
				p.tell(p.director, p.T("Not copied"), err.Error())
			}
		}})
	})
}
