package effect

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
)

type (
	// ListMazes hands Then the player's folder of mazes and the paths in it, without reading them.
	ListMazes struct {
		Then func(folder string, paths []string)
	}
	// ReadMaze hands Then the bytes of a file.
	ReadMaze struct {
		Path string
		Then func(data []byte, err error)
	}
	// SaveMaze writes a maze. A file that holds anything but Over is kept beside it.
	SaveMaze struct{ Path, Text, Over string }
	// TryMaze has the bot play a level, off the loop. Then is called on the
	// loop, unless another level is tried meanwhile.
	TryMaze struct {
		Level *maze.Level
		Then  func(trial.Result)
	}
)

func (ListMazes) isEffect() {}
func (ReadMaze) isEffect()  {}
func (SaveMaze) isEffect()  {}
func (TryMaze) isEffect()   {}
