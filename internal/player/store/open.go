package store

import (
	"fmt"
	"strings"

	"snake/internal/modes/maze"
	"snake/internal/player/replay"
	"snake/internal/text/textfile"
)

// ReplayOrMaze reads a file as the one or the other, whatever it is called. A
// replay is JSON, and no maze begins with a brace.
func ReplayOrMaze(path string) (*replay.Replay, *maze.Level, error) {
	data, err := textfile.Read(path, replay.FileLimit)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	if strings.HasPrefix(strings.TrimSpace(textfile.Decode(data)), "{") {
		r, err := replay.Load(path)
		return r, nil, err
	}
	level, err := maze.Load(path)
	return nil, level, err
}
