package daily

import (
	"errors"
	"strings"

	"snake/internal/game/route"
	"snake/internal/game/words"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/view/menu"
)

// Paste opens the maze or the challenge that is on the clipboard, or tells why there is none.
// A kiosk's clipboard is its owner's, so a visitor cannot paste.
func (d *Daily) Paste() {
	if !d.UI.Kiosk {
		d.openPasted(d.UI.Paste())
	}
}

func (d *Daily) openPasted(text string) {
	ui := d.UI
	// A maze is tried first, because its name or its comments may hold a date or a code.
	draft, mazeErr := maze.ReadPasted(text, ui.T("Pasted maze"))
	if mazeErr == nil {
		ui.Nav.Go(route.PastedMaze{Draft: draft})
		return
	}
	setup, err := challenge.Parse(text)
	if err == nil {
		ui.OpenMenu(menu.Fixed(d.challengePage(challenge.AsDaily(setup, ui.Now()))))
		return
	}
	notes := []string{explain(err, ui.Words)}
	var fault maze.Fault
	if mayBeDrawing(text) && errors.As(mazeErr, &fault) {
		notes = append(notes, fault.In(ui.Catalogue))
	}
	ui.Tell(ui.T("Not pasted"), notes...)
}

// mayBeDrawing reports whether a text has walls and several lines, so that the player most likely meant a maze.
func mayBeDrawing(text string) bool {
	return strings.Contains(text, "##") && strings.Contains(strings.TrimSpace(text), "\n")
}

// challengePage explains a game that its player did not choose.
func (d *Daily) challengePage(setup match.Setup) menu.Page {
	ui := d.UI
	page := menu.Page{Title: ui.T("Challenge")}
	if setup.Day != "" {
		page.Title = ui.F("Daily game, %s", setup.Day)
	}
	if setup.Friend.Known {
		page.Rows = append(page.Rows, menu.GoodNews(ui.F("Your friend scored %d.", setup.Friend.Score)))
	}
	page.Rows = append(page.Rows,
		menu.Item(ui.T("Play"), challenge.Code(setup), func() { ui.Nav.Go(route.NewGame{Setup: setup}) }),
		menu.Note(d.boardAndPace(setup)),
	)
	for _, twist := range setup.Variant.Twists.List() {
		picture := ui.Looks.SketchOn(match.Arcade, ui.Looks.Ground(setup), twist.Sketch)
		page.Rows = append(page.Rows, menu.Legend(ui.T(twist.Title), ui.T(twist.Blurb), picture))
	}
	page.Rows = append(page.Rows, ui.BackRow())
	return page
}

// boardAndPace is as in "Small board, 3 apples, 6 steps/s".
func (d *Daily) boardAndPace(setup match.Setup) string {
	board := setup.Variant.BoardAndApples(d.UI.Catalogue)
	if setup.IsTurnBasedFor(d.Settings.TurnBased) {
		return d.UI.F("%s, turn-based", board)
	}
	return d.UI.F("%s, %d steps/s", board, setup.Speed)
}

// explain tells what is wrong with a code, or with a pasted text.
func explain(err error, texts *words.Words) string {
	switch {
	case errors.Is(err, challenge.ErrMistyped):
		return texts.T("That code is mistyped. Check each character.")
	case errors.Is(err, challenge.ErrNewer):
		return texts.T("That code is from a newer Snake. Update to play it.")
	case errors.Is(err, challenge.ErrNoCode):
		return texts.T("There is no challenge or maze on the clipboard. Copy a code, a date, a result or a maze.")
	}
	return texts.T("There is no such date.")
}
