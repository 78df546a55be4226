package maze

import (
	"slices"
	"strings"
	"testing"
)

const (
	sentMaze   = "version: 1\nname: Shed\napples: 4\n\n#######\n#.S...#\n#.....#\n#.....#\n#######"
	sentPuzzle = "version: 2\ngame: puzzle\nname: Shed\n\n#######\n#S.a.E#\n#######"
)

func TestALevelIsReadOutOfAChatMessage(t *testing.T) {
	for _, level := range []string{sentMaze, sentPuzzle} {
		want, err := ReadPasted(level, "")
		if err != nil {
			t.Fatal(err)
		}
		for _, message := range []string{
			"Try this one!\nLEVEL",
			"look\r\n\r\nLEVEL\r\nGood luck :)",
			"Anna: can you beat it?\nLEVEL",
			"[12:30] Anna\n😀\nhey...\nLEVEL\n👍",
			"Hi!\n```text\nLEVEL\n```\nBye",
			"```LEVEL```",
			"Here: ```LEVEL``` see you at 5",
			"Привет, вот уровень:\n```\nLEVEL\n```",
		} {
			got, err := ReadPasted(strings.Replace(message, "LEVEL", level, 1), "")
			isSame := got.Name == want.Name && got.Apples == want.Apples && slices.Equal(got.Tiles, want.Tiles)
			if err != nil || !isSame {
				t.Errorf("%q round a puzzle (%v): got %+v, %v", message, want.IsPuzzle, got, err)
			}
		}
	}
}

func TestAFaultInAChatMessageIsTheLevelsOwn(t *testing.T) {
	for want, message := range map[string]string{
		"line 2, column 1: unknown setting":   "Anna: hi\nlenght: 4\n" + sentPuzzle,
		"line 9, column 4: unknown character": "Hi!\n" + sentPuzzle + "\n###?###",
	} {
		if _, err := ReadPasted(message, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
