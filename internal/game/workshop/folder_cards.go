package workshop

import (
	"image"
	"path/filepath"

	"snake/internal/control"
	"snake/internal/game/editor"
	"snake/internal/game/picker"
	"snake/internal/modes/maze"
	"snake/internal/view/garden"
	"snake/internal/view/scene"
)

// newCards is the cards before the files, which each begin a drawing.
func (f *Folder) newCards() []picker.Card {
	ui := f.ui
	if ui.Kiosk {
		return nil
	}
	newMaze := picker.Card{
		Label:   ui.T("New maze"),
		Help:    ui.T("Draw walls and portals, and play among them."),
		Picture: f.sign(garden.PlusIcon),
		Verb:    ui.C("hint", "draw"),
		Open:    func() { f.EditNew(editor.NewMaze(ui.T("My maze"))) },
	}
	newPuzzle := picker.Card{
		Label:   ui.T("New puzzle"),
		Help:    ui.T("Place fruit, keys and boulders. The game tells you if there is a solution."),
		Picture: f.sign(garden.PlusIcon),
		Verb:    ui.C("hint", "draw"),
		Open:    func() { f.EditNew(editor.NewPuzzle(ui.T("My puzzle"))) },
	}
	return []picker.Card{newMaze, newPuzzle}
}

// sign is an icon in place of a card's picture.
func (f *Folder) sign(icon garden.Icon) scene.Picture {
	return func(c *scene.Canvas, area image.Rectangle) {
		side := min(area.Dx(), area.Dy()) / 2
		f.ui.Looks.Art.Icon(icon, true)(c, scene.Centred(area, side, side))
	}
}

// fileCard plays a file. One that cannot be played yet goes to the editor.
func (f *Folder) fileCard(path string) picker.Card {
	ui := f.ui
	file, isHeld := f.held[path]
	if !isHeld {
		return picker.Card{Label: maze.NameOfFile(path), IsOwnName: true}
	}
	card := f.bareCard(file)
	card.Label = file.name(ui)
	card.IsOwnName = true
	card.Picture = file.picture
	if _, err := f.workshop.Drawings.Status(path); err != nil {
		f.markFaulty(&card, ui.T("Not saved yet. The game keeps trying."))
	} else if file.fault != nil {
		f.markFaulty(&card, errorText(file.fault, ui.Words))
	}
	if ui.Kiosk {
		return card
	}
	if file.canBeEdited {
		edit := picker.Edit(ui, ui.T("Edit"), ui.C("hint", "edit"), func() { f.edit(path) })
		card.Actions = append(card.Actions, edit)
	}
	card.Actions = append(card.Actions, f.deleteAction(file))
	return card
}

// bareCard has what depends on the kind of file.
func (f *Folder) bareCard(file *ownFile) picker.Card {
	ui := f.ui
	switch {
	case file.level != nil:
		return f.workshop.Mazes.Card(file.level)
	case file.puzzle != nil:
		return f.workshop.Puzzles.Card(file.puzzle)
	case ui.Kiosk:
		return picker.Card{Locked: true}
	case file.canBeEdited:
		return picker.Card{Verb: ui.C("hint", "edit"), Open: func() { f.edit(file.path) }}
	}
	explain := func() { ui.Tell(ui.T("Not opened"), filepath.Base(file.path), errorText(file.fault, ui.Words)) }
	return picker.Card{Verb: ui.C("hint", "more"), Open: explain}
}

func (f *Folder) markFaulty(card *picker.Card, fault string) {
	card.Help = fault
	if card.Picture == nil {
		card.Picture = f.sign(garden.FaultIcon)
	} else {
		card.Badge = f.ui.Looks.Art.Icon(garden.FaultIcon, true)
	}
}

func (f *Folder) deleteAction(file *ownFile) picker.Action {
	return picker.Action{
		Label: f.ui.T("Delete"),
		Verb:  f.ui.C("hint", "delete"),
		Key:   control.KeyDelete,
		Icon:  f.ui.Looks.Art.Icon(garden.BinIcon, true),
		Do:    func() { f.askToDelete(file) },
	}
}
