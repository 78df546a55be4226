package pages

import (
	"errors"

	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/effect"
	"snake/internal/view/menu"
)

func (p *Pages) dailyRow() menu.Row {
	ui := p.UI
	today := ui.Now()
	best := p.Records.DailyBest(today, p.Settings.TurnBased)
	streak := p.Records.Streak(today)
	picture := ui.Looks.Sketch(match.Arcade, []string{
		".......",
		".a.a.$.",
		".......",
		"v..>>E.",
		">>>^...",
	})
	open := func() { ui.OpenMenu(p.todaysGame) }
	return menu.Item(ui.T("Daily game"), ui.DailyStanding(best, streak), open).With(picture)
}

// todaysGame is made afresh each time, so that a page left open over midnight gives the new day's game.
func (p *Pages) todaysGame() menu.Page { return p.challenge(challenge.Daily(p.UI.Now())) }

// challenge explains a game that its player did not choose.
func (p *Pages) challenge(setup match.Setup) menu.Page {
	ui := p.UI
	page := menu.Page{Title: ui.T("Challenge"), Rows: []menu.Row{
		menu.Item(ui.T("Play"), challenge.Code(setup), func() { ui.Nav.Go(route.NewGame{Setup: setup}) }),
		menu.Note(ui.F("%s, %d steps/s", setup.Variant.BoardAndApples(ui.Catalogue), setup.Speed)),
	}}
	if setup.Day != "" {
		page.Title = ui.F("Daily game, %s", setup.Day)
	}
	for _, twist := range setup.Variant.Twists.List() {
		picture := ui.Looks.Sketch(match.Arcade, twist.Sketch)
		page.Rows = append(page.Rows, menu.Legend(ui.T(twist.Title), ui.T(twist.Blurb), picture))
	}
	page.Rows = append(page.Rows, ui.BackRow())
	return page
}

func (p *Pages) pasteRow() menu.Row {
	return menu.Item(p.UI.T("Paste a code"), p.UI.Devices.Wording(p.UI.T("Ctrl+V"), ""), p.PasteChallenge)
}

// PasteChallenge opens the page of the challenge that is on the clipboard, or tells why there is none.
func (p *Pages) PasteChallenge() {
	ui := p.UI
	ui.Effects.Add(effect.Paste{Then: func(text string) {
		setup, err := challenge.Parse(text)
		if err != nil {
			ui.Tell(ui.T("Challenge"), p.pasteError(err))
			return
		}
		ui.OpenMenu(menu.Fixed(p.challenge(setup)))
	}})
}

func (p *Pages) pasteError(err error) string {
	ui := p.UI
	switch {
	case errors.Is(err, challenge.ErrMistyped):
		return ui.T("That code is mistyped. Check each character.")
	case errors.Is(err, challenge.ErrNewer):
		return ui.T("That code is from a newer Snake. Update to play it.")
	case errors.Is(err, challenge.ErrNoCode):
		return ui.T("There is no challenge on the clipboard. Copy a code, a date such as 2026-12-25, " +
			"or a friend's whole result.")
	}
	return ui.T("There is no such date.")
}
