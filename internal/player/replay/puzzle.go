package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"snake/internal/modes/puzzle"
	"snake/internal/player/scores"
	"snake/internal/text/textfile"
)

// PuzzleMode is the mode of a puzzle, in a replay file and on the command line.
const PuzzleMode = "puzzle"

// puzzleVersion is the first version of the replay format that can hold a puzzle, and so far the only one.
const puzzleVersion = 3

// PuzzleGame is a recorded attempt at a puzzle, solved or not.
type PuzzleGame struct {
	puzzle.Attempt
	Hinted bool
	Played time.Time // when it was last played
}

// Puzzle is the puzzle that the game is an attempt at.
func (g PuzzleGame) Puzzle() *puzzle.Puzzle { return g.State().Puzzle() }

// IsUnfinished reports whether the game has anything to continue from: a move, or the mark of a hint.
func (g PuzzleGame) IsUnfinished() bool { return !g.State().Won() && (g.CanUndo() || g.Hinted) }

// Solve is a solved game as the scores hold it.
func (g PuzzleGame) Solve() scores.Solve { return scores.Solve{Moves: g.MoveCount(), Hinted: g.Hinted} }

// puzzleFile is the replay file of a puzzle. docs/developers/files.md describes it.
type puzzleFile struct {
	Version int       `json:"version"`
	Mode    string    `json:"mode"`
	Played  time.Time `json:"played"`
	Puzzle  []string  `json:"puzzle"`
	Moves   string    `json:"moves"`
	Hinted  bool      `json:"hinted"`
	Check   string    `json:"check"`
}

func (f *puzzleFile) checksum() string {
	values := fmt.Sprintf("%d\n%s\n%s\n%t", f.Played.Unix(), strings.Join(f.Puzzle, "\n"), f.Moves, f.Hinted)
	return checksumOf([]byte(values))
}

// Format writes the replay file of a puzzle.
func (g PuzzleGame) Format() ([]byte, error) {
	draft := g.Puzzle().Draft()
	f := puzzleFile{
		Version: puzzleVersion,
		Mode:    PuzzleMode,
		Played:  g.Played,
		Puzzle:  strings.Split(strings.TrimSpace(draft.Text()), "\n"),
		Moves:   g.History(),
		Hinted:  g.Hinted,
	}
	f.Check = f.checksum()
	return encode(f)
}

// IsPuzzleFile reports whether a path holds the replay of a puzzle, sound or damaged. It is false for
// a file that cannot be read, so that the caller's next reader reports why.
func IsPuzzleFile(path string) bool {
	var header struct{ Mode string }
	data, err := textfile.Read(path, FileLimit)
	return err == nil && json.Unmarshal([]byte(textfile.Decode(data)), &header) == nil && header.Mode == PuzzleMode
}

// LoadPuzzle reads the replay of a puzzle from a file.
func LoadPuzzle(path string) (game PuzzleGame, err error) {
	err = textfile.Load(path, FileLimit, func(data []byte) (err error) {
		game, err = ParsePuzzle(data)
		return err
	})
	return game, err
}

// ParsePuzzle reads the replay of a puzzle, and plays it through to be sure of it.
func ParsePuzzle(data []byte) (PuzzleGame, error) {
	text := textfile.Decode(data)
	f, err := decodePuzzle(text)
	if err != nil {
		return PuzzleGame{}, textfile.AdviseUTF8(err, text)
	}
	p, err := puzzle.Parse([]byte(strings.Join(f.Puzzle, "\n")), "")
	if err != nil {
		return PuzzleGame{}, fmt.Errorf("%w: in its puzzle, %w", errImpossible, err)
	}
	attempt, err := p.Resume(f.Moves)
	if err != nil {
		return PuzzleGame{}, fmt.Errorf("%w: %w", errImpossible, err)
	}
	return PuzzleGame{Attempt: attempt, Hinted: f.Hinted, Played: f.Played}, nil
}

func decodePuzzle(text string) (*puzzleFile, error) {
	var f puzzleFile
	if err := decode(text, puzzleVersion, &f); err != nil {
		return nil, err
	}
	if f.Mode != PuzzleMode || f.Version < puzzleVersion {
		return nil, errors.New("not the replay of a puzzle")
	}
	if f.Check != f.checksum() {
		return nil, errDamaged
	}
	return &f, nil
}
