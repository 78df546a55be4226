package replay

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/internal/modes/match"
)

// As with the earlier versions, the samples must never be made anew once they are released.
func TestVersion3SamplesPlayTheSame(t *testing.T) {
	for name, want := range map[string]struct {
		scores []int
		clock  string
	}{
		"haste":    {[]int{26}, "0:15.8"},
		"fair":     {[]int{28}, "1:00.1"},
		"together": {[]int{10, 13, 26}, "1:30.0"},
		"assisted": {[]int{3, 0}, "0:41.3"},
	} {
		r, text := readSample(t, "v3-"+name)
		m := r.Match()
		if r.Version != 3 || !slices.Equal(m.Scores(), want.scores) || match.Clock(m.Elapsed()) != want.clock {
			t.Errorf("%s scores %v in %s", name, m.Scores(), match.Clock(m.Elapsed()))
		}
		if again, err := r.Format(); err != nil || string(again) != text {
			t.Errorf("%s: written back as %s, %v", name, again, err)
		}
	}
}

// The old sample ends on the step in which a stone plugs the snake's only lane.
func TestAnOldGameKeepsItsUnfairStone(t *testing.T) {
	r, _ := readSample(t, "v2-trap")
	if r.Match().World.HasWayOut(16) {
		t.Error("version 2 has lost its trap")
	}
	r.Version = 3
	if m := r.Match(); !m.World.HasWayOut(16) || m.Steps() != r.Steps {
		t.Errorf("under version 3 the same turns leave no way out, after %d steps", m.Steps())
	}
}

func TestAssistedSeatsSurviveTheirFiles(t *testing.T) {
	seats := []match.Seat{match.Arrows, match.EasyBot, match.EasyBot, match.MediumBot}
	for i, arena := range match.Arenas() {
		for _, mode := range []match.Mode{match.Versus, match.Feast, match.Together} {
			setup := match.Setup{Mode: mode, Speed: 2 + i, Seed: uint64(i), Arena: arena, Seats: seats[:2+i%3]}
			setup.Assisted[i%2] = true
			survivesItsFile(t, wander(setup, 400))
		}
	}
}

func TestAFriendsScoreSurvivesItsFile(t *testing.T) {
	for _, friend := range []match.Friend{{Known: true}, {Known: true, Score: 23}} {
		setup := match.Setup{Mode: match.Arcade, Speed: 6, Challenge: true, Friend: friend, Started: time.Unix(1e9, 0)}
		survivesItsFile(t, wander(setup, 20))
	}
}

func TestAnEditedVersion3FileIsRefused(t *testing.T) {
	for name, edit := range map[string][2]string{
		"haste":    {`"friend_score": 20`, `"friend_score": 2`},
		"assisted": {"true", "false"},
		"together": {`"speed": 2`, `"speed": 3`},
	} {
		_, text := readSample(t, "v3-"+name)
		_, err := Parse([]byte(strings.Replace(text, edit[0], edit[1], 1)))
		if err == nil || !strings.Contains(err.Error(), "checksum") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestImpossibleVersion3GamesAreRefused(t *testing.T) {
	_, text := readSample(t, "v3-assisted")
	for want, edit := range map[string]func(*matchFile){
		"a value for each seat": func(f *matchFile) { f.Assisted = make([]bool, 9) },
		"only arcade":           func(f *matchFile) { f.FriendScore = new(5) },
		"not a possible game":   func(f *matchFile) { f.Assisted = nil },
	} {
		var f matchFile
		if err := json.Unmarshal([]byte(text), &f); err != nil {
			t.Fatal(err)
		}
		edit(&f)
		f.Check = f.checksum()
		data, _ := json.Marshal(f)
		if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
