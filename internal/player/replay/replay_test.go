package replay

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/world"
)

func sample(tb testing.TB, mode match.Mode) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "v1-"+string(mode)+".replay"))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// A failure here means that the rules or the random generator have changed, and
// players' files with them. The samples must never be made anew.
func TestVersion1SamplesPlayTheSame(t *testing.T) {
	for mode, want := range map[match.Mode]struct {
		steps  int
		scores []int
		head   world.Cell
	}{
		match.Classic: {1200, []int{82}, world.Cell{X: 9, Y: 5}},
		match.Walls:   {1043, []int{95}, world.Cell{X: 9, Y: 8}},
		match.Maze:    {488, []int{213}, world.Cell{X: 11, Y: 4}},
		match.Versus:  {774, []int{3, 0, 0}, world.Cell{X: 12, Y: 8}},
	} {
		data := sample(t, mode)
		r, err := Parse([]byte("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n\r\n")))
		if err != nil {
			t.Fatalf("%s: %v", mode, err)
		}
		m := r.Match()
		if m.Steps() != want.steps || !slices.Equal(m.Scores(), want.scores) || m.World.Snake(0).Head() != want.head {
			t.Errorf("%s: %d steps score %v and end at %v", mode, m.Steps(), m.Scores(), m.World.Snake(0).Head())
		}
		if again, err := r.Format(); err != nil || string(again) != string(data) {
			t.Errorf("%s: written back as %s, %v", mode, again, err)
		}
	}
}

func TestAnyGameSurvivesItsFile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	levels := maze.Levels()
	for i := range 200 {
		mode := []match.Mode{match.Classic, match.Walls, match.Maze, match.Versus}[i%4]
		setup := match.Setup{Mode: mode, Speed: 6, Seed: random.Uint64(), Started: time.Unix(1e9, 7)}
		switch setup.Mode {
		case match.Maze:
			setup.Level = levels[random.IntN(len(levels))]
		case match.Versus:
			setup.Seats = []match.Seat{match.Arrows, match.EasyBot, match.MediumBot, match.Pad1}[:2+i%3]
		default:
			setup.Columns = 10 + random.IntN(9)
			setup.Rows = 10 + random.IntN(9)
		}
		m := match.New(setup)
		for steps := 1 + random.IntN(300); m.Steps() < steps && !m.Over(); m.Step() {
			if m.BetweenRounds() {
				m.NextRound()
			}
			m.Steer(0, world.Dirs()[random.IntN(4)])
		}
		data, _ := Of(m).Format()
		if r, err := Parse(data); err != nil || !reflect.DeepEqual(r.Match().World, m.World) {
			t.Fatalf("%v in %s", err, data)
		}
	}
}

func TestAContinuedGameKeepsItsVersion(t *testing.T) {
	r, _ := Parse(sample(t, match.Classic))
	if r.Version != 1 {
		t.Errorf("read as version %d", r.Version)
	}
	r.Version = 7
	if got := Of(r.Match()).Version; got != 7 {
		t.Errorf("saved again as version %d", got)
	}
}

func TestEditedFilesAreRefused(t *testing.T) {
	text := string(sample(t, match.Maze))
	for want, edited := range map[string]string{
		"not a whole replay":      text[:len(text)/2],
		"newer Snake":             `{"version": 99, "mode": 7}`,
		"no valid format version": `{}`,
		"checksum":                strings.Replace(text, `"speed": 6`, `"speed": 30`, 1),
		"unknown field":           strings.Replace(text, `"speed"`, `"cheat": 1, "speed"`, 1),
	} {
		if _, err := Parse([]byte(edited)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// resealed has a checksum to fit, as if the editor had read the source.
func resealed(data []byte, edit func(*matchFile)) []byte {
	var f matchFile
	if json.Unmarshal(data, &f) != nil {
		return data
	}
	edit(&f)
	f.Check = f.checksum()
	data, _ = json.Marshal(f)
	return data
}

func TestImpossibleGamesAreRefused(t *testing.T) {
	for want, edit := range map[string]func(*matchFile){
		"the turns score":     func(f *matchFile) { f.Scores[0]++ },
		"the game ends after": func(f *matchFile) { f.Steps++ },
		"1 to 1000000":        func(f *matchFile) { f.Steps = MaxSteps + 1 },
		"a board of":          func(f *matchFile) { f.Columns = 1 << 30 },
		"a speed of 0":        func(f *matchFile) { f.Speed = 0 },
		"unknown mode":        func(f *matchFile) { f.Mode = "tron" },
		"in its maze, line 1": func(f *matchFile) { f.Mode = match.Maze },
		"versus takes 2 to 4": func(f *matchFile) { f.Mode = match.Versus },
		"for each snake":      func(f *matchFile) { f.Turns = nil },
		`"-1N" is not a turn`: func(f *matchFile) { f.Turns[0] = "0E -1N" },
		`"1Q" is not a turn`:  func(f *matchFile) { f.Turns[0] = "0E 1Q" },
		`"E" is not a turn`:   func(f *matchFile) { f.Turns[0] = "E" },
		`"2N" is not a turn`:  func(f *matchFile) { f.Turns[0] = "1042E 2N" },
		"is not a date":       func(f *matchFile) { f.Started = "yesterday" },
		"turn 2 cannot be made": func(f *matchFile) {
			f.Turns[0] = "0E 1W"
			f.Steps = 3
		},
		"version 1 lacks": func(f *matchFile) { f.Day = "2026-01-02" },
		"never moves":     func(f *matchFile) { f.Turns[0] = "" },
	} {
		if _, err := Parse(resealed(sample(t, match.Walls), edit)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheLongestGameOpens(t *testing.T) {
	m := match.New(match.Setup{Mode: match.Classic, Speed: 6, Columns: 10, Rows: 10})
	for range MaxSteps {
		m.Apply(world.Turns{world.East})
	}
	data, _ := Of(m).Format()
	if _, err := Parse(data); err != nil {
		t.Error(err)
	}
}

func TestLoad(t *testing.T) {
	if r, err := Load("testdata/v1-walls.replay"); err != nil || r.Steps != 1043 {
		t.Errorf("got %+v, %v", r, err)
	}
	if _, err := Load("none.replay"); err == nil || !strings.HasPrefix(err.Error(), "none.replay: ") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, mode := range []match.Mode{match.Classic, match.Walls, match.Maze, match.Versus} {
		f.Add(sample(f, mode))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = Parse(data) // it only has to return
		// No mutation would get past the checksum.
		r, err := Parse(resealed(data, func(*matchFile) {}))
		if err != nil {
			return
		}
		written, _ := r.Format()
		if again, err := Parse(written); err != nil || !slices.Equal(again.Turns, r.Turns) {
			t.Fatalf("%v in %s", err, written)
		}
	})
}
