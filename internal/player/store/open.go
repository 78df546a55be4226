package store

import (
	"encoding/json"
	"fmt"
	"strings"

	"snake/internal/modes/maze"
	"snake/internal/modes/mazefile"
	"snake/internal/modes/puzzle"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// GameFile is what a file holds that can be played or watched. Only one of its fields is set.
type GameFile struct {
	Replay     *replay.Replay
	Level      *maze.Level
	Puzzle     *puzzle.Puzzle
	PuzzleGame *replay.PuzzleGame
}

// ReadGameFile reads a file as a replay, a maze or a puzzle, whatever it is called. A replay is JSON, and no
// drawing begins with a brace.
func ReadGameFile(path string) (file GameFile, err error) {
	data, err := textfile.Read(path, replay.FileLimit)
	if err != nil {
		return file, fmt.Errorf("%s: %w", path, err)
	}
	text := strings.TrimSpace(textfile.Decode(data))
	isJSON := strings.HasPrefix(text, "{")
	switch {
	case !isJSON && mazefile.IsPuzzle(data):
		file.Puzzle, err = puzzle.Load(path)
	case !isJSON:
		file.Level, err = maze.Load(path)
	case isForeignJSON(text):
		err = fmt.Errorf("%s: this is JSON, but neither a maze nor a replay", path)
	default:
		return ReadReplayFile(path)
	}
	return file, err
}

// ReadReplayFile reads a file that must be a replay, of a puzzle or of any other game.
func ReadReplayFile(path string) (file GameFile, err error) {
	if !replay.IsPuzzleFile(path) {
		file.Replay, err = replay.Load(path)
		return file, err
	}
	game, err := replay.LoadPuzzle(path)
	if err != nil {
		return file, err
	}
	return GameFile{PuzzleGame: &game}, nil
}

// isForeignJSON reports whether a text is whole JSON without the version that every replay has.
func isForeignJSON(text string) bool {
	var header struct{ Version json.RawMessage }
	return json.Unmarshal([]byte(text), &header) == nil && header.Version == nil
}
