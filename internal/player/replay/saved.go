package replay

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snake/internal/modes/match"
	"snake/internal/modes/puzzle"
	"snake/internal/text/textfile"
)

// SavedPrefix begins the file name of every saved game.
const SavedPrefix = "unfinished"

// Game is a recorded game of any kind. A new kind needs these methods, and a case in ParseSaved.
type Game interface {
	// Slot is the same for the runs that a player sees as one game.
	Slot() string
	// HasProgress is false for a game that has barely begun.
	HasProgress() bool
	// Format returns the contents of the game's file.
	Format() ([]byte, error)
}

// SavedGame is a game that the player has left, and can continue.
type SavedGame struct {
	Name   string    // of its file, without the suffix
	Played time.Time // when it was last played
	Game   Game
}

// LoadSaved reads a saved game of any kind.
func LoadSaved(path string) (saved SavedGame, err error) {
	err = textfile.Load(path, FileLimit, func(data []byte) (err error) {
		saved.Game, err = ParseSaved(data)
		return err
	})
	if err != nil {
		return SavedGame{}, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return SavedGame{}, err
	}
	saved.Name = strings.TrimSuffix(info.Name(), filepath.Ext(path))
	saved.Played = info.ModTime()
	if game, isPuzzle := saved.Game.(PuzzleGame); isPuzzle {
		saved.Played = game.Played // Unlike the file's own date, this one survives a copy.
	}
	return saved, nil
}

// ParseSaved reads the contents of a saved game's file.
func ParseSaved(data []byte) (Game, error) {
	if ModeOf(data) == PuzzleMode {
		return ParsePuzzle(data)
	}
	return parseSavedMatch(data)
}

// SkimGame reads the file of a game of any kind. Like Skim, it does not play a match through.
func SkimGame(data []byte) (Game, error) {
	if ModeOf(data) == PuzzleMode {
		return ParsePuzzle(data)
	}
	return Skim(data)
}

// parseSavedMatch plays a match only as far as its first apple, because the program reads every saved game as it
// starts. The checksum vouches for the rest.
func parseSavedMatch(data []byte) (*Replay, error) {
	r, err := Skim(data)
	if err != nil {
		return nil, err
	}
	m := match.New(r.Setup)
	for m.Eaten() == 0 && r.hasStepAfter(m) {
		r.stepOn(m)
	}
	r.Eaten = m.Eaten()
	if r.Eaten > 0 {
		return r, nil
	}
	return r, r.verify(m)
}

// SlotOf returns the slot of a match. Each mode has one, and so has each maze, each mix of Arcade, each daily game
// and each challenge.
func SlotOf(setup match.Setup) string {
	switch {
	case setup.Level != nil:
		return fmt.Sprintln(setup.Mode, setup.Level.ID())
	case setup.Challenge:
		return fmt.Sprintln(setup.Mode, setup.Variant, setup.Day, setup.Speed, setup.Seed)
	}
	return fmt.Sprintln(setup.Mode, setup.Variant)
}

// PuzzleSlot returns the slot of a puzzle.
func PuzzleSlot(p *puzzle.Puzzle) string { return PuzzleMode + " " + p.ID() }

// Slot implements Game.
func (r *Replay) Slot() string { return SlotOf(r.Setup) }

// HasProgress reports whether anything was eaten.
func (r *Replay) HasProgress() bool { return r.Eaten > 0 }

// Slot implements Game.
func (g PuzzleGame) Slot() string { return PuzzleSlot(g.Puzzle()) }

// HasProgress reports whether there is a move to undo.
func (g PuzzleGame) HasProgress() bool { return g.CanUndo() }
