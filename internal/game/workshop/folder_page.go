package workshop

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"snake/internal/game/campaign"
	"snake/internal/game/editor"
	"snake/internal/game/picker"
	"snake/internal/job"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
)

// folderPage is the player's folder of mazes and puzzles, as a page of a picker.
type folderPage struct {
	*Workshop
	files       []ownFile
	listing     *job.Job
	hasHadFiles bool           // this stays set, so that the page does not vanish with its last file
	selectCard  func(card int) // shows the page, with the cursor on a card
}

// MakeYourOwn makes the screen that lists the player's mazes and puzzles, and offers to make more.
func (w *Workshop) MakeYourOwn() *picker.Picker {
	var own *folderPage
	p := picker.New(w.UI, w.UI.T("Make your own"), func() []picker.Page { return []picker.Page{own.page()} })
	own = newFolderPage(w, func(card int) { p.Select(0, card) })
	return p
}

func newFolderPage(w *Workshop, selectCard func(card int)) *folderPage {
	s := &folderPage{Workshop: w, selectCard: selectCard}
	s.list("")
	return s
}

// list looks into the folder again. If a file has the given path, the cursor goes to it.
func (s *folderPage) list(selected string) {
	s.listing.Cancel()
	s.listing = s.UI.Store.ListMazes(func(paths []string) {
		s.files = make([]ownFile, len(paths))
		for i, path := range paths {
			s.files[i].path = path
		}
		s.hasHadFiles = s.hasHadFiles || len(paths) > 0
		if i := slices.Index(paths, selected); i >= 0 {
			s.selectCard(len(s.newCards()) + i)
		}
	})
}

func (s *folderPage) page() picker.Page {
	newCards := s.newCards()
	return picker.Page{
		Title:    s.UI.T("Your own"),
		Progress: strconv.Itoa(len(s.files)),
		Ground:   campaign.OwnGround,
		Count:    len(newCards) + len(s.files),
		Card: func(i int) picker.Card {
			if i < len(newCards) {
				return newCards[i]
			}
			return s.fileCard(&s.files[i-len(newCards)])
		},
		Prepare: func(first, end int) { s.holdOnly(first-len(newCards), end-len(newCards)) },
	}
}

// holdOnly reads a range of the files, and forgets what the others hold. A large maze takes over a megabyte.
func (s *folderPage) holdOnly(first, end int) {
	for i := range s.files {
		file := &s.files[i]
		switch {
		case first <= i && i < end:
			file.read(s.UI)
		case file.isRead:
			*file = ownFile{path: file.path}
		}
	}
}

// editNew opens the editor on a draft that has no file yet. The number of its file tells it from others of its name.
func (s *folderPage) editNew(draft maze.Draft) {
	stem := "my-maze"
	if draft.IsPuzzle {
		stem = "my-puzzle"
	}
	s.opening.Cancel()
	s.opening = s.UI.Store.ReserveMazePath(stem, func(path string) {
		if number := strings.TrimPrefix(maze.NameOfFile(path), stem+"-"); number != "1" {
			draft.Name += " " + number
		}
		s.openEditor(editor.File{Path: path, Draft: draft, IsNew: true})
	})
}

// edit reads a file afresh, because another program may have changed it since it was listed.
func (s *folderPage) edit(path string) {
	ui := s.UI
	data, readErr := ui.Store.Maze(path)
	file, err := editor.ReadFile(path, data)
	if err = cmp.Or(readErr, err); err != nil {
		ui.Tell(ui.T("Not opened"), filepath.Base(path), errorText(err, ui.Words))
		return
	}
	s.openEditor(file)
}

func (s *folderPage) openEditor(file editor.File) {
	e := s.Edit(file)
	before := e.Puzzle()
	e.onClose = func() {
		after := e.Puzzle()
		if before != nil && (after == nil || after.ID() != before.ID()) {
			s.dropPuzzleGame(before)
		}
		s.list(file.Path)
	}
	s.UI.Nav.Open(e)
}

func (s *folderPage) askToDelete(file *ownFile) {
	ui := s.UI
	question := ui.T("Delete this maze?")
	if file.draft.IsPuzzle {
		question = ui.T("Delete this puzzle?")
	}
	ui.Ask(question, file.name(ui), ui.T("Delete"), func() {
		s.Drawings.Delete(file.path, func(err error) {
			switch {
			case err != nil:
				ui.Tell(ui.T("Not deleted"), err.Error())
			case file.level != nil:
				s.dropMazeGames(file.level)
			case file.puzzle != nil:
				s.dropPuzzleGame(file.puzzle)
			}
			s.list("")
		})
	})
}

// dropMazeGames deletes the saved games of a maze that is gone, unless it was a copy of one of the game's own.
func (w *Workshop) dropMazeGames(level *maze.Level) {
	if w.Campaign.Number(level) == 0 {
		w.SavedGames.ForgetLevel(replay.SlotOf(match.Setup{Mode: match.Maze, Level: level}))
	}
}

// dropPuzzleGame does the same for a puzzle.
func (w *Workshop) dropPuzzleGame(gone *puzzle.Puzzle) {
	if _, isShipped := w.Chapters.Find(gone); !isShipped {
		w.SavedGames.ForgetLevel(replay.PuzzleSlot(gone))
	}
}
