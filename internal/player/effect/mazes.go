package effect

import (
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
)

type (
	// ListMazes hands Then the player's folder of mazes and the paths in it, without reading the files.
	ListMazes struct {
		Then func(folder string, paths []string)
	}
	// ReadMaze hands Then the bytes of a file, or the newer text that is still waiting to be written to it.
	ReadMaze struct {
		Path string
		Then func(data []byte, err error)
	}
	// ReserveMazePath hands Then a path such as my-maze-3.txt for a new maze. No file has that path, and no other
	// open game is given it. The file is made only by the first SaveMaze.
	ReserveMazePath struct {
		Stem string // as in "my-maze"
		Then func(path string)
	}
	// SaveMaze writes a maze.
	SaveMaze struct {
		Path string
		Text string
		// Over is the text that the file should hold now. A file with any other text is kept under another name.
		Over string
		// Then, if given, is told nil once this text or a later one is on disk. If the write fails, Then is first
		// told why, and the write is tried again.
		Then func(error)
	}
	// KeepMazeCopy writes Text to a new file beside Path, such as castle-copy-1.txt. No later SaveMaze changes Path
	// until the copy is on disk. Then, if given, is called as it is for SaveMaze.
	KeepMazeCopy struct {
		Path string
		Text string
		Then func(copyPath string, err error)
	}
	// DeleteMaze deletes a file that ListMazes has listed.
	DeleteMaze struct {
		Path string
		Then func(error)
	}
	// TryMaze has the bot play a level, off the loop. Then is not called if another level is tried meanwhile.
	TryMaze struct {
		Level *maze.Level
		Then  func(trial.Result)
	}
)

func (ListMazes) isEffect()       {}
func (ReadMaze) isEffect()        {}
func (ReserveMazePath) isEffect() {}
func (SaveMaze) isEffect()        {}
func (KeepMazeCopy) isEffect()    {}
func (DeleteMaze) isEffect()      {}
func (TryMaze) isEffect()         {}
