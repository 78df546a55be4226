package puzzle

import (
	"embed"
	"fmt"
	"io/fs"

	"snake/internal/text/locale"
)

// A level's file is named by its chapter, its place in the chapter, and its name.
//
//go:embed levels/*.txt
var levelFiles embed.FS

// Chapter is a group of the game's own puzzles that teach one piece, or explore one idea.
// Its levels are in the order of their Depth, after any opening lesson.
type Chapter struct {
	Name   string // in English; show it through the catalogue's T
	Levels []Level
}

// Level is one of the game's own puzzles. Show its name through C("puzzle", name).
type Level struct {
	*Puzzle
	Par int
}

// Chapters reads the game's own puzzles, in the order of play. The pars are
// listed here so that a menu need not solve anything. A test proves each of them.
func Chapters() []Chapter {
	return []Chapter{
		loadChapter(1, locale.Mark("The body"), []int{8, 9, 9, 12, 19, 15, 24, 20}),
		loadChapter(2, locale.Mark("Keys"), []int{9, 11, 16, 26, 23, 17, 25, 34}),
		loadChapter(3, locale.Mark("Boulders"), []int{8, 12, 11, 17, 22, 26, 32, 35}),
		loadChapter(4, locale.Mark("Flip fruit"), []int{6, 9, 14, 18, 23, 27, 39, 33}),
		loadChapter(5, locale.Mark("Portals"), []int{7, 14, 26, 18, 33, 43, 38, 50}),
		loadChapter(6, locale.Mark("Room to turn"), []int{25, 19, 16, 21, 22, 24, 24, 21}),
		loadChapter(7, locale.Mark("All in good time"), []int{30, 27, 33, 33, 33, 36, 33, 30}),
		loadChapter(8, locale.Mark("There and back"), []int{29, 35, 36, 32, 34, 39, 42, 40}),
		loadChapter(9, locale.Mark("Tail first"), []int{30, 35, 35, 35, 33, 33, 35, 37}),
		loadChapter(10, locale.Mark("The far side"), []int{34, 44, 49, 44, 40, 61, 41, 44}),
	}
}

func loadChapter(number int, name string, pars []int) Chapter {
	chapter := Chapter{Name: name}
	paths, _ := fs.Glob(levelFiles, fmt.Sprintf("levels/%d-*.txt", number)) // the pattern is sound
	for i, path := range paths {
		data, _ := levelFiles.ReadFile(path) // it was just listed
		p, err := Parse(data, "")
		if err != nil {
			panic(path + ": " + err.Error()) // the files are compiled in, and tested
		}
		chapter.Levels = append(chapter.Levels, Level{Puzzle: p, Par: pars[i]})
	}
	return chapter
}
