package home

import (
	"slices"
	"strings"

	"snake/internal/game/route"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/player/profile"
	"snake/internal/player/replay"
)

// items lists everything on the screen, in the order of the list that a small window shows.
// It is made afresh whenever it is needed, so that it cannot fall out of date.
func (h *Home) items() []item {
	ui := h.ui
	button := func(title string, to route.Route) item { return item{kind: buttonItem, title: title, open: to} }
	items := append(h.continueItems(),
		h.todayTile(),
		h.puzzlesTile(),
		h.mazesTile(),
		h.arcadeTile(),
		h.versusTile(),
		h.classicTile(),
		item{kind: languageItem, title: ui.T("Language"), open: route.Languages{}},
		button(ui.T("Records"), route.Records{}),
		button(ui.T("Replays"), route.Replays{}),
		button(ui.T("Make your own"), route.MakeYourOwn{}),
		button(ui.T("Settings"), route.Settings{}),
		button(ui.T("Quit"), route.Quit{}),
	)
	return slices.DeleteFunc(items, func(it item) bool { return ui.Kiosk && route.IsForOwner(it.open) })
}

// continueItems offers the game that is below Home, or else the game that was played last.
func (h *Home) continueItems() []item {
	ui := h.ui
	others := h.saved.All()
	if len(others) == 0 {
		return nil
	}
	offer := item{kind: continueItem, title: ui.T("Continue"), detail: h.describeSaved(others[0])}
	offer.open = route.Continue{Game: others[0]}
	others = others[1:]
	if len(others) > 0 {
		offer.optionsLabel = ui.T("Others")
		offer.options = route.SavedGames{}
	}
	return []item{offer}
}

func (h *Home) describeSaved(saved replay.SavedGame) string {
	switch game := saved.Game.(type) {
	case *replay.Replay:
		return h.describe(game.Setup, game.Scores)
	case replay.PuzzleGame:
		return join(h.chapters.Title(game.Puzzle(), h.ui.Words), h.ui.Moves(game.MoveCount()))
	}
	return ""
}

func (h *Home) describe(setup match.Setup, scores []int) string {
	return join(h.campaign.GameTitle(setup, h.ui.Words), h.ui.ScoreText(setup.Mode, scores))
}

// join puts the parts of a tile's line together, and leaves out those that are empty.
func join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (h *Home) todayTile() item {
	ui := h.ui
	today := ui.Now()
	standing := ui.T("Not played yet")
	if best := max(h.records.DailyBest(today, false), h.records.DailyBest(today, true)); best > 0 {
		standing = ui.F("Best %d", best)
	}
	var streak string
	if days := h.records.Streak(today); days > 0 {
		streak = ui.Streak(days)
	}
	medal := ui.MedalName(h.records.DailyMedal(today))
	return item{
		kind: tileItem, title: ui.T("Today"), detail: join(medal, standing, streak), scenery: todayScenery,
		open:         route.NewGame{Setup: challenge.Daily(today)},
		optionsLabel: ui.T("Calendar"),
		options:      route.Calendar{},
	}
}

func (h *Home) puzzlesTile() item {
	return item{
		kind: tileItem, title: h.ui.T("Puzzles"), detail: h.chapters.Progress(h.ui.Words), scenery: puzzleScenery,
		open: route.ChoosePuzzle{},
	}
}

func (h *Home) mazesTile() item {
	ui := h.ui
	var golds string
	if h.golds > 0 {
		golds = ui.N("%d gold medal", "%d gold medals", h.golds)
	}
	cleared := ui.F("%d of %d", h.campaign.Cleared(), len(h.campaign.Levels()))
	return item{
		kind: tileItem, title: ui.T("Mazes"), detail: join(cleared, golds), scenery: mazeScenery,
		open: route.ChooseMode{Mode: match.Maze},
	}
}

func (h *Home) arcadeTile() item {
	ui := h.ui
	setup := match.Setup{Mode: match.Arcade, Variant: h.settings.Arcade}
	var best string
	if high := h.highScore(setup); high > 0 {
		best = ui.F("Best %d", high)
	}
	return item{
		kind: tileItem, title: ui.T("Arcade"), scenery: arcadeScenery,
		detail:       join(ui.TwistsSummary(setup.Variant.Twists), best),
		open:         route.NewGame{Setup: setup},
		optionsLabel: ui.T("Twists"),
		options:      route.ChooseMode{Mode: match.Arcade},
	}
}

func (h *Home) versusTile() item {
	return item{
		kind: tileItem, title: h.ui.T("Versus"), detail: h.ui.T("Two to four, or all together"), scenery: versusScenery,
		open: route.ChooseMode{Mode: match.Versus},
	}
}

func (h *Home) classicTile() item {
	ui := h.ui
	setup := match.Setup{Mode: match.Classic}
	detail := ui.T("The game with no end")
	if high := h.highScore(setup); high > 0 {
		detail = ui.F("High score %d", high)
	}
	return item{
		kind: tileItem, title: ui.T("Classic"), detail: detail, scenery: classicScenery,
		open:         route.NewGame{Setup: setup},
		optionsLabel: ui.T("Walls"),
		options:      route.NewGame{Setup: match.Setup{Mode: match.Walls}},
	}
}

// highScore is the record that a new game would have to beat.
func (h *Home) highScore(setup match.Setup) int {
	setup.Speed = h.settings.TableSpeed()
	return h.records.High(profile.TableOf(setup))
}
