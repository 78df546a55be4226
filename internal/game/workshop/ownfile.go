package workshop

import (
	"snake/internal/game/editor"
	"snake/internal/game/levels"
	"snake/internal/game/screen"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// ownFile is a file in the player's folder. It is read only once its card is in view.
type ownFile struct {
	path        string
	canBeEdited bool

	draft   maze.Draft
	picture scene.Picture // nil if the file has no drawing

	// One of these three is set.
	level  *maze.Level
	puzzle *puzzle.Puzzle
	fault  error
}

func readOwnFile(ui *screen.UI, path string) *ownFile {
	data, err := ui.Store.Maze(path)
	if err != nil {
		return &ownFile{path: path, fault: err}
	}
	_, err = editor.ReadFile(path, data)
	file := &ownFile{path: path, canBeEdited: err == nil}
	file.fault = file.parse(data, ui)
	return file
}

// parse returns the first fault. A fault in the drawing has no line number, because the editor marks its cell.
func (f *ownFile) parse(data []byte, ui *screen.UI) error {
	draft, losses, err := maze.ReadDraft(data, maze.NameOfFile(f.path))
	if err != nil {
		return err
	}
	f.draft = draft
	f.picture = ui.Looks.OfMode(match.Maze).Thumbnail(look.DraftSnapshot(draft, levels.OwnGround))
	if len(losses) > 0 {
		return losses[0]
	}
	f.level, f.puzzle, err = check(draft)
	return err
}

// name is the drawing's own name, or the file's if there is none that a font can draw.
func (f *ownFile) name(ui *screen.UI) string {
	if f.draft.Name != "" && ui.Font.CanDraw(f.draft.Name) {
		return f.draft.Name
	}
	return maze.NameOfFile(f.path)
}

// check makes a draft into a maze or a puzzle that can be played, or else returns its first fault.
func check(draft maze.Draft) (*maze.Level, *puzzle.Puzzle, error) {
	if draft.IsPuzzle {
		playable, faults := puzzle.Check(draft)
		if len(faults) > 0 {
			return nil, nil, faults[0]
		}
		return nil, playable, nil
	}
	report := draft.Check()
	if len(report.Faults) > 0 {
		return nil, nil, report.Faults[0]
	}
	return report.Level, nil, nil
}
