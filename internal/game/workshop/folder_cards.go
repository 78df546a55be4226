package workshop

import (
	"image"
	"strconv"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/game/picker"
	"snake/internal/game/route"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
)

// newCards is the cards before the files, which each begin a drawing.
func (s *folderPage) newCards() []picker.Card {
	ui := s.UI
	if ui.Kiosk {
		return nil
	}
	newMaze := picker.Card{
		Label:   ui.T("New maze"),
		Detail:  ui.T("Draw walls and portals, and play among them."),
		Picture: s.sign(garden.PlusIcon),
		Verb:    ui.C("hint", "draw"),
		Open:    func() { s.editNew(editor.NewMaze(ui.T("My maze"))) },
	}
	newPuzzle := picker.Card{
		Label:   ui.T("New puzzle"),
		Detail:  ui.T("Place fruit, keys and boulders. The game tells you if there is a solution."),
		Picture: s.sign(garden.PlusIcon),
		Verb:    ui.C("hint", "draw"),
		Open:    func() { s.editNew(editor.NewPuzzle(ui.T("My puzzle"))) },
	}
	return []picker.Card{newMaze, newPuzzle}
}

// sign is an icon in place of a card's picture.
func (s *folderPage) sign(icon garden.Icon) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		side := min(area.Dx(), area.Dy()) / 2
		s.UI.Looks.Art.Icon(icon, true)(c, scene.Centred(area, side, side))
	}
}

// fileCard plays a file. One that cannot be played yet goes to the editor.
func (s *folderPage) fileCard(file *ownFile) picker.Card {
	ui := s.UI
	edit := func() { s.edit(file.path) }
	card := picker.Card{Label: file.name(ui), Picture: file.picture, Open: edit}
	switch {
	case file.level != nil:
		card.Detail = ui.N("A maze with %d apple.", "A maze with %d apples.", file.level.Apples)
		card.Score = s.highScore(file.level)
		card.Open = func() { s.playMaze(file.level) }
	case file.puzzle != nil:
		card.Detail = ui.T("A puzzle.")
		if best, solved := s.Records.BestSolve(file.puzzle.ID()); solved {
			card.Detail = ui.N("A puzzle, solved in %d move.", "A puzzle, solved in %d moves.", best.Moves)
			card.Score = strconv.Itoa(best.Moves)
		}
		card.Open = func() { ui.Nav.Go(route.PlayPuzzle{Puzzle: file.puzzle}) }
	default:
		card.Verb = ui.C("hint", "edit")
		card.Locked = ui.Kiosk
	}
	if _, err := s.Drawings.Status(file.path); err != nil {
		s.markFaulty(&card, ui.T("Not saved yet. The game keeps trying."))
	} else if file.fault != nil {
		s.markFaulty(&card, errorText(file.fault, ui.Words))
	}
	if !ui.Kiosk {
		card.Actions = []picker.Action{s.editAction(ui.T("Edit"), ui.C("hint", "edit"), edit), s.deleteAction(file)}
	}
	return card
}

func (s *folderPage) markFaulty(card *picker.Card, detail string) {
	card.Detail = detail
	card.Faulty = true
	if card.Picture == nil {
		card.Picture = s.sign(garden.FaultIcon)
	} else {
		card.Badge = s.UI.Looks.Art.Icon(garden.FaultIcon, true)
	}
}

func (w *Workshop) editAction(label, verb string, edit func()) picker.Action {
	icon := w.UI.Looks.Art.Icon(garden.PencilIcon, true)
	return picker.Action{Label: label, Verb: verb, Key: control.KeyE, Icon: icon, Do: edit}
}

func (s *folderPage) deleteAction(file *ownFile) picker.Action {
	return picker.Action{
		Label: s.UI.T("Delete"),
		Verb:  s.UI.C("hint", "delete"),
		Key:   control.KeyDelete,
		Icon:  s.UI.Looks.Art.Icon(garden.BinIcon, true),
		Do:    func() { s.askToDelete(file) },
	}
}
