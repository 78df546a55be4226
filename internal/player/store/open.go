package store

import (
	"encoding/json"
	"fmt"
	"strings"

	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// ReplayOrMaze reads a file as a replay or as a maze, whatever it is called. A replay is JSON, and no maze begins
// with a brace.
func ReplayOrMaze(path string) (*replay.Replay, *maze.Level, error) {
	data, err := textfile.Read(path, replay.FileLimit)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	text := strings.TrimSpace(textfile.Decode(data))
	switch {
	case !strings.HasPrefix(text, "{"):
		level, err := maze.Load(path)
		return nil, level, err
	case isForeignJSON(text):
		return nil, nil, fmt.Errorf("%s: this is JSON, but neither a maze nor a replay", path)
	}
	r, err := replay.Load(path)
	return r, nil, err
}

// isForeignJSON reports whether a text is whole JSON without the version that every replay has.
func isForeignJSON(text string) bool {
	var header struct{ Version json.RawMessage }
	return json.Unmarshal([]byte(text), &header) == nil && header.Version == nil
}
