package match

import "testing"

func TestAGameBeginsUnderTheOldestVersionThatHoldsIt(t *testing.T) {
	pair := []Seat{Arrows, WASD}
	withFriend := arcadeGame(t, 6, "wrap")
	withFriend.Friend.Known = true
	for name, tc := range map[string]struct {
		setup Setup
		want  int
	}{
		"versus":         {Setup{Mode: Versus, Seats: pair}, 1},
		"in the square":  {Setup{Mode: Versus, Seats: pair, Arena: Square}, 1},
		"in the meadow":  {Setup{Mode: Versus, Seats: pair, Arena: "meadow"}, 2},
		"assisted":       {Setup{Mode: Versus, Seats: pair, Assisted: Assists{1: true}}, 3},
		"no such seat":   {Setup{Mode: Versus, Seats: pair, Assisted: Assists{2: true}}, 1},
		"together":       {Setup{Mode: Together, Seats: pair}, 3},
		"without blocks": {arcadeGame(t, 6, "wrap,poison,drift"), 2},
		"keys":           {arcadeGame(t, 6, "keys"), 3},
		"rubble":         {arcadeGame(t, 6, "rubble"), 3},
		"moult":          {arcadeGame(t, 6, "moult"), 3},
		"haste":          {arcadeGame(t, 6, "haste"), 3},
		"with a friend":  {withFriend, 3},
	} {
		if got := New(tc.setup).Version; got != tc.want {
			t.Errorf("%s has version %d, want %d", name, got, tc.want)
		}
	}
}

func TestOnlyVersion3HasFairBlocksAndHaste(t *testing.T) {
	for version, want := range map[int]bool{2: false, 3: true} {
		keys := arcadeGame(t, 6, "keys")
		keys.Version = version
		if got := Arcade.Kind().rules(keys, 0).FairBlocks; got != want || keys.Validate() != nil {
			t.Errorf("version %d has fair blocks: %v, %v", version, got, keys.Validate())
		}
		haste := arcadeGame(t, 6, "haste")
		haste.Version = version
		if err := haste.Validate(); (err == nil) != want {
			t.Errorf("haste in version %d: %v", version, err)
		}
	}
}
