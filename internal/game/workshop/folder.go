package workshop

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"snake/internal/game/editor"
	"snake/internal/game/levels"
	"snake/internal/game/picker"
	"snake/internal/game/screen"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

// Folder is the player's mazes and puzzles, as the last tab of a picker.
type Folder struct {
	workshop *Workshop
	ui       *screen.UI
	picker   *picker.Picker
	hasTab   bool // It stays set, so that the tab does not vanish with its last file.

	paths  []string
	held   map[string]*ownFile // only the files in view, by path. A large maze takes over a megabyte.
	edited string              // the path of the file that gets the focus once it is listed

	listing *job.Job
	opening *job.Job // finds the file for a new drawing. A second press cancels it, so only one drawing opens.
}

// Folder makes the player's folder for one picker. It has no tab until it is known to hold a file.
func (w *Workshop) Folder() *Folder { return &Folder{workshop: w, ui: w.UI} }

// MakeYourOwn makes the screen that lists the player's mazes and puzzles, and offers to make more.
func (w *Workshop) MakeYourOwn() *picker.Picker {
	p := picker.New(w.UI, w.UI.T("Make your own"))
	folder := w.Folder()
	folder.hasTab = true
	folder.ShowIn(p)
	return p
}

// ShowIn adds the folder to a picker.
func (f *Folder) ShowIn(p *picker.Picker) {
	f.picker = p
	p.Add(f)
	f.list()
}

// Uncovered looks into the folder again, because the player may have edited or pasted a file.
func (f *Folder) Uncovered() { f.list() }

// Leave stops the folder's jobs.
func (f *Folder) Leave() {
	f.listing.Cancel()
	f.opening.Cancel()
}

func (f *Folder) list() {
	f.listing.Cancel()
	f.listing = f.ui.Store.ListMazes(func(paths []string) {
		f.paths = paths
		f.held = nil
		f.hasTab = f.hasTab || len(paths) > 0
		if index := slices.Index(paths, f.edited); index >= 0 {
			f.picker.Select(len(f.picker.Tabs())-1, len(f.newCards())+index)
		}
		f.edited = ""
	})
}

// Tabs has the cards that begin a drawing, and then one for each file.
func (f *Folder) Tabs() []picker.Tab {
	if !f.hasTab {
		return nil
	}
	newCards := f.newCards()
	return []picker.Tab{{
		Title:    f.ui.T("Your own"),
		Progress: strconv.Itoa(len(f.paths)),
		Ground:   levels.OwnGround,
		Count:    len(newCards) + len(f.paths),
		Card: func(index int) picker.Card {
			if index < len(newCards) {
				return newCards[index]
			}
			return f.fileCard(f.paths[index-len(newCards)])
		},
		Prepare: f.holdOnly,
	}}
}

// holdOnly reads the files of some cards, and forgets all others.
func (f *Folder) holdOnly(cards []int) {
	firstFile := len(f.newCards())
	held := map[string]*ownFile{}
	for _, index := range cards {
		if index < firstFile {
			continue
		}
		path := f.paths[index-firstFile]
		held[path] = cmp.Or(held[path], f.held[path])
		if held[path] == nil {
			held[path] = readOwnFile(f.ui, path)
		}
	}
	f.held = held
}

// EditNew opens the editor on a draft that has no file yet. The number of its file tells it from others of its name.
func (f *Folder) EditNew(draft maze.Draft) {
	stem := "my-maze"
	if draft.IsPuzzle {
		stem = "my-puzzle"
	}
	f.opening.Cancel()
	f.opening = f.ui.Store.ReserveMazePath(stem, func(path string) {
		if number := strings.TrimPrefix(maze.NameOfFile(path), stem+"-"); number != "1" {
			draft.Name += " " + number
		}
		f.openEditor(editor.File{Path: path, Draft: draft, IsNew: true})
	})
}

// edit reads a file afresh, because another program may have changed it since it was listed.
func (f *Folder) edit(path string) {
	ui := f.ui
	data, readErr := ui.Store.Maze(path)
	file, err := editor.ReadFile(path, data)
	if err = cmp.Or(readErr, err); err != nil {
		ui.Tell(ui.T("Not opened"), filepath.Base(path), errorText(err, ui.Words))
		return
	}
	f.openEditor(file)
}

func (f *Folder) openEditor(file editor.File) {
	e := f.workshop.Edit(file)
	before := e.Puzzle()
	e.onClose = func() {
		after := e.Puzzle()
		if before != nil && (after == nil || after.ID() != before.ID()) {
			f.workshop.dropPuzzleGame(before)
		}
		f.edited = file.Path
	}
	f.ui.Nav.Open(e)
}

func (f *Folder) askToDelete(file *ownFile) {
	ui := f.ui
	question := ui.T("Delete this maze?")
	if file.draft.IsPuzzle {
		question = ui.T("Delete this puzzle?")
	}
	ui.Ask(question, file.name(ui), ui.T("Delete"), func() {
		f.workshop.Drawings.Delete(file.path, func(err error) {
			switch {
			case err != nil:
				ui.Tell(ui.T("Not deleted"), err.Error())
			case file.level != nil:
				f.workshop.dropMazeGames(file.level)
			case file.puzzle != nil:
				f.workshop.dropPuzzleGame(file.puzzle)
			}
			f.list()
		})
	})
}

// dropMazeGames deletes the saved games of a maze that is gone, unless it was a copy of one of the game's own.
func (w *Workshop) dropMazeGames(level *maze.Level) {
	if !w.Mazes.IsShipped(level) {
		w.SavedGames.ForgetLevel(replay.SlotOf(match.Setup{Mode: match.Maze, Level: level}))
	}
}

// dropPuzzleGame does the same for a puzzle.
func (w *Workshop) dropPuzzleGame(gone *puzzle.Puzzle) {
	if !w.Puzzles.IsShipped(gone) {
		w.SavedGames.ForgetLevel(replay.PuzzleSlot(gone))
	}
}
