package maze

import (
	"embed"
	"io/fs"
)

//go:embed levels/*.txt
var files embed.FS

// Levels is the game's own mazes, easiest first.
func Levels() (levels []*Level) {
	paths, _ := fs.Glob(files, "levels/*.txt") // the pattern is sound
	for _, path := range paths {
		data, _ := files.ReadFile(path) // it was just listed
		level, err := Parse(data, "")
		if err != nil {
			panic(path + ": " + err.Error()) // The files are compiled in, and tested.
		}
		levels = append(levels, level)
	}
	return levels
}
