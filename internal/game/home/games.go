package home

import (
	"snake/internal/game/route"
	"snake/internal/game/words"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/view/kit"
)

func (s *homeScreen) tiles() []tile {
	return []tile{s.todayTile(), s.puzzlesTile(), s.mazesTile(), s.arcadeTile(), s.versusTile(), s.classicTile()}
}

func (s *homeScreen) todayTile() tile {
	ui := s.UI
	today := ui.Now()
	setup := challenge.Daily(today)
	standing := words.Join(ui.TwistsSummary(setup.Variant.Twists), ui.T("Not played yet"))
	if best := max(s.Records.DailyBest(today, false), s.Records.DailyBest(today, true)); best > 0 {
		standing = words.Join(ui.MedalName(s.Records.DailyMedal(today)), ui.F("Best %d", best))
	}
	if days := s.Records.Streak(today); days > 0 {
		standing = words.Join(standing, ui.Streak(days))
	}
	return tile{
		title: ui.T("Today"), detail: standing, picture: s.todayPicture(setup),
		open:   s.goTo(route.NewGame{Setup: setup}),
		second: kit.Action{Verb: ui.T("Calendar"), Do: s.goTo(route.Calendar{})},
	}
}

func (s *homeScreen) puzzlesTile() tile {
	return tile{
		title: s.UI.T("Puzzles"), detail: s.Chapters.Progress(), picture: s.picture(puzzleScenery()),
		open: s.goTo(route.ChoosePuzzle{}),
	}
}

func (s *homeScreen) mazesTile() tile {
	ui := s.UI
	progress := s.Campaign.Progress()
	if golds := s.golds(); golds > 0 {
		progress = words.Join(progress, ui.N("%d gold medal", "%d gold medals", golds))
	}
	return tile{
		title: ui.T("Mazes"), detail: progress, picture: s.picture(mazeScenery()),
		open: s.goTo(route.ChooseMode{Mode: match.Maze}),
	}
}

func (h *Home) countGolds() int { return h.Campaign.CountMedals(trial.Gold) }

func (s *homeScreen) arcadeTile() tile {
	ui := s.UI
	setup := match.Setup{Mode: match.Arcade, Variant: s.Settings.Arcade}
	return tile{
		title: ui.T("Arcade"), picture: s.picture(arcadeScenery()),
		detail: words.Join(ui.TwistsSummary(setup.Variant.Twists), s.best(setup)),
		open:   s.goTo(route.NewGame{Setup: setup}),
		second: kit.Action{Verb: ui.T("Twists"), Do: s.goTo(route.ChooseMode{Mode: match.Arcade})},
	}
}

func (s *homeScreen) versusTile() tile {
	return tile{
		title: s.UI.T("Versus"), detail: s.UI.T("Two to four, or all together"), picture: s.picture(versusScenery()),
		open: s.goTo(route.ChooseMode{Mode: match.Versus}),
	}
}

func (s *homeScreen) classicTile() tile {
	setup := match.Setup{Mode: match.Classic}
	detail := s.best(setup)
	if detail == "" {
		detail = s.UI.T("The game with no end")
	}
	return tile{
		title: s.UI.T("Classic"), detail: detail, picture: s.picture(classicScenery()),
		open: s.goTo(route.NewGame{Setup: setup}), second: s.otherGridModes(),
	}
}

// otherGridModes leads to the modes whose board fills the window as Classic's does. A single one begins at once.
func (h *Home) otherGridModes() kit.Action {
	ui := h.UI
	var entries []kit.Node
	var only kit.Action
	for _, kind := range match.Kinds() {
		if kind.Needs == match.NeedsGrid && kind.Mode != match.Classic {
			only = kit.Action{Verb: ui.T(kind.Title), Do: h.goTo(route.ChooseMode{Mode: kind.Mode})}
			entries = append(entries, kit.Entry(only.Verb, ui.T(kind.Blurb), only.Do))
		}
	}
	if len(entries) <= 1 {
		return only
	}
	page := func() kit.Page { return kit.Page{Title: ui.T("More"), Body: kit.Column(entries...)} }
	return kit.Action{Verb: ui.T("More"), Do: func() { ui.OpenPage(page) }}
}

// best names the score that a new game would have to beat. It is empty if there is none.
func (h *Home) best(setup match.Setup) string {
	setup.Speed = h.Settings.TableSpeed()
	best := h.Records.High(profile.TableOf(setup))
	if best == 0 {
		return ""
	}
	return h.UI.F("Best %d", best)
}
