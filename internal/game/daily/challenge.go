package daily

import (
	"errors"
	"strings"

	"snake/internal/game/route"
	"snake/internal/game/words"
	"snake/internal/modes/challenge"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/view/kit"
	"snake/internal/view/scene"
	"snake/internal/world"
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
		setup = challenge.AsDaily(setup, ui.Now())
		ui.OpenPage(func() kit.Page { return d.challengePage(setup) })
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
func (d *Daily) challengePage(setup match.Setup) kit.Page {
	ui := d.UI
	name := ui.TwistsSummary(setup.Variant.Twists)
	if setup.Day != "" {
		name = d.Name(setup)
	}
	friend := kit.Text{Words: ui.F("Your friend scored %d.", setup.Friend.Score), Ink: kit.Accent}
	about := kit.Lines(kit.If(setup.Friend.Known, friend), kit.Label(name), kit.Detail(d.boardAndPace(setup)))
	var legends []kit.Node
	for _, twist := range setup.Variant.Twists.List() {
		legends = append(legends, kit.Legend(ui.T(twist.Title), ui.T(twist.Blurb), d.sketch(setup, twist)))
	}
	return kit.Page{
		Title:  ui.T("Challenge"),
		Corner: kit.Text{Words: challenge.Code(setup), Size: kit.Small, Ink: kit.Quiet, OneLine: true},
		Body:   kit.Column(about, kit.Gallery(legends...)),
		Foot:   kit.Primary(ui.T("Play"), func() { ui.Nav.Go(route.NewGame{Setup: setup}) }),
	}
}

// picturedTwists gives each twist of a game a row, with a picture on the game's ground.
func (d *Daily) picturedTwists(setup match.Setup) kit.Node {
	ui := d.UI
	var rows []kit.Node
	for _, twist := range setup.Variant.Twists.List() {
		picture := kit.Picture{Draw: d.sketch(setup, twist), Width: 8, Height: 3.6, Tallest: 1.5}
		caption := kit.Lines(kit.Label(ui.T(twist.Title)), kit.Detail(ui.T(twist.Blurb)))
		rows = append(rows, kit.Line(picture, kit.Stretch(caption)))
	}
	return kit.Column(rows...)
}

func (d *Daily) sketch(setup match.Setup, twist world.Twist) scene.Picture {
	return d.UI.Looks.SketchOn(match.Arcade, d.Ground(setup), twist.Sketch)
}

// boardAndPace returns text such as "Small board, 3 apples, 6 steps/s".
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
